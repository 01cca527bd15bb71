import type { Point } from '../../rules/geometry.ts';
import type { MapDice } from './map-dice.ts';

/** Makes the tiles of a patch, as offsets from a point near its middle. */
export type Shape = (dice: MapDice) => Point[];

const SIDES: readonly Point[] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

const SMALL_CORE = [0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** Grown round a 3 × 2 core, within 5 × 4. */
export function small(least: number, most: number): Shape {
  return (dice) => grow(SMALL_CORE, dice.between(least, most), () => stepFrom(dice, SMALL_CORE));
}

/** Of two places to grow, it takes the nearer to its middle. */
export function rounded(least: number, most: number): Shape {
  return (dice) =>
    grow([{ x: 0, y: 0 }], dice.between(least, most), (tiles) => {
      const first = stepFrom(dice, tiles);
      const second = stepFrom(dice, tiles);
      return squaredLength(first) <= squaredLength(second) ? first : second;
    });
}

/** It grows mostly from its newest tiles, which makes arms and bays. */
export function ragged(least: number, most: number): Shape {
  return (dice) =>
    grow([{ x: 0, y: 0 }], dice.between(least, most), (tiles) =>
      stepFrom(dice, dice.between(0, 3) === 0 ? tiles : tiles.slice(-6)),
    );
}

export function squaredLength({ x, y }: Point): number {
  return x * x + y * y;
}

function grow(
  core: readonly Point[],
  count: number,
  propose: (tiles: readonly Point[]) => Point,
): Point[] {
  const tiles = [...core];
  while (tiles.length < count) {
    const next = propose(tiles);
    if (!tiles.some(({ x, y }) => x === next.x && y === next.y)) tiles.push(next);
  }
  return tiles;
}

function stepFrom(dice: MapDice, tiles: readonly Point[]): Point {
  const from = dice.pick(tiles);
  const side = dice.pick(SIDES);
  return { x: from.x + side.x, y: from.y + side.y };
}
