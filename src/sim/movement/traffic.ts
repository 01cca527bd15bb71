import type { Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { seconds } from '../../rules/time.ts';
import { wakeBrain } from '../missions/brains.ts';
import { Ground } from '../world/ground.ts';
import { Driver, Drivers, Occupants, Paths, Position, Travel } from './components.ts';
import { wayAside, wayRound } from './detour.ts';
import { moveClear, pushOnto } from './displace.ts';
import { advance, follow, nextTile, remainingPath } from './route.ts';
import { isStanding, showStanding, paceOf } from './steps.ts';

// What a ground unit does about another in its way. Two guarantees shape these rules.
//
// Traffic never locks. Every line of waiting units ends at one that is moving, at one that is
// standing, or in a ring. After PATIENCE, a standing unit is swapped with, and a ring (two head-on
// are the smallest) moves round by one tile.
//
// Traffic never dances. A unit takes a longer way only when it is nearer its goal than it was the
// last time that it did, so it can do that only so many times on one trip.

const LOOK_INTERVAL = seconds(1);
const PATIENCE = seconds(2);
const LONGEST_DETOUR = 20;

export function meet(world: World, unit: Entity, next: number): void {
  const other = world.read(Occupants).on(next);
  if (giveWay(world, unit, other, next)) return;
  if (hasRunOutOfPatience(world, unit) && forceThrough(world, unit, other, next)) return;
  wait(world, unit, next);
}

/** Returns whether the entrance is clear. A unit that only stands on it is moved off in the end. */
export function waitToComeOut(world: World, unit: Entity): boolean {
  const { tile } = world.need(unit, Position);
  const other = world.read(Occupants).on(tile);
  if (other === 0) return true;
  if (hasRunOutOfPatience(world, unit) && isStanding(world, other)) {
    if (moveClear(world, other)) return true;
  }
  wait(world, unit, tile);
  return false;
}

function hasRunOutOfPatience(world: World, unit: Entity): boolean {
  return world.tick - (world.need(unit, Driver).blockedSince ?? world.tick) >= PATIENCE;
}

function wait(world: World, unit: Entity, tile: number): void {
  const since = world.need(unit, Driver).blockedSince;
  if (since === null) world.patch(unit, Driver, { blockedSince: world.tick });
  showStanding(world, unit, 'traffic');
  const waited = world.tick - (since ?? world.tick);
  world.agenda(Drivers).waitFor(unit, tile);
  world.agenda(Drivers).wakeAt(unit, world.tick + LOOK_INTERVAL - (waited % LOOK_INTERVAL));
}

/** Looks for a way round, aside or back, and sets off along it. */
function giveWay(world: World, unit: Entity, other: Entity, next: number): boolean {
  const driver = world.need(unit, Driver);
  const { tile } = world.need(unit, Position);
  const headOn = nextTile(world, other) === tile;
  if (world.tick < driver.looksAt) return false;
  if (headOn ? unit < other : isWorthFollowing(world, unit, other, next)) return false;

  const paths = world.read(Paths);
  const occupants = world.read(Occupants);
  const passage = {
    size: world.read(Ground).size,
    isFree: (one: number): boolean => !paths.isBlocked(one) && occupants.on(one) === 0,
  };
  const path = remainingPath(world, unit);
  const mayLengthen = path.length < (driver.gaveWayAt ?? Infinity);
  const way =
    wayRound(passage, path, 1, mayLengthen ? LONGEST_DETOUR : 0) ??
    (headOn && mayLengthen ? wayAside(passage, tile, remainingPath(world, other)) : undefined);

  world.patch(unit, Driver, {
    looksAt: world.tick + LOOK_INTERVAL,
    gaveWayAt: way && mayLengthen ? path.length : driver.gaveWayAt,
  });
  if (way?.[1] === undefined) return false;
  follow(world, unit, way);
  advance(world, unit, way[1]);
  return true;
}

function isWorthFollowing(world: World, unit: Entity, other: Entity, next: number): boolean {
  const { to } = world.need(unit, Travel);
  if (next === to) return true;
  if (isStanding(world, other)) return false;
  if (world.need(other, Travel).to === to) return true;
  const keepsUp = paceOf(world, other) <= paceOf(world, unit);
  return keepsUp && world.need(other, Driver).blockedSince === null;
}

function forceThrough(world: World, unit: Entity, other: Entity, next: number): boolean {
  if (isStanding(world, other)) return swapWithStander(world, unit, other, next);
  const ring = ringThrough(world, unit);
  for (const [member, tile] of ring) advance(world, member, tile);
  return ring.size > 0;
}

function swapWithStander(world: World, unit: Entity, other: Entity, next: number): boolean {
  if (world.need(other, Position).readyAt > world.tick) return false;
  if (world.need(unit, Travel).goal === next && world.need(other, Travel).goal === next) {
    // They would swap for ever, so the newcomer's brain has to choose another tile.
    wakeBrain(world, unit);
    return false;
  }
  const { tile } = world.need(unit, Position);
  advance(world, unit, next);
  pushOnto(world, other, tile);
  return true;
}

/** Each unit's next tile, if this one waits in a ring of units that wait for one another. */
function ringThrough(world: World, unit: Entity): Map<Entity, number> {
  const ring = new Map<Entity, number>();
  let member = unit;
  while (member !== 0 && !ring.has(member)) {
    const next = nextTile(world, member);
    if (next === undefined || world.need(member, Position).readyAt > world.tick) break;
    ring.set(member, next);
    member = world.read(Occupants).on(next);
  }
  if (member !== unit) ring.clear();
  return ring;
}
