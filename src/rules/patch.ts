import type { Board } from './board.ts';
import { pointOf, tilesIn } from './geometry.ts';

/** Every tile of the same ore joined to this one by a side or a corner, lowest first. */
export function patchAt(board: Board, tile: number): number[] {
  const ore = board.oreAt(tile);
  if (!ore) return [];
  const found = new Set([tile]);
  for (const member of found) {
    const { x, y } = pointOf(board.size, member);
    for (const near of tilesIn(board.size, { x: x - 1, y: y - 1, width: 3, height: 3 })) {
      if (board.oreAt(near) === ore) found.add(near);
    }
  }
  return [...found].toSorted((a, b) => a - b);
}
