import { type Entity, type Part, part } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS, type BuildingKind } from '../../rules/content/buildings.ts';
import { tileAt } from '../../rules/geometry.ts';
import { FOUNDATION } from '../../rules/ground.ts';
import { NO_TASK } from '../../rules/machines.ts';
import type { Stack } from '../../rules/records.ts';
import { centreOf, tilesOf } from '../../rules/site.ts';
import { Turret } from '../combat/components.ts';
import { Producer, Researcher } from '../factory/components.ts';
import { blocksWay } from '../movement/components.ts';
import { changingMap, closeWay, openWay } from '../movement/map-changes.ts';
import { BaseTiles, Member, NO_BASE } from '../network/bases.ts';
import { freshMachine, Machine, Retooling } from '../sharing/machine.ts';
import { heldBy } from '../sharing/membership.ts';
import { emptyStorage } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { bequeath } from '../storage/transfers.ts';
import { Docks, Truck, Trucks } from '../trucks/components.ts';
import { undock } from '../trucks/loading.ts';
import { EMPTY_BERTH, unitsOf } from '../units/berths.ts';
import { Home, Homes, Intents, Undecided } from '../units/components.ts';
import { dismantle, dismantling } from '../units/lifecycle.ts';
import { reveal } from '../world/fog.ts';
import { Ground } from '../world/ground.ts';
import { boardOf, Site } from '../world/sites.ts';
import { Job, releasingJobs, withdrawJob, Works } from './jobs.ts';

// How a site comes to stand, and how it goes again.

export const raising = access(changingMap, dismantling, releasingJobs, {
  writes: [Site, BaseTiles, Member, Works, Home, Homes, Intents, Undecided],
});

/** What a standing building or wall has besides its site. */
export function recipeFor(kind: BuildingKind, entity: Entity, tick: number): Part[] {
  const { layer, storageSlots, berths, recipes, studies, gun } = BUILDINGS[kind];
  const machine = { ...freshMachine(entity, NO_TASK, tick), urgent: gun !== null };
  return [
    ...(layer === 'building' ? [part(Member, { base: NO_BASE })] : []),
    ...(storageSlots > 0 ? [part(Storage, emptyStorage(storageSlots))] : []),
    ...(berths.length > 0 ? [part(Home, { berths: berths.map(() => EMPTY_BERTH) })] : []),
    ...(recipes.length > 0 ? [part(Producer, { recipe: null })] : []),
    ...(studies ? [part(Researcher, { study: null })] : []),
    ...(gun ? [part(Turret, { rounds: 0, target: null, readyAt: 0 })] : []),
    ...(recipes.length > 0 || studies || gun ? [part(Machine, machine)] : []),
  ];
}

export function raise(world: World, entity: Entity): void {
  const plan = world.need(entity, Site);
  const site = { ...plan, planned: false, ruined: false };
  const { layer, vision } = BUILDINGS[site.kind];
  const board = boardOf(world);
  const tiles = tilesOf(board.size, site);
  world.edit(BaseTiles).changed.push(...tiles);
  if (layer === 'foundation') {
    world.edit(Ground).setFlag(tileAt(board.size, site), FOUNDATION, true);
    world.commands.despawn(entity);
    return;
  }
  world.set(entity, Site, site);
  world.commands.remove(entity, Job);
  // A ruin has kept its slots and its filter.
  const parts = recipeFor(site.kind, entity, world.tick).filter(
    ([component]) => !plan.ruined || (component !== Home && component !== Storage),
  );
  if (plan.ruined) reopen(world, entity);
  world.commands.insert(entity, ...parts);
  if (parts.some(([component]) => component === Machine)) world.agenda(Retooling).wake(entity);
  if (blocksWay(site)) closeWay(world, site);
  if (vision > 0) reveal(world, centreOf(site), vision);
  if (layer !== 'building') return;

  // A building brings its own foundation, so any that is still planned under it is not needed.
  for (const tile of tiles) {
    const under = board.foundationJobAt(tile);
    if (under && world.need(under, Site).planned && !board.hasFoundation(tile)) {
      if (world.has(under, Job)) withdrawJob(world, under);
      world.commands.despawn(under);
    }
  }
}

function reopen(world: World, entity: Entity): void {
  if (world.has(entity, Home)) world.agenda(Homes).wake(entity);
  wakeTrucksFor(world, entity);
}

function wakeTrucksFor(world: World, entity: Entity): void {
  if (!BUILDINGS[world.need(entity, Site).kind].receives) return;
  for (const [truck] of world.query(Truck)) world.agenda(Trucks).wake(truck);
}

/** Takes a site away. Stock that the rest of its base has no storage for goes to `fallback`. */
export function remove(world: World, entity: Entity, fallback: Entity): void {
  const site = world.need(entity, Site);
  world.commands.despawn(entity);
  if (BUILDINGS[site.kind].layer === 'foundation') {
    const tile = tileAt(boardOf(world).size, site);
    world.edit(Ground).setFlag(tile, FOUNDATION, false);
    world.edit(BaseTiles).changed.push(tile);
    return;
  }
  const cargo = unitsOf(world, entity).flatMap((unit) => dismantle(world, unit));
  evacuate(world, entity, cargo, fallback);
}

/** Takes a building or a wall out of its base and out of the way, and passes on what it held. */
export function evacuate(
  world: World,
  entity: Entity,
  cargo: readonly Stack[],
  fallback: Entity | null,
): void {
  world.edit(BaseTiles).changed.push(...tilesOf(boardOf(world).size, world.need(entity, Site)));
  openWay(world);
  const member = world.get(entity, Member);
  if (!member) return;
  for (const truck of world.read(Docks).queueAt(entity)) undock(world, truck);
  wakeTrucksFor(world, entity);
  const stock = world.get(entity, Storage)?.stacks ?? [];
  world.set(entity, Member, { base: NO_BASE });
  bequeath(world, member.base, [...stock, ...cargo, ...heldBy(world, entity)], fallback);
}
