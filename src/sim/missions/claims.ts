import type { Entity } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { Occupants, Paths, Position, Travel } from '../movement/components.ts';
import { isStanding } from '../movement/steps.ts';
import { Claim, Claims } from '../units/components.ts';

export const claiming = access({
  reads: [Claims, Occupants, Paths, Position, Travel],
  writes: [Claim],
});

export function setClaim(world: World, unit: Entity, tile: number | null): void {
  if (world.need(unit, Claim).tile !== tile) world.set(unit, Claim, { tile });
}

export function canReach(world: World, unit: Entity, tile: number): boolean {
  return world.read(Paths).connected(world.need(unit, Position).tile, tile);
}

/** Whether no other unit stands on the tile or is heading for it. */
export function isUntaken(world: World, unit: Entity, tile: number): boolean {
  if ((world.read(Claims).on(tile) ?? unit) !== unit) return false;
  const occupant = world.read(Occupants).on(tile);
  return occupant === 0 || occupant === unit || !isStanding(world, occupant);
}
