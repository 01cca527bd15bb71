import { pointOf, tilesIn } from '../../rules/geometry.ts';
import { cellOf, cellsAcross } from '../../rules/noise.ts';

/** A tile's cell and the eight round it, which hold everything within a cell's width of the tile. */
export function cellsAround(size: number, tile: number): number[] {
  const across = cellsAcross(size);
  const { x, y } = pointOf(across, cellOf(size, tile));
  return tilesIn(across, { x: x - 1, y: y - 1, width: 3, height: 3 });
}
