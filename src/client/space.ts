import { CHUNK, chunksAcross, type Point, pointOf, type Rect, tilesIn } from '../rules/geometry.ts';
import { outlineOf, type Placement } from '../rules/site.ts';

// Exact positions, on the scale where tile (x, y) spans x to x + 1 and y to y + 1.

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function blend(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function tileCentre(size: number, tile: number): Point {
  const { x, y } = pointOf(size, tile);
  return { x: x + 0.5, y: y + 0.5 };
}

export function tileRect(size: number, tile: number): Rect {
  return { ...pointOf(size, tile), width: 1, height: 1 };
}

/** A tile that a building covers. The top left corner of the box round it may not be one. */
export function tileOf(size: number, { kind, facing, x, y }: Placement): number {
  return y * size + x + (outlineOf(kind, facing).cells[0]?.x ?? 0);
}

/** The tile under a point, or the nearest one when the point is off the map. */
export function tileUnder(size: number, { x, y }: Point): number {
  return clamp(Math.floor(y), 0, size - 1) * size + clamp(Math.floor(x), 0, size - 1);
}

export function rectCentre({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function contains({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function around({ x, y }: Point, radius: number): Rect {
  return grown({ x, y, width: 0, height: 0 }, radius);
}

export function boundsOf(points: readonly Point[]): Rect {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** The squares of a grid that a rectangle touches, counted in squares. */
export function squaresUnder({ x, y, width, height }: Rect, side: number): Rect {
  const left = Math.floor(x / side);
  const top = Math.floor(y / side);
  return {
    x: left,
    y: top,
    width: Math.ceil((x + width) / side) - left,
    height: Math.ceil((y + height) / side) - top,
  };
}

export function chunksUnder(size: number, rect: Rect): number[] {
  return tilesIn(chunksAcross(size), squaresUnder(rect, CHUNK));
}

export function sameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}
