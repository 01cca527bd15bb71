import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  anyPlacement,
  anyTile,
  build,
  drawnBoard,
  emptyBoard,
  plainFlood,
} from './drawn-board.fixture.ts';
import { isOnMap, neighbours, tileAt } from './geometry.ts';
import { oreBits } from './ground.ts';
import { patchAt } from './patch.ts';
import { findShutIn } from './shut-in.ts';
import { entranceOf, tilesOf } from './site.ts';

const NOTHING = { entrances: [], patches: [] };

test('the last wall shuts an entrance in, counting plans and corners', () => {
  const { board, placements, at } = drawnBoard(`
    .......
    ..d--..
    ..---..
    ..---..
    ..#.p..
    ...+...
    .......`);
  expect(findShutIn(board, placements, [])).toEqual({ entrances: [at(3, 4)], patches: [] });
  expect(findShutIn(board, [{ ...placements[0], kind: 'foundation' }], [])).toEqual(NOTHING);
  expect(findShutIn(board, [{ ...placements[0], y: 6 }], [])).toEqual(NOTHING);
});

test("in a closed yard, only the placement's own entrance is reported", () => {
  const { board, placements, at } = drawnBoard(`
    #########
    #D--.v--#
    #---.---#
    #---.---#
    #o......#
    #########`);
  expect(findShutIn(board, placements, [at(1, 4)])).toEqual({ entrances: [at(6, 4)], patches: [] });
});

test('a patch is shut in only when all of it is, and reported only when worked', () => {
  const { board, placements, at } = drawnBoard(`
    ..........
    ..##...#..
    .#oo+.#o+.
    ..##...#o.
    ..........`);
  expect(findShutIn(board, placements, [at(2, 2), at(7, 2)]).patches).toEqual([at(2, 2)]);
  expect(findShutIn(board, placements, [])).toEqual(NOTHING);
});

test('covering the whole of a patch shuts it in', () => {
  const { board, at } = drawnBoard(`
    ....
    .oo.`);
  const silo = { kind: 'silo', facing: 'down', x: 1, y: 1 };
  expect(findShutIn(board, [silo], [at(1, 1)]).patches).toEqual([at(1, 1)]);
});

test('the cost follows outlines, not area, even inside a wall round most of the map', () => {
  const board = emptyBoard(1280);
  const wall = (x, y) =>
    board.setSite(y * 1280 + x, { kind: 'wall', facing: 'down', x, y, planned: false });
  const depot = { kind: 'depot', facing: 'down', x: 640, y: 640 };
  wall(639, 640);
  const looks = vi.spyOn(board, 'structureIdAt');
  expect(findShutIn(board, [depot], [])).toEqual(NOTHING);
  expect(looks.mock.calls.length).toBeLessThan(2 * 1280);

  for (let along = 100; along <= 1100; along++) {
    for (const side of [100, 1100]) {
      wall(along, side);
      wall(side, along);
    }
  }
  looks.mockClear();
  expect(findShutIn(board, [depot], []).entrances).toEqual([643 * 1280 + 641]);
  expect(looks.mock.calls.length).toBeLessThan(20 * 1280);
});

const SIZE = 16;
const TILES = Array.from({ length: SIZE * SIZE }, (_, tile) => tile);
const EDGE = TILES.filter((tile) => neighbours(SIZE, tile).length < 4);

function byFullFlood(board, placements, worked) {
  const covered = placements
    .filter(({ kind }) => kind !== 'foundation')
    .flatMap((one) => tilesOf(SIZE, one));
  const before = plainFlood(SIZE, EDGE, (tile) => !board.structureAt(tile));
  const after = plainFlood(
    SIZE,
    EDGE,
    (tile) => !board.structureAt(tile) && !covered.includes(tile),
  );
  const own = placements
    .map(entranceOf)
    .filter((point) => point && isOnMap(SIZE, point))
    .map((point) => tileAt(SIZE, point));
  const reaches = (outside, tile) => patchAt(board, tile).some((member) => outside.has(member));
  return {
    entrances: TILES.filter(
      (tile) =>
        !after.has(tile) && (own.includes(tile) || (board.isEntrance(tile) && before.has(tile))),
    ),
    patches: worked.filter((tile) => reaches(before, tile) && !reaches(after, tile)),
  };
}

test('it agrees with a flood of the whole map', async () => {
  const placement = anyPlacement(SIZE, ['wall', 'wall', 'wall', 'silo', 'depot', 'foundation']);
  const sites = fc.array(fc.tuple(placement, fc.boolean()), { maxLength: 300, size: 'max' });
  const ore = fc.array(anyTile(SIZE), { maxLength: 30, size: 'max' });
  const seen = { standing: 0, patches: 0, nothing: 0 };
  await fc.assert(
    fc.property(sites, ore, fc.array(placement, { maxLength: 5 }), (built, worked, placements) => {
      const board = emptyBoard(SIZE);
      for (const tile of worked) board.ground[tile] |= oreBits('basalite');
      build(
        board,
        built.map(([site, planned]) => ({ ...site, planned })),
      );
      const found = findShutIn(board, placements, worked);
      expect(found).toEqual(byFullFlood(board, placements, worked));
      if (found.entrances.some((tile) => board.isEntrance(tile))) seen.standing++;
      if (found.patches.length > 0) seen.patches++;
      if (found.entrances.length + found.patches.length === 0) seen.nothing++;
    }),
    { seed: 1, numRuns: 1500 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});
