import type { Entity } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { neighbours } from '../../rules/geometry.ts';
import { wakeBrain } from '../missions/brains.ts';
import { Unit } from '../units/components.ts';
import { Ground } from '../world/ground.ts';
import { entranceTile, Site, Tiles } from '../world/sites.ts';
import { Drivers, Motion, Occupants, Paths, Position, Travel } from './components.ts';
import { showMoving, showStanding, stepOnto, stepping, paceOf } from './steps.ts';

// Moves that a unit does not choose.

export const displacing = access(stepping, { reads: [Paths, Occupants, Tiles, Site] });

/** How much further than the nearest free tile a unit is moved, to keep its way home. */
const EXTRA_FOR_WAY_HOME = 6;

/** Slides a standing unit onto the tile beside it. */
export function pushOnto(world: World, unit: Entity, tile: number): void {
  const pace = paceOf(world, unit);
  const { held } = world.need(unit, Motion);
  showMoving(world, unit, [world.need(unit, Position).tile, tile], pace);
  world.patch(unit, Motion, { held });
  stepOnto(world, unit, tile, pace);
  // One with no way through has none from the next tile either.
  if (world.need(unit, Travel).state !== 'stuck') startOver(world, unit);
}

/** Lifts a unit to the nearest free tile, and returns whether there was one. */
export function moveClear(world: World, unit: Entity): boolean {
  const tile = nearestFreeTile(world, unit);
  if (tile === undefined) return false;
  stepOnto(world, unit, tile, 0);
  showStanding(world, unit, null);
  startOver(world, unit);
  return true;
}

/** Has a ground unit find its path again from where it is. */
export function startOver(world: World, unit: Entity): void {
  world.patch(unit, Travel, { state: 'routing' });
  world.agenda(Drivers).wake(unit);
  wakeBrain(world, unit);
}

function nearestFreeTile(world: World, unit: Entity): number | undefined {
  const { size } = world.read(Ground);
  const paths = world.read(Paths);
  const entrance = entranceTile(world, world.need(unit, Unit).home);
  const start = world.need(unit, Position).tile;
  const steps = new Map([[start, 0]]);
  let nearest: number | undefined;
  let limit = Infinity;

  for (const [tile, step] of steps) {
    if (step > limit) break;
    if (!paths.isBlocked(tile) && world.read(Occupants).on(tile) === 0) {
      if (paths.connected(tile, entrance)) return tile;
      nearest ??= tile;
      limit = Math.min(limit, step + EXTRA_FOR_WAY_HOME);
    }
    for (const near of neighbours(size, tile)) if (!steps.has(near)) steps.set(near, step + 1);
  }
  return nearest;
}
