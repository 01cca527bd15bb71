import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighbours } from '../rules/geometry.ts';
import { LONGEST_STROKE, strokeTiles } from './stroke.ts';

const SIZE = 640;
const anyTile = fc.nat(SIZE * SIZE - 1);

test('a line goes the longer way first, then turns', () => {
  expect(strokeTiles(10, 'line', 11, 24)).toEqual([11, 12, 13, 14, 24]);
  expect(strokeTiles(10, 'line', 42, 11)).toEqual([42, 32, 22, 12, 11]);
});

test('a block is the same from any corner', () => {
  expect(strokeTiles(10, 'block', 23, 11)).toEqual([11, 12, 13, 21, 22, 23]);
  expect(strokeTiles(10, 'block', 13, 21)).toEqual([11, 12, 13, 21, 22, 23]);
});

test('every tile of a line shares an edge with the last, up to its end or the limit', async () => {
  await fc.assert(
    fc.property(anyTile, anyTile, (from, to) => {
      const tiles = strokeTiles(SIZE, 'line', from, to);
      expect(tiles.slice(1).every((tile, at) => neighbours(SIZE, tiles[at]!).includes(tile))).toBe(
        true,
      );
      expect(tiles.length).toBeLessThanOrEqual(LONGEST_STROKE);
      expect(tiles.at(-1) === to || tiles.length === LONGEST_STROKE).toBe(true);
    }),
  );
});

test('a block that is too large shrinks towards where it began', async () => {
  await fc.assert(
    fc.property(anyTile, anyTile, (from, to) => {
      const tiles = strokeTiles(SIZE, 'block', from, to);
      expect(tiles).toContain(from);
      expect(tiles.length).toBeLessThanOrEqual(LONGEST_STROKE);
      expect(tiles.includes(to) || tiles.length > LONGEST_STROKE / 2).toBe(true);
    }),
  );
});
