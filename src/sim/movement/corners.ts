import { pointOf, type Rect, overlaps } from '../../rules/geometry.ts';

// A ground path is kept as its corners. These functions work on that form.

export function stepTowards(size: number, from: number, corner: number): number {
  const sameColumn = from % size === corner % size;
  return from + Math.sign(corner - from) * (sameColumn ? size : 1);
}

export function tilesBetween(size: number, from: number, to: number): number {
  const columns = Math.abs((from % size) - (to % size));
  return columns + Math.abs(Math.floor(from / size) - Math.floor(to / size));
}

export function pathLength(size: number, from: number, corners: readonly number[]): number {
  return corners.reduce(
    (sum, corner, index) => sum + tilesBetween(size, corners[index - 1] ?? from, corner),
    0,
  );
}

/** Every tile of a path, starting with `from`. */
export function expand(size: number, from: number, corners: readonly number[]): number[] {
  const tiles = [from];
  let tile = from;
  for (const corner of corners) {
    while (tile !== corner) {
      tile = stepTowards(size, tile, corner);
      tiles.push(tile);
    }
  }
  return tiles;
}

/** The corners after the first tile. */
export function compress(tiles: readonly number[]): number[] {
  return tiles.filter((tile, index) => {
    const before = tiles[index - 1];
    const after = tiles[index + 1];
    return before !== undefined && (after === undefined || after - tile !== tile - before);
  });
}

/** Whether the box around any leg of a path touches the area. For a ground path this is exact. */
export function crosses(size: number, path: readonly number[], area: Rect): boolean {
  return path.some((corner, index) => {
    const a = pointOf(size, path[index - 1] ?? corner);
    const b = pointOf(size, corner);
    return overlaps(area, {
      x: Math.min(a.x, b.x),
      y: Math.min(a.y, b.y),
      width: Math.abs(a.x - b.x) + 1,
      height: Math.abs(a.y - b.y) + 1,
    });
  });
}
