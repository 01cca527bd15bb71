import type { Entity } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { Occupants, Paths, Position, Travel } from '../movement/components.ts';
import { expand } from '../movement/corners.ts';
import { isStanding } from '../movement/steps.ts';
import { Claim, Claims } from '../units/components.ts';
import { boardOf } from '../world/sites.ts';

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

/** Whether the straight way there, along x and then y or the other way about, is unbuilt. */
export function isPlainToReach(world: World, unit: Entity, tile: number): boolean {
  const { size } = boardOf(world);
  const { tile: here } = world.need(unit, Position);
  const corners = [here - (here % size) + (tile % size), tile - (tile % size) + (here % size)];
  return corners.some((corner) =>
    expand(size, here, [corner, tile]).every((one) => !world.read(Paths).isBlocked(one)),
  );
}
