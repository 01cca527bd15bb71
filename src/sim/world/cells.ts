import { tilesAround } from '../../rules/geometry.ts';
import { cellOf, cellsAcross } from '../../rules/noise.ts';

/** A tile's cell and the eight round it, which hold everything within a cell's width of the tile. */
export function cellsAround(size: number, tile: number): number[] {
  const across = cellsAcross(size);
  return tilesAround(across, cellOf(size, tile), 1);
}
