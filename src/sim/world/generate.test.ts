import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { Board } from '../../rules/board.ts';
import { MAP_SIZES, pointOf } from '../../rules/geometry.ts';
import { oreOf, SHALLOWS } from '../../rules/ground.ts';
import { patchAt } from '../../rules/patch.ts';
import { OPENING } from '../../rules/setup.ts';
import { generateGround } from './generate.ts';

const lengthOf = ({ x, y }) => Math.sqrt(x * x + y * y);

/** A map's patches, nearest first, and its shallows, all counted from the ship's entrance. */
function survey(setup) {
  const { size } = setup;
  const board = new Board(size, generateGround(setup));
  const offsetOf = (tile) => {
    const { x, y } = pointOf(size, tile);
    return { x: x - size / 2, y: y - size / 2 };
  };
  const seen = new Set();
  const patches = [];
  const shallows = [];
  board.ground.forEach((byte, tile) => {
    if (byte === SHALLOWS) shallows.push(tile);
    if (!oreOf(byte) || seen.has(tile)) return;
    const members = patchAt(board, tile);
    for (const member of members) seen.add(member);
    const tiles = members.map(offsetOf).toSorted((a, b) => lengthOf(a) - lengthOf(b));
    patches.push({
      ore: oreOf(byte),
      members,
      tiles,
      nearest: tiles[0],
      distance: lengthOf(tiles[0]),
    });
  });
  patches.sort((a, b) => a.distance - b.distance);
  // The outcrops that hives stand on are checked with the hives.
  const deposits = patches.filter(({ ore, distance }) => ore !== 'evolite' || distance < 70);
  return { size, ground: board.ground, patches: deposits, shallows, offsetOf };
}

const SEEDS = { 320: 150, 640: 30, 1280: 6 };
const surveys = (size, opening) =>
  Array.from({ length: SEEDS[size] }, (_, index) =>
    survey({ seed: Math.imul(index, 0x9e3779b1) >>> 0, size, opening }),
  );

const SMALL = ['basalite', 15, 20, 7, 12];
const OUTER_ROWS = [
  ['basalite', 40, 60, 22, 26],
  ['evolite', 45, 65, 1, 1],
  ['ferrite', 80, 130, 30, 34],
  ['cuprite', 90, 115, 22, 26],
];
const TABLE = [
  SMALL,
  SMALL,
  SMALL,
  ['colite', 25, 40, 15, 17],
  ['ferrite', 30, 45, 15, 17],
  ...OUTER_ROWS,
];

/** The patches within 150 tiles are exactly these rows. */
function expectRows(patches, rows) {
  const near = patches.filter(({ distance }) => distance <= 150);
  expect(near).toHaveLength(rows.length);
  for (const row of rows) {
    const [ore, from, to, least, most] = row;
    const matches = near.filter(
      ({ ore: found, distance, tiles }) =>
        found === ore &&
        distance >= from &&
        distance <= to &&
        tiles.length >= least &&
        tiles.length <= most,
    );
    expect(matches, row.join()).toHaveLength(rows.filter((other) => other === row).length);
  }
}

function hasCoreAndFitsBox(tiles) {
  const has = (x, y) => tiles.some((tile) => tile.x === x && tile.y === y);
  return tiles.some(
    ({ x, y }) =>
      [0, 1, 2].every((dx) => has(x + dx, y) && has(x + dx, y + 1)) &&
      tiles.every(
        (tile) => tile.x >= x - 1 && tile.x <= x + 3 && tile.y >= y - 1 && tile.y <= y + 2,
      ),
  );
}

describe.each(MAP_SIZES)('on a map of %i', (size) => {
  const plain = surveys(size, false);
  const openings = surveys(size, true);
  const all = [...plain, ...openings];

  test('the near patches follow the table', () => {
    for (const { patches } of plain) expectRows(patches, TABLE);
  });

  test('the three small patches have their shape and lie 90 to 150 degrees apart', () => {
    for (const { patches } of plain) {
      patches.slice(0, 3).forEach(({ tiles, nearest: a }, index) => {
        const b = patches[(index + 1) % 3].nearest;
        const degrees =
          (Math.abs(Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y)) * 180) / Math.PI;
        expect(degrees).toBeGreaterThanOrEqual(90);
        expect(degrees).toBeLessThanOrEqual(150);
        expect(hasCoreAndFitsBox(tiles)).toBe(true);
      });
    }
  });

  test('the opening map pins five patches, each by its one nearest tile', () => {
    const pinned = [
      ['basalite', 0, 15, 10, 10],
      ['basalite', 23, -23, 7, 12],
      ['basalite', -50, 0, 7, 12],
      ['colite', -21, -21, 15, 17],
      ['ferrite', 40, 0, 15, 17],
    ];
    for (const { patches } of openings) {
      const rows = pinned.map(([ore, x, y, least, most]) => {
        const patch = patches.find(({ nearest }) => nearest.x === x && nearest.y === y);
        expect(lengthOf(patch.tiles[1])).toBeGreaterThan(patch.distance);
        return [ore, patch.distance, patch.distance, least, most];
      });
      expectRows(patches, [...rows, ...OUTER_ROWS]);
    }
  });

  test('each block past 150 holds one patch of 16 to 48 tiles', () => {
    const across = Math.ceil(size / 60);
    const middle = (index) => (index * 60 + Math.min(index * 60 + 60, size) - size) / 2;
    const farBlocks = Array.from({ length: across * across }, (_, block) => block).filter(
      (block) =>
        lengthOf({ x: middle(block % across), y: middle(Math.floor(block / across)) }) > 150,
    );
    const blockOf = (tile) =>
      Math.floor(tile / size / 60) * across + Math.floor((tile % size) / 60);
    for (const { patches } of all) {
      const far = patches.filter(({ distance }) => distance > 150);
      const blocks = far.flatMap(({ members }) => [...new Set(members.map(blockOf))]);
      expect(blocks.toSorted((a, b) => a - b)).toEqual(farBlocks);
      expect(far).toHaveLength(farBlocks.length);
      expect(far.filter(({ tiles }) => tiles.length < 16 || tiles.length > 48)).toEqual([]);
    }
  });

  test('far ores come in their shares', () => {
    const far = all.flatMap(({ patches }) => patches.filter(({ distance }) => distance > 150));
    const shares = { basalite: 0.35, ferrite: 0.25, colite: 0.2, cuprite: 0.2 };
    for (const [ore, share] of Object.entries(shares)) {
      const found = far.filter((patch) => patch.ore === ore).length / far.length;
      expect(Math.abs(found - share)).toBeLessThan(0.025);
    }
  });

  test('no two patches touch', () => {
    const around = [-size - 1, -size, -size + 1, -1, 1, size - 1, size, size + 1];
    for (const { ground, patches } of all) {
      const touching = patches.filter(({ members }) =>
        members.some((tile) =>
          around.some((step) => {
            const wraps = Math.abs(((tile + step) % size) - (tile % size)) > 1;
            return !wraps && oreOf(ground[tile + step] ?? 0) && !members.includes(tile + step);
          }),
        ),
      );
      expect(touching).toEqual([]);
    }
  });

  test('shallows are a modest share, under no ore and over 25 tiles from every part of the ship', () => {
    for (const { ground, shallows, offsetOf } of all) {
      expect(ground.findIndex((byte) => byte > SHALLOWS)).toBe(-1);
      expect(shallows.filter((tile) => lengthOf(offsetOf(tile)) <= 25 + 7)).toEqual([]);
      expect(shallows.length / ground.length).toBeGreaterThan(0.002);
      expect(shallows.length / ground.length).toBeLessThan(0.15);
    }
  });
});

test('no hive is near enough to the first far mines to turn out at them', () => {
  for (const { ground, patches, offsetOf } of surveys(320, false)) {
    const outcrops = [...ground.keys()]
      .filter((tile) => oreOf(ground[tile]) === 'evolite')
      .map(offsetOf)
      .filter((tile) => lengthOf(tile) > 70);
    const gaps = patches
      .filter(({ distance }) => distance <= 150)
      .flatMap(({ tiles }) => tiles)
      .flatMap((a) => outcrops.map((b) => lengthOf({ x: a.x - b.x, y: a.y - b.y })));
    expect(Math.min(...gaps)).toBeGreaterThan(30);
  }
});

const hashOf = (setup) =>
  createHash('sha256').update(generateGround(setup)).digest('hex').slice(0, 16);

test('a seed gives the same map in every release', () => {
  expect([
    hashOf(OPENING),
    hashOf({ seed: 0, size: 320, opening: false }),
    hashOf({ seed: 1, size: 640, opening: false }),
    hashOf({ seed: 0xffff_ffff, size: 1280, opening: false }),
  ]).toEqual(['862c15efa4a05577', 'ae246442a924c075', '68df7c19a1994252', '927db62dd181d17d']);
});
