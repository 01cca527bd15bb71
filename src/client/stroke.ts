import { type Point, pointOf, tileAt, tilesIn } from '../rules/geometry.ts';
import { clamp } from './space.ts';

export const LONGEST_STROKE = 400;
export type StrokeShape = 'line' | 'block';

/** The tiles that a drag from one to another covers, and never more than the longest stroke. */
export function strokeTiles(size: number, shape: StrokeShape, from: number, to: number): number[] {
  const [start, end] = [pointOf(size, from), pointOf(size, to)];
  return shape === 'line' ? line(size, start, end) : block(size, start, end);
}

/** The longer way first and then a corner, since tiles that meet only at corners join nothing. */
function line(size: number, start: Point, end: Point): number[] {
  const across = Array<number>(Math.abs(end.x - start.x)).fill(Math.sign(end.x - start.x));
  const down = Array<number>(Math.abs(end.y - start.y)).fill(Math.sign(end.y - start.y) * size);
  const steps = across.length >= down.length ? [...across, ...down] : [...down, ...across];
  let tile = tileAt(size, start);
  return [tile, ...steps.slice(0, LONGEST_STROKE - 1).map((step) => (tile += step))];
}

/** A block that would be too large keeps its proportions and its first corner. */
function block(size: number, start: Point, end: Point): number[] {
  const wanted = { width: Math.abs(end.x - start.x) + 1, height: Math.abs(end.y - start.y) + 1 };
  const shrink = Math.min(1, Math.sqrt(LONGEST_STROKE / (wanted.width * wanted.height)));
  const width = clamp(Math.round(wanted.width * shrink), 1, LONGEST_STROKE);
  const height = Math.min(wanted.height, Math.floor(LONGEST_STROKE / width));
  const x = end.x < start.x ? start.x - width + 1 : start.x;
  const y = end.y < start.y ? start.y - height + 1 : start.y;
  return tilesIn(size, { x, y, width, height });
}
