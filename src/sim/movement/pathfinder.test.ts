import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pathfinder } from './pathfinder.ts';

function drawn(picture) {
  const rows = picture.trim().split(/\s+/);
  const cells = rows.join('');
  const finder = new Pathfinder(rows[0].length, rows.length);
  cells.split('').forEach((cell, tile) => finder.setBlocked(tile, cell === '#'));
  return { finder, from: cells.indexOf('A'), to: cells.indexOf('B') };
}

test('a path is given as its corners', () => {
  const { finder, from, to } = drawn(`
    A.#B
    #.#.
    #...`);
  expect(finder.findPath(from, to)).toEqual([0, 1, 9, 11, 3]);
});

test('a path to the same tile is that tile, and a blocked end has none', () => {
  const { finder } = drawn('.#.');
  expect(finder.findPath(0, 0)).toEqual([0]);
  expect([finder.findPath(1, 1), finder.findPath(0, 1), finder.findPath(1, 2)]).toEqual([
    null,
    null,
    null,
  ]);
  expect(finder.connected(1, 1)).toBe(false);
});

test('corners do not join, and opening one tile does', () => {
  const { finder, from, to } = drawn(`
    A#
    #B`);
  expect(finder.findPath(from, to)).toBeNull();
  finder.setBlocked(1, false);
  expect(finder.findPath(from, to)).toEqual([0, 1, 3]);
});

test('a chequered map, which has the most regions, joins nothing', () => {
  const finder = new Pathfinder(65, 65);
  for (let tile = 1; tile < 65 * 65; tile += 2) finder.setBlocked(tile, true);
  for (let tile = 2; tile < 65 * 65; tile += 2)
    expect(finder.connected(tile - 2, tile)).toBe(false);
});

test('a winding path may be many times longer than the map', () => {
  const finder = new Pathfinder(99, 99);
  for (let x = 1; x < 99; x += 2) {
    for (let y = 0; y < 98; y++) finder.setBlocked((x % 4 === 1 ? y : y + 1) * 99 + x, true);
  }
  expect(finder.findPath(0, 98)).toHaveLength(100);
});

const anywhere = fc.noBias(fc.nat(1_000_000));
const side = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.constantFrom(32, 33, 64, 65));
const extent = fc.oneof(
  { arbitrary: fc.integer({ min: 1, max: 4 }), weight: 4 },
  { arbitrary: fc.constant(100), weight: 1 },
);
const edit = fc.record({ at: anywhere, across: extent, down: extent, blocked: fc.boolean() });
const histories = fc.record({
  width: side,
  height: side,
  scatter: fc.record({ seed: fc.integer(), percent: fc.constantFrom(0, 1, 5, 15, 30, 40) }),
  rounds: fc.array(
    fc.record({
      edits: fc.array(edit, { maxLength: 6 }),
      trips: fc.array(fc.tuple(anywhere, anywhere), { minLength: 6, maxLength: 6 }),
    }),
    { minLength: 1, maxLength: 8 },
  ),
});

/** Edits one pathfinder and a plain grid alike, and calls `check` for each trip between edits. */
function replay({ width, height, scatter, rounds }, check) {
  const grid = { width, height, blocked: new Uint8Array(width * height) };
  const finder = new Pathfinder(width, height);
  const set = (tile, blocked) => {
    grid.blocked[tile] = Number(blocked);
    finder.setBlocked(tile, blocked);
  };
  let noise = scatter.seed;
  for (let tile = 0; tile < width * height; tile++) {
    noise = (Math.imul(noise, 1664525) + 1013904223) >>> 0;
    set(tile, (noise >>> 16) % 100 < scatter.percent);
  }
  for (const { edits, trips } of rounds) {
    for (const { at, across, down, blocked } of edits) {
      const left = across === 100 ? 0 : at % width;
      const top = down === 100 ? 0 : Math.floor(at / width) % height;
      for (let y = top; y < Math.min(top + down, height); y++) {
        for (let x = left; x < Math.min(left + across, width); x++) set(y * width + x, blocked);
      }
    }
    for (const [from, to] of trips)
      check(finder, grid, from % (width * height), to % (width * height));
  }
}

function breadthFirstSteps({ width, height, blocked }, from) {
  const steps = new Int32Array(width * height).fill(-1);
  if (blocked[from]) return steps;
  steps[from] = 0;
  const queue = [from];
  for (const tile of queue) {
    const x = tile % width;
    for (const next of [
      tile - width,
      tile + width,
      x > 0 ? tile - 1 : -1,
      x < width - 1 ? tile + 1 : -1,
    ]) {
      if (steps[next] !== -1 || blocked[next]) continue;
      steps[next] = steps[tile] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** Every tile of a path, once it is known to be straight between corners and to turn at each. */
function walk(width, corners) {
  const tiles = [corners[0]];
  let wasAlongRow;
  for (const corner of corners.slice(1)) {
    const start = tiles.at(-1);
    const alongRow = Math.floor(start / width) === Math.floor(corner / width);
    expect(alongRow).not.toBe(start % width === corner % width);
    expect(alongRow).not.toBe(wasAlongRow);
    wasAlongRow = alongRow;
    const step = Math.sign(corner - start) * (alongRow ? 1 : width);
    while (tiles.at(-1) !== corner) tiles.push(tiles.at(-1) + step);
  }
  return tiles;
}

test('paths are valid and as short as breadth-first search finds', async () => {
  const seen = { paths: 0, noWay: 0 };
  await fc.assert(
    fc.property(histories, (history) =>
      replay(history, (finder, grid, from, to) => {
        const steps = breadthFirstSteps(grid, from)[to];
        const path = finder.findPath(from, to);
        expect(path === null).toBe(steps === -1);
        if (!grid.blocked[from] && !grid.blocked[to]) seen[path ? 'paths' : 'noWay']++;
        if (!path) return;
        const tiles = walk(grid.width, path);
        expect([tiles[0], tiles.at(-1), tiles.length - 1]).toEqual([from, to, steps]);
        expect(tiles.filter((tile) => grid.blocked[tile])).toEqual([]);
      }),
    ),
    { seed: 1, numRuns: 300 },
  );
  expect(seen.paths).toBeGreaterThan(1000);
  expect(seen.noWay).toBeGreaterThan(100);
});

test('after any edits, paths equal those of a rebuild and regions those of a flood', async () => {
  await fc.assert(
    fc.property(histories, (history) =>
      replay(history, (finder, grid, from, to) => {
        const rebuilt = new Pathfinder(grid.width, grid.height);
        grid.blocked.forEach((blocked, tile) => rebuilt.setBlocked(tile, blocked === 1));
        expect(finder.findPath(from, to)).toEqual(rebuilt.findPath(from, to));
        const firstWrong = breadthFirstSteps(grid, from).findIndex(
          (steps, tile) =>
            finder.connected(from, tile) !== steps >= 0 ||
            rebuilt.connected(from, tile) !== steps >= 0,
        );
        expect(firstWrong).toBe(-1);
      }),
    ),
    { seed: 2, numRuns: 100 },
  );
});
