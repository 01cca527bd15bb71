import type { Entity } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { UNITS } from '../../rules/content/units.ts';
import { pointOf } from '../../rules/geometry.ts';
import type * as records from '../../rules/records.ts';
import { wakeBrain, wakingBrains } from '../missions/brains.ts';
import { disturb, disturbing } from '../threat/disturb.ts';
import { isTile, Unit } from '../units/components.ts';
import { reveal, revealing } from '../world/fog.ts';
import { Ground } from '../world/ground.ts';
import { Drivers, Motion, Position, Travel } from './components.ts';

// The small moves that driving and flying are both made of.

export const stepping = access(wakingBrains, revealing, disturbing, {
  writes: [Position, Motion, Travel, Drivers],
});

export function paceOf(world: World, unit: Entity): number {
  return world.need(unit, Travel).pace;
}

/** Takes a tile and looks around from it. The unit is busy for `ticks`. */
export function stepOnto(world: World, unit: Entity, tile: number, ticks: number): void {
  const { flies, vision } = UNITS[world.need(unit, Unit).kind];
  vacate(world, unit);
  world.set(unit, Position, { tile, level: flies ? 'air' : 'ground', readyAt: world.tick + ticks });
  const { x, y } = pointOf(world.read(Ground).size, tile);
  reveal(world, { x: x + 0.5, y: y + 0.5 }, vision);
  disturb(world, tile);
}

/** Wakes whoever waits for the unit's tile. */
export function vacate(world: World, unit: Entity): void {
  const { tile, level } = world.need(unit, Position);
  if (level === 'ground') world.agenda(Drivers).notify(tile);
}

export function arrive(world: World, unit: Entity): void {
  const travel = world.need(unit, Travel);
  if (!isTile(travel.goal)) {
    vacate(world, unit);
    world.patch(unit, Position, { level: 'inside' });
  }
  world.set(unit, Travel, { ...travel, state: 'arrived' });
  showStanding(world, unit, null);
  wakeBrain(world, unit);
}

export function showMoving(world: World, unit: Entity, path: number[], ticks: number): void {
  const start = world.tick;
  world.set(unit, Motion, { path, start, end: start + ticks, inside: false, held: null });
}

export function showStanding(world: World, unit: Entity, held: records.Motion['held']): void {
  const { tile, level } = world.need(unit, Position);
  const inside = level === 'inside';
  const shown = world.need(unit, Motion);
  const isSame = shown.path.length === 1 && shown.path[0] === tile && shown.inside === inside;
  if (isSame && shown.held === held) return;
  world.set(unit, Motion, { path: [tile], start: world.tick, end: world.tick, inside, held });
}

/** Whether it has no wish or no way to move. */
export function isStanding(world: World, unit: Entity): boolean {
  const { state } = world.need(unit, Travel);
  return state === 'arrived' || state === 'stuck';
}
