import type { Thumbnail } from '../db/rows.ts';
import type { Board } from '../rules/board.ts';
import { BUILDING_KINDS } from '../rules/content/buildings.ts';
import { isOnMap, tileAt, type Point } from '../rules/geometry.ts';

const SIDE = 48;
const MARGIN = 8;
/** No building is narrower, so a search in these steps finds them all. */
const STRIDE = 2;

/** The middle of all that is built, and how many tiles a sample must cover to take it all in. */
function frame(board: Board): { centre: Point; scale: number } {
  let [left, top, right, bottom] = [board.size, board.size, 0, 0];
  for (let y = 0; y < board.size; y += STRIDE) {
    for (let x = 0; x < board.size; x += STRIDE) {
      if (!board.hasFoundation(y * board.size + x)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  const span = Math.max(right - left, bottom - top, 0) + 2 * MARGIN;
  return {
    centre: { x: Math.ceil((left + right) / 2), y: Math.ceil((top + bottom) / 2) },
    scale: Math.ceil(span / SIDE),
  };
}

/** Both layers are zero under fog. A structure is its kind's place in the table, from one. */
export function thumbnailOf(board: Board): Thumbnail {
  const { centre, scale } = frame(board);
  const ground = new Uint8Array(SIDE * SIDE);
  const structures = new Uint8Array(SIDE * SIDE);
  for (let sample = 0; sample < SIDE * SIDE; sample++) {
    const point = {
      x: centre.x + ((sample % SIDE) - SIDE / 2) * scale,
      y: centre.y + (Math.floor(sample / SIDE) - SIDE / 2) * scale,
    };
    const tile = tileAt(board.size, point);
    if (!isOnMap(board.size, point) || !board.isExplored(tile)) continue;
    ground[sample] = board.ground[tile] ?? 0;
    const site = board.structureAt(tile);
    if (site && !site.planned) structures[sample] = BUILDING_KINDS.indexOf(site.kind) + 1;
  }
  return { ground, structures };
}
