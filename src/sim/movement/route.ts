import type { Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { Ground } from '../world/ground.ts';
import {
  Driver,
  Drivers,
  MAP_CHANGED,
  Motion,
  Occupants,
  Paths,
  Position,
  Searches,
  Travel,
} from './components.ts';
import { compress, expand, pathLength, stepTowards } from './corners.ts';
import { wayRound } from './detour.ts';
import { isStanding, showMoving, showStanding, stepOnto, paceOf } from './steps.ts';

/** The most tiles that a new path adds to avoid one standing unit. */
const CHEAP_DETOUR = 4;

/** Finds a ground unit its path. With none, it sleeps until the map changes. */
export function findRoute(world: World, unit: Entity): boolean {
  const { tile } = world.need(unit, Position);
  const travel = world.need(unit, Travel);
  const corners = world.read(Paths).findPath(tile, travel.to);
  world.set(unit, Travel, { ...travel, state: corners ? 'moving' : 'stuck' });
  if (corners) {
    follow(world, unit, avoidingStanders(world, expand(world.read(Ground).size, tile, corners)));
    return true;
  }
  world.edit(Searches).failed++;
  world.patch(unit, Driver, { ahead: [], blockedSince: null });
  showStanding(world, unit, 'noPath');
  world.agenda(Drivers).waitFor(unit, MAP_CHANGED);
  return false;
}

function avoidingStanders(world: World, tiles: number[]): number[] {
  const paths = world.read(Paths);
  const hasStander = (tile: number): boolean => {
    const other = world.read(Occupants).on(tile);
    return other !== 0 && isStanding(world, other);
  };
  const passage = {
    size: world.read(Ground).size,
    isFree: (tile: number): boolean => !paths.isBlocked(tile) && !hasStander(tile),
  };
  let path = tiles;
  for (let index = 1; index < path.length - 1; index++) {
    if (hasStander(path[index] ?? 0)) path = wayRound(passage, path, index, CHEAP_DETOUR) ?? path;
  }
  return path;
}

/** Adopts a path, given as tiles from the unit's own. The next step shows it. */
export function follow(world: World, unit: Entity, tiles: readonly number[]): void {
  world.patch(unit, Driver, { ahead: compress(tiles) });
  showStanding(world, unit, world.need(unit, Motion).held === 'traffic' ? 'traffic' : null);
}

export function remainingPath(world: World, unit: Entity): number[] {
  const { tile } = world.need(unit, Position);
  return expand(world.read(Ground).size, tile, world.need(unit, Driver).ahead);
}

/** The tile that a unit will take next, if it is on its way. */
export function nextTile(world: World, unit: Entity): number | undefined {
  const [corner] = world.need(unit, Driver).ahead;
  if (corner === undefined || world.need(unit, Travel).state !== 'moving') return undefined;
  return stepTowards(world.read(Ground).size, world.need(unit, Position).tile, corner);
}

export function advance(world: World, unit: Entity, next: number): void {
  const driver = world.need(unit, Driver);
  const pace = paceOf(world, unit);
  // The plan that the page holds stays true for as long as nothing holds the unit up.
  if (world.need(unit, Motion).path.length === 1) {
    const { tile } = world.need(unit, Position);
    const length = pathLength(world.read(Ground).size, tile, driver.ahead);
    showMoving(world, unit, [tile, ...driver.ahead], length * pace);
  }
  const turns = driver.ahead[0] === next;
  if (turns || driver.blockedSince !== null) {
    world.set(unit, Driver, {
      ...driver,
      ahead: driver.ahead.slice(turns ? 1 : 0),
      blockedSince: null,
    });
  }
  stepOnto(world, unit, next, pace);
  world.agenda(Drivers).wakeAt(unit, world.tick + pace);
}
