import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { type Point, pointOf, tileAt } from '../../rules/geometry.ts';
import { Ground } from '../world/ground.ts';
import { Flyers, Motion, Position, Travel } from './components.ts';
import { arrive, showMoving, stepOnto, stepping, paceOf } from './steps.ts';

export const fly = system(
  function flyUnits(world: World): void {
    world.agenda(Flyers).visit((unit) => flyOn(world, unit));
  },
  stepping,
  { writes: [Flyers] },
);

function flyOn(world: World, unit: Entity): void {
  const { tile, readyAt } = world.need(unit, Position);
  const travel = world.need(unit, Travel);
  if (travel.state === 'arrived') return;
  if (readyAt > world.tick) {
    world.agenda(Flyers).wakeAt(unit, readyAt);
    return;
  }
  if (tile === travel.to) {
    stepOnto(world, unit, tile, 0);
    arrive(world, unit);
    return;
  }

  const { size } = world.read(Ground);
  const pace = paceOf(world, unit);
  const here = pointOf(size, tile);
  const end = pointOf(size, travel.to);
  if (travel.state !== 'moving') {
    world.set(unit, Travel, { ...travel, state: 'moving' });
    showMoving(world, unit, [tile, travel.to], flightTicks(here, end, pace));
  }
  const start = pointOf(size, world.need(unit, Motion).path[0] ?? tile);
  const share = Math.min(1, (stepsBetween(start, here) + 1) / stepsBetween(start, end));
  const next = {
    x: Math.round(start.x + (end.x - start.x) * share),
    y: Math.round(start.y + (end.y - start.y) * share),
  };
  const ticks = flightTicks(here, next, pace);
  stepOnto(world, unit, tileAt(size, next), ticks);
  world.agenda(Flyers).wakeAt(unit, world.tick + ticks);
}

function stepsBetween(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

function flightTicks(a: Point, b: Point, pace: number): number {
  const diagonals = Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  return diagonals * Math.round(pace * Math.SQRT2) + (stepsBetween(a, b) - diagonals) * pace;
}
