import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { planConnection } from './auto-foundation.ts';
import { BUILDING_KINDS } from './content/buildings.ts';
import { anyPlacement, build, drawnBoard, emptyBoard, plainFlood } from './drawn-board.fixture.ts';
import { neighbours, squaredDistance, tileAt } from './geometry.ts';
import { refusePlacements } from './placement.ts';
import { entranceOf, tilesOf } from './site.ts';

function connect(picture, mayLay = true) {
  const { board, placements } = drawnBoard(picture);
  const { joins, foundation } = planConnection(board, placements[0], mayLay);
  return { joins, laid: foundation.map(({ x, y }) => `${x},${y}`).join(' ') };
}

const ALONE = { joins: [], laid: '' };

test('a building joins every base that shares an edge with it, and none at a corner', () => {
  const picture = `
    2N-1
    .--.
    3...`;
  expect(connect(picture)).toEqual({ joins: [1, 2], laid: '' });
});

test('foundation runs from the base outward, once it may be laid', () => {
  expect(connect('1...N-')).toEqual({ joins: [1], laid: '1,0 2,0 3,0' });
  expect(connect('1...N-', false)).toEqual(ALONE);
});

test('the range is ten tiles', () => {
  expect(connect('1.........N-').joins).toEqual([1]);
  expect(connect('1..........N-')).toEqual(ALONE);
});

test('it keeps clear of walls, unexplored ground and its own entrance', () => {
  const picture = `
    .#?<--
    1..---
    .#.---
    ......`;
  expect(connect(picture)).toEqual({ joins: [1], laid: '0,2 0,3 1,3 2,3 2,2' });
});

test('a base that is walled off is not joined', () => {
  const picture = `
    1#.N-
    #..--`;
  expect(connect(picture)).toEqual(ALONE);
});

test('plans that will join a base count as part of it, however far off it is', () => {
  expect(connect('1fffffffffs-s-N-')).toEqual({ joins: [1], laid: '' });
  expect(connect('1fffffffffs-s-.N-')).toEqual({ joins: [1], laid: '14,0' });
  expect(connect('..s-N-')).toEqual(ALONE);
});

test('a loose plan on the way saves foundation', () => {
  expect(connect('1.ff.N-')).toEqual({ joins: [1], laid: '1,0 4,0' });
});

test('foundation that is being lifted joins nothing', () => {
  const { board, placements } = drawnBoard('1N-');
  board.setSite(9, { kind: 'foundation', facing: 'down', x: 0, y: 0, planned: false });
  expect(planConnection(board, placements[0], true).joins).toEqual([]);
});

test('a wall joins nothing', () => {
  expect(connect('1+')).toEqual(ALONE);
});

const SIZE = 24;
const TILES = Array.from({ length: SIZE * SIZE }, (_, tile) => tile);

/** The least foundation from the footprint to a base, by relaxing every tile until none improves. */
function leastFoundation(board, footprint, costOf) {
  const least = TILES.map((tile) => (footprint.includes(tile) ? 0 : Infinity));
  for (let improved = true; improved;) {
    improved = false;
    for (const tile of TILES) {
      const cost = Math.min(...neighbours(SIZE, tile).map((next) => least[next])) + costOf(tile);
      improved ||= cost < least[tile];
      least[tile] = Math.min(least[tile], cost);
    }
  }
  return Math.min(...least.filter((_, tile) => board.baseAt(tile) !== 0));
}

test('it agrees with a search of the whole map, and its foundation is allowed', async () => {
  const many = (kinds, maxLength, planned) =>
    fc.array(
      anyPlacement(SIZE, kinds).map((site) => ({ ...site, planned })),
      { maxLength, size: 'max' },
    );
  const joining = ['depot', 'silo', 'foundation', 'foundation'];
  const sites = fc.tuple(
    many(joining, 4, false),
    many(joining, 40, true),
    many(['wall'], 150, false),
  );
  const seen = { alone: 0, touching: 0, laid: 0 };
  await fc.assert(
    fc.property(sites, anyPlacement(SIZE, ['depot', 'silo']), (groups, building) => {
      const board = emptyBoard(SIZE);
      build(board, groups.flat());
      fc.pre(!refusePlacements(board, BUILDING_KINDS, [building]));
      const { joins, foundation } = planConnection(board, building, true);
      expect(refusePlacements(board, BUILDING_KINDS, [...foundation, building])).toBeNull();

      const footprint = tilesOf(SIZE, building);
      const laid = foundation.map((point) => tileAt(SIZE, point));
      const entrance = entranceOf(building);
      const isEntrance = (tile) =>
        board.isEntrance(tile) || (entrance && tile === tileAt(SIZE, entrance));
      const carries = (tile) =>
        board.baseAt(tile) !== 0 ||
        board.foundationJobAt(tile) !== undefined ||
        ['depot', 'silo'].includes(board.structureAt(tile)?.kind);
      expect(laid.filter(isEntrance)).toEqual([]);

      const baseTiles = TILES.filter((tile) => board.baseAt(tile) !== 0);
      const inRange = [...plainFlood(SIZE, baseTiles, carries)].some((tile) =>
        footprint.some((own) => squaredDistance(SIZE, tile, own) <= 100),
      );
      const least = leastFoundation(board, footprint, (tile) => {
        if (carries(tile)) return 0;
        return board.structureAt(tile) || isEntrance(tile) ? Infinity : 1;
      });
      const connects = inRange && least <= 30;
      expect([joins.length > 0, laid.length]).toEqual([connects, connects ? least : 0]);

      const added = [...footprint, ...laid];
      const joined = plainFlood(SIZE, footprint, (tile) => carries(tile) || added.includes(tile));
      expect([...joined].map((tile) => board.baseAt(tile))).toEqual(expect.arrayContaining(joins));
      if (connects) seen[least > 0 ? 'laid' : 'touching']++;
      else seen.alone++;
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});
