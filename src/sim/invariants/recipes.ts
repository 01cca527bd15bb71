import type { Component, Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { UNITS } from '../../rules/content/units.ts';
import { Job } from '../construction/jobs.ts';
import { recipeFor } from '../construction/raise.ts';
import { Base } from '../network/bases.ts';
import { Storage } from '../storage/stock.ts';
import { Unit } from '../units/components.ts';
import { unitRecipe } from '../units/lifecycle.ts';
import { Off, Site } from '../world/sites.ts';
import { Loader, Setting } from '../factory/components.ts';
import { FairTimes, Machine } from '../sharing/machine.ts';
import { Flows } from '../storage/flows.ts';
import { Limits } from '../storage/limits.ts';

/** Everything has the components of its recipe, and no others. */
export function* recipeFaults(world: World): Generator<string> {
  const components = world.definitions.filter((definition) => definition.kind === 'component');
  const expected = new Map<Component, number>();
  for (const kind of [Site, Unit, Base, Loader]) {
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
  if (unit && !site) return unitRecipe(unit, 0).map(([component]) => component);
  if (!site) return world.has(entity, Base) ? [Base, Limits, Flows, FairTimes] : [Loader, Machine];
  const { layer, recipes } = BUILDINGS[site.kind];
  const plan: Component[] = recipes.length > 0 ? [Site, Setting] : [Site];
  if (site.planned || layer === 'foundation') return [...plan, Job];
  const optional: Component[] = layer === 'building' ? [Job, Off] : [Job];
  return [
    ...plan,
    ...recipeFor(site.kind, entity, 0).map(([component]) => component),
    ...optional.filter((component) => world.has(entity, component)),
  ];
}

function slotsOf(world: World, entity: Entity): number {
  const site = world.get(entity, Site);
  return site ? BUILDINGS[site.kind].storageSlots : UNITS[world.need(entity, Unit).kind].cargoSlots;
}
