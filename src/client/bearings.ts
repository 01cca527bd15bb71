import type { Point } from '../rules/geometry.ts';

/** In radians clockwise from east. */
export function bearingOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function ahead({ x, y }: Point, heading: number, tiles: number): Point {
  return { x: x + Math.cos(heading) * tiles, y: y + Math.sin(heading) * tiles };
}

/** A heading turned the short way towards a bearing, by at most so much. */
export function turnedTowards(heading: number, bearing: number, most: number): number {
  const turn = Math.atan2(Math.sin(bearing - heading), Math.cos(bearing - heading));
  return Math.abs(turn) > most ? heading + Math.sign(turn) * most : bearing;
}
