import { index } from '../../ecs/definitions.ts';
import type { OreKind } from '../../rules/content/items.ts';
import { patchAt } from '../../rules/patch.ts';
import { boardOf } from './sites.ts';

export interface Patch {
  /** Its lowest tile. */
  readonly id: number;
  readonly ore: OreKind;
  readonly tiles: readonly number[];
}

/** Ore never changes, so this has no sources, and a patch is found once, when first asked for. */
export const Patches = index('patches', [], (world) => {
  const board = boardOf(world);
  const known = new Map<number, Patch>();
  return {
    at(tile: number): Patch | undefined {
      const ore = board.oreAt(tile);
      if (ore && !known.has(tile)) {
        const tiles = patchAt(board, tile);
        const patch = { id: tiles[0] ?? tile, ore, tiles };
        for (const member of tiles) known.set(member, patch);
      }
      return known.get(tile);
    },
  };
});
