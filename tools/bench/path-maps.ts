import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { type Rect, tilesIn } from '../../src/rules/geometry.ts';
import { MapDice } from '../../src/sim/world/map-dice.ts';

export interface PathMap {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly blocked: Uint8Array;
}

const SIZE = 640;

export function generateMaps(): PathMap[] {
  const dice = new MapDice(1);
  const buildings = (count: number, from: number, to: number, shiftY = 0): Rect[] =>
    Array.from({ length: count }, () => {
      const side = dice.between(2, 4);
      return {
        x: dice.between(from, to),
        y: dice.between(from, to) + shiftY,
        width: side,
        height: side,
      };
    });
  const outposts = Array.from({ length: 30 }, () => {
    const [x, y] = [dice.between(0, SIZE - 40), dice.between(0, SIZE - 40)];
    return buildings(40, x, x + 36, y - x);
  });
  const walls = Array.from({ length: 150 }, (_, index) => {
    const length = dice.between(20, 120);
    const [width, height] = index % 2 === 0 ? [length, 1] : [1, length];
    return { x: dice.between(0, SIZE), y: dice.between(0, SIZE), width, height };
  });
  return [
    mapOf('outposts', outposts.flat()),
    mapOf('sprawl', buildings(10_000, 0, SIZE)),
    mapOf('walls', [...walls, ...buildings(1000, 0, SIZE)]),
  ];
}

function mapOf(name: string, obstacles: readonly Rect[]): PathMap {
  const blocked = new Uint8Array(SIZE * SIZE);
  for (const rect of obstacles) for (const tile of tilesIn(SIZE, rect)) blocked[tile] = 1;
  return { name, width: SIZE, height: SIZE, blocked };
}

/** The Moving AI format: four header lines, then rows in which `.`, `G` and `S` are open. */
export async function readMap(file: string): Promise<PathMap> {
  const lines = (await readFile(file, 'utf8')).trim().split(/\r?\n/);
  const rows = lines.slice(4);
  const width = rows[0]?.length ?? 0;
  if (lines[3] !== 'map' || width === 0 || rows.some((row) => row.length !== width)) {
    throw new Error(`${file} is not a Moving AI map`);
  }
  const blocked = Uint8Array.from(rows.join(''), (cell) => ('.GS'.includes(cell) ? 0 : 1));
  return { name: basename(file, '.map'), width, height: rows.length, blocked };
}
