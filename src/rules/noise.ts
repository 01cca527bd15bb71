import { type Point, pointOf } from './geometry.ts';

/** Noise adds up over squares of this many tiles a side. */
export const NOISE_CELL = 16;

/** The loudness at the edge of the noise zone. A hive hears this and nothing less. */
export const AUDIBLE = 100;

/** By day, a noise of 1 is heard at the square root of this many tiles. Night doubles it. */
const CARRY = 135;
/** Keeps the loudness finite on top of a source. */
const NEAR = 64;

/** A cell's noise, in the units of the content tables. */
export interface NoiseSource extends Point {
  readonly noise: number;
}

export function cellsAcross(size: number): number {
  return Math.ceil(size / NOISE_CELL);
}

export function cellOf(size: number, tile: number): number {
  const row = Math.floor(tile / size / NOISE_CELL);
  return row * cellsAcross(size) + Math.floor((tile % size) / NOISE_CELL);
}

export function centreOfCell(size: number, cell: number): Point {
  const { x, y } = pointOf(cellsAcross(size), cell);
  return { x: (x + 0.5) * NOISE_CELL, y: (y + 0.5) * NOISE_CELL };
}

export function loudnessOf({ x, y, noise }: NoiseSource, at: Point, night: boolean): number {
  const squared = (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y);
  return (noise * AUDIBLE * CARRY * (night ? 2 : 1)) / (squared + NEAR);
}

/** The noise zone is wherever this is `AUDIBLE` or more. */
export function loudnessAt(sources: readonly NoiseSource[], at: Point, night: boolean): number {
  let loudness = 0;
  for (const source of sources) loudness += loudnessOf(source, at, night);
  return loudness;
}

/** How many tiles so much noise carries, if it is all made in one place. */
export function carryOf(noise: number, night: boolean): number {
  return Math.sqrt(Math.max(0, noise * CARRY * (night ? 2 : 1) - NEAR));
}
