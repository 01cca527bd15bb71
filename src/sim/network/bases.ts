import * as v from 'valibot';
import { component, type Entity, index, message, resource } from '../../ecs/definitions.ts';
import type { Board } from '../../rules/board.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import * as field from '../../rules/fields.ts';
import * as records from '../../rules/records.ts';
import { Ground } from '../world/ground.ts';
import { Tiles } from '../world/sites.ts';
import { Networks } from './networks.ts';

export const Base = component('base', records.base);

export const NO_BASE = 0;

/** A building's base. It is `NO_BASE` only in the tick that raises or removes the building. */
export const Member = component('member', v.object({ base: field.between(0, 1_000_000_000) }));

export const BaseNames = resource('baseNames', v.object({ last: field.between(0, 999_999_999) }));

/** A base's stock, room or members changed, or it ceased to be. */
export const BaseChanged = message('baseChanged', field.entity);

/** A base was cut into pieces of which the second largest has a third of its buildings or more. */
export const BaseHalved = message('baseHalved', v.null());

export const BaseTiles = index('baseTiles', [Tiles], (world) => {
  const ground = world.edit(Ground);
  return new Networks(world.read(Tiles).board, (tile) => ground.touch(tile));
});

export const BuildingCounts = index('buildingCounts', [Member], (world) => {
  const counts = new Map<Entity, number>();
  const add = (base: Entity, amount: number): void => {
    const count = (counts.get(base) ?? 0) + amount;
    if (count > 0) counts.set(base, count);
    else counts.delete(base);
  };
  world.observe(Member, (_, before, after) => {
    if (before) add(before.base, -1);
    if (after) add(after.base, 1);
  });
  return { of: (base: Entity): number => counts.get(base) ?? 0 };
});

/** The standing building on a tile, or zero. Walls and plans are not buildings. */
export function buildingAt(board: Board, tile: number): Entity {
  const site = board.structureAt(tile);
  const stands = site && !site.planned && BUILDINGS[site.kind].layer === 'building';
  return stands ? board.structureIdAt(tile) : 0;
}

export function joinsBases(board: Board, tile: number): boolean {
  return board.hasFoundation(tile) || buildingAt(board, tile) !== 0;
}
