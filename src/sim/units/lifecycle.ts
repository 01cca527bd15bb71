import { type Entity, type Part, part } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { type UnitKind, UNITS } from '../../rules/content/units.ts';
import type * as records from '../../rules/records.ts';
import { release, releasingJobs } from '../construction/jobs.ts';
import { Crew, Guard, Harvester, Scout } from '../missions/brains.ts';
import { leaveQueue, queueing } from '../missions/patch-queue.ts';
import { Driver, Drivers, Motion, Position, Travel } from '../movement/components.ts';
import { vacate } from '../movement/steps.ts';
import { emptyStorage } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { Haulage, Truck } from '../trucks/components.ts';
import { filling, undock } from '../trucks/loading.ts';
import { Claim, Intents, Status, Unit } from './components.ts';

const BRAINS: Readonly<Record<UnitKind, readonly Part[]>> = {
  harvester: [
    part(Harvester, { patch: null, since: null, queued: false }),
    part(Claim, { tile: null }),
  ],
  crew: [part(Crew, { jobs: [], available: false })],
  scout: [part(Scout, { flown: 0, turnedAt: null })],
  swordBot: [
    part(Guard, { post: null, leavesAt: null, strikesAt: 0 }),
    part(Claim, { tile: null }),
  ],
  truck: [
    part(Truck, { end: 'from', dock: null, dockedAt: 0, turn: null, loaders: [] }),
    part(Haulage, { since: 0, deliveries: [] }),
  ],
};

/** A new unit, at rest inside its home. */
export function unitRecipe(unit: records.Unit, entrance: number): Part[] {
  const { flies, cargoSlots, ticksPerTile } = UNITS[unit.kind];
  return [
    part(Unit, unit),
    part(Position, { tile: entrance, level: 'inside', readyAt: 0 }),
    part(Motion, { path: [entrance], start: 0, end: 0, inside: true, held: null }),
    part(Intents, { halt: null, flee: null, recall: null, mission: 'home' }),
    part(Travel, { goal: 'home', to: entrance, state: 'arrived', pace: ticksPerTile }),
    part(Status, { activity: 'idle', item: null, building: null, progress: null }),
    ...(flies
      ? []
      : [part(Driver, { ahead: [], blockedSince: null, looksAt: 0, gaveWayAt: null })]),
    ...(cargoSlots > 0 ? [part(Storage, emptyStorage(cargoSlots))] : []),
    ...BRAINS[unit.kind],
  ];
}

export const dismantling = access(releasingJobs, queueing, filling, {
  reads: [Position],
  writes: [Drivers, Claim],
});

/** Lets go of whatever others may be waiting for: jobs, a tile, a place in a queue or a building. */
export function letGo(world: World, unit: Entity): void {
  for (const site of world.get(unit, Crew)?.jobs ?? []) release(world, site);
  if (world.has(unit, Crew)) world.patch(unit, Crew, { available: false });
  if (world.has(unit, Harvester)) leaveQueue(world, unit);
  if (world.has(unit, Truck)) undock(world, unit);
  if (world.has(unit, Claim)) world.set(unit, Claim, { tile: null });
}

/** Removes a unit, and returns its cargo for the caller to put somewhere. */
export function dismantle(world: World, unit: Entity): readonly records.Stack[] {
  letGo(world, unit);
  vacate(world, unit);
  world.commands.despawn(unit);
  return world.get(unit, Storage)?.stacks ?? [];
}
