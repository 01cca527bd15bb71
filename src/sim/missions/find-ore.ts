import type { Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { squaredDistance } from '../../rules/geometry.ts';
import { least } from '../../rules/least.ts';
import { MAP_CHANGED, Position } from '../movement/components.ts';
import { paceOf } from '../movement/steps.ts';
import { Claim, Claims } from '../units/components.ts';
import type { Patch } from '../world/patches.ts';
import { boardOf } from '../world/sites.ts';
import { Harvester, Harvesters } from './brains.ts';
import { canReach, isPlainToReach, isUntaken, setClaim } from './claims.ts';
import { isNextInQueue, leaveQueue, waitInQueue } from './patch-queue.ts';
import { goTo, report } from './thinking.ts';

/** How near its patch a Harvester picks its own tile. */
const PICKING_RANGE = 4;

/** Brings a Harvester to a tile of its patch, and returns whether it stands ready to mine there. */
export function findOre(world: World, unit: Entity, patch: Patch, named: number): boolean {
  const board = boardOf(world);
  const { tile: here, level, readyAt } = world.need(unit, Position);
  const fromHere = (tile: number): number => squaredDistance(board.size, here, tile);
  const open = patch.tiles.filter((tile) => board.isExplored(tile) && canReach(world, unit, tile));
  const nearest = least(open, fromHere);
  const pace = paceOf(world, unit);
  const gap = nearest === undefined ? Infinity : Math.sqrt(fromHere(nearest)) - PICKING_RANGE;
  const stepEnds = readyAt > world.tick ? readyAt : world.tick + pace;

  if (nearest === undefined || (gap > 0 && world.need(unit, Harvester).since === null)) {
    leavePatch(world, unit);
    goTo(world, unit, nearest === undefined || open.includes(named) ? named : nearest);
    report(world, unit, 'drivingToOre', { item: patch.ore });
    if (nearest === undefined) world.agenda(Harvesters).waitFor(unit, MAP_CHANGED);
    else world.agenda(Harvesters).wakeAt(unit, stepEnds + (Math.ceil(gap) - 1) * pace);
    return false;
  }

  if (world.need(unit, Harvester).since === null) {
    world.patch(unit, Harvester, { since: world.tick });
  }
  const standsOnOre = level === 'ground' && open.includes(here) && !board.isEntrance(here);
  const tile =
    standsOnOre && takeOver(world, unit, here) ? here : pick(world, unit, open, fromHere);
  setClaim(world, unit, tile ?? null);

  if (tile === undefined) {
    // It waits where it is, unless that would block an entrance.
    const spot = board.isEntrance(here) ? nearest : here;
    goTo(world, unit, level === 'inside' ? 'home' : spot);
    report(world, unit, 'queueing', { item: patch.ore });
    waitInQueue(world, unit);
    if (level === 'ground' && spot !== here) world.agenda(Harvesters).wakeAt(unit, stepEnds);
    return false;
  }
  leaveQueue(world, unit);
  if (goTo(world, unit, tile)) return true;
  report(world, unit, 'drivingToOre', { item: patch.ore });
  world.agenda(Harvesters).wakeAt(unit, stepEnds);
  return false;
}

export function leavePatch(world: World, unit: Entity): void {
  leaveQueue(world, unit);
  setClaim(world, unit, null);
  if (world.need(unit, Harvester).since !== null) world.patch(unit, Harvester, { since: null });
}

/** A Harvester on an unworked tile takes it from any other that is only heading there. */
function takeOver(world: World, unit: Entity, tile: number): boolean {
  const claimant = world.read(Claims).on(tile) ?? unit;
  if (claimant === unit) return true;
  if (!world.has(claimant, Harvester)) return false;
  setClaim(world, claimant, null);
  // The other keeps its turn: it goes to the front of the queue, and usually straight out again.
  waitInQueue(world, claimant);
  world.agenda(Harvesters).wake(claimant);
  return true;
}

function pick(
  world: World,
  unit: Entity,
  open: readonly number[],
  fromHere: (tile: number) => number,
): number | undefined {
  const { tile: claimed } = world.need(unit, Claim);
  if (claimed === null && !isNextInQueue(world, unit)) return undefined;
  const board = boardOf(world);
  const free = open.filter((tile) => isUntaken(world, unit, tile));
  // Mining on an entrance shuts it, so that is only for a patch with nothing else.
  const usable = open.every((tile) => board.isEntrance(tile))
    ? free
    : free.filter((tile) => !board.isEntrance(tile));
  // A tile behind a wall only looks nearer, and would have it turn back and forth between two.
  const nearest = least(usable, fromHere);
  if (claimed === null || nearest === undefined || !usable.includes(claimed)) return nearest;
  return fromHere(nearest) < fromHere(claimed) && isPlainToReach(world, unit, nearest)
    ? nearest
    : claimed;
}
