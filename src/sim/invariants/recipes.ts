import type { Component, Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { UNITS } from '../../rules/content/units.ts';
import { Damage } from '../combat/components.ts';
import { LOST_WITH_BUILDING } from '../combat/ruins.ts';
import { Job } from '../construction/jobs.ts';
import { recipeFor } from '../construction/raise.ts';
import { Loader, Setting } from '../factory/components.ts';
import { Base } from '../network/bases.ts';
import { FairTimes, Machine } from '../sharing/machine.ts';
import { Flows } from '../storage/flows.ts';
import { Limits } from '../storage/limits.ts';
import { Storage } from '../storage/stock.ts';
import { Creature, Hive, Wave } from '../threat/components.ts';
import { Unit } from '../units/components.ts';
import { unitRecipe } from '../units/lifecycle.ts';
import { Off, Site } from '../world/sites.ts';

const OTHERS: readonly Component[][] = [
  [Base, Limits, Flows, FairTimes],
  [Loader, Machine],
  [Hive],
  [Wave],
  [Creature],
];

/** Everything has the components of its recipe, and no others. */
export function* recipeFaults(world: World): Generator<string> {
  const components = world.definitions.filter((definition) => definition.kind === 'component');
  const expected = new Map<Component, number>();
  for (const kind of [Site, Unit, Base, Loader, Hive, Wave, Creature]) {
    for (const [entity] of world.query<unknown>(kind)) {
      for (const component of recipeOf(world, entity)) {
        if (!world.has(entity, component)) yield `entity ${entity} has no ${component.name}`;
        expected.set(component, (expected.get(component) ?? 0) + 1);
      }
    }
  }
  for (const component of components) {
    const count = world.pages(component).reduce((sum, page) => sum + page.size, 0);
    if (count !== (expected.get(component) ?? 0)) {
      yield `something has a ${component.name} that its kind cannot have`;
    }
  }
  for (const [entity, { slots }] of world.query(Storage)) {
    if (slots !== slotsOf(world, entity)) yield `entity ${entity} has the wrong number of slots`;
  }
}

function recipeOf(world: World, entity: Entity): Component[] {
  const site = world.get(entity, Site);
  const unit = world.get(entity, Unit);
  const has = (component: Component): boolean => world.has(entity, component);
  if (unit && !site)
    return [...unitRecipe(unit, 0).map(([component]) => component), ...[Damage].filter(has)];
  if (!site) return OTHERS.find(([first]) => first && has(first)) ?? [];
  const { layer, recipes } = BUILDINGS[site.kind];
  const plan: Component[] = recipes.length > 0 ? [Site, Setting] : [Site];
  if (!site.ruined && (site.planned || layer === 'foundation')) return [...plan, Job];
  const optional: Component[] = layer === 'building' ? [Job, Damage, Off] : [Job, Damage];
  const parts = [
    ...recipeFor(site.kind, entity, 0).map(([component]) => component),
    ...optional.filter(has),
  ];
  const lost: readonly Component[] = site.ruined ? LOST_WITH_BUILDING : [];
  return [...plan, ...parts.filter((component) => !lost.includes(component))];
}

function slotsOf(world: World, entity: Entity): number {
  const site = world.get(entity, Site);
  return site ? BUILDINGS[site.kind].storageSlots : UNITS[world.need(entity, Unit).kind].cargoSlots;
}
