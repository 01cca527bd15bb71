import type { Board } from './board.ts';
import { tilesAround } from './geometry.ts';

/** Every tile of the same ore joined to this one by a side or a corner, lowest first. */
export function patchAt(board: Board, tile: number): number[] {
  const ore = board.oreAt(tile);
  if (!ore) return [];
  const found = new Set([tile]);
  for (const member of found) {
    for (const near of tilesAround(board.size, member, 1)) {
      if (board.oreAt(near) === ore) found.add(near);
    }
  }
  return [...found].toSorted((a, b) => a - b);
}
