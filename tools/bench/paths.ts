import assert from 'node:assert/strict';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import { Bench } from 'tinybench';
import { pointOf } from '../../src/rules/geometry.ts';
import { Pathfinder } from '../../src/sim/movement/pathfinder.ts';
import { MapDice } from '../../src/sim/world/map-dice.ts';
import { generateMaps, type PathMap, readMap } from './path-maps.ts';
import { target } from './target.ts';

type Trip = readonly [from: number, to: number];

interface Round {
  readonly edit?: { readonly tiles: readonly number[]; readonly blocked: boolean };
  readonly trips: readonly Trip[];
}

/** A workload's rounds leave the map as they found it, so that they can be repeated. */
interface Workload {
  readonly name: string;
  readonly target: number;
  draw(dealer: Dealer): Round[];
}

const WORKLOADS: readonly Workload[] = [
  { name: 'under 60 tiles', target: 8, draw: (dealer) => [{ trips: dealer.shortTrips(2000) }] },
  { name: 'over 200 tiles', target: 2, draw: (dealer) => [{ trips: dealer.longTrips(200) }] },
  {
    name: 'an edit per 20',
    target: 200,
    draw: (dealer) =>
      [dealer.freeSquare(), dealer.freeSquare()].flatMap((tiles) =>
        [true, false].map((blocked) => ({
          edit: { tiles, blocked },
          trips: [...dealer.shortTrips(10), ...dealer.longTrips(10)],
        })),
      ),
  },
];

/** Prints the time for a query beside `l1-path-finder`'s, and throws if any length differs. */
export async function benchPaths(mapFiles: string[]): Promise<void> {
  const maps = [...generateMaps(), ...(await Promise.all(mapFiles.map(readMap)))];
  const courses = maps.map((map) => ({
    map,
    dealer: new Dealer(map),
    ours: ourPlayer(map),
    theirs: l1Player(map),
  }));
  for (const workload of WORKLOADS) {
    console.log(`\nPaths, ${workload.name}: µs a query`);
    console.log(row('map', 'Hushworks', 'l1-path-finder', 'times faster'));
    let product = 1;
    for (const { map, dealer, ours, theirs } of courses) {
      const rounds = workload.draw(dealer);
      const our = await measure(ours, rounds);
      const their = await measure(theirs, rounds);
      assert.deepEqual(our.lengths, their.lengths, `Path lengths differ on ${map.name}`);
      const ratio = their.microseconds / our.microseconds;
      product *= ratio;
      console.log(
        row(map.name, our.microseconds.toFixed(2), their.microseconds.toFixed(2), ratio.toFixed(1)),
      );
    }
    target(
      'times faster, geometric mean',
      product ** (1 / maps.length),
      'at least',
      workload.target,
    );
  }
}

function row(name: string, ...cells: string[]): string {
  return name.padEnd(18) + cells.map((cell) => cell.padStart(16)).join('');
}

/** Plays a round, finding each trip's corners, and appends the lengths. */
type Player = (round: Round, lengths: number[]) => void;

async function measure(
  play: Player,
  rounds: readonly Round[],
): Promise<{ microseconds: number; lengths: number[] }> {
  let lengths: number[] = [];
  const bench = new Bench({ time: 400, iterations: 1, warmup: false, throws: true });
  bench.add(
    'rounds',
    () => {
      lengths = [];
      for (const round of rounds) play(round, lengths);
    },
    { async: false },
  );
  const result = (await bench.run())[0]?.result;
  assert(result?.state === 'completed');
  return { microseconds: (result.latency.p50 * 1000) / lengths.length, lengths };
}

function ourPlayer(map: PathMap): Player {
  const finder = finderOn(map);
  return ({ edit, trips }, lengths) => {
    if (edit) for (const tile of edit.tiles) finder.setBlocked(tile, edit.blocked);
    for (const [from, to] of trips) lengths.push(lengthOf(map.width, finder.findPath(from, to)));
  };
}

/** It has no way to edit a map, so an edit costs it a new planner. */
function l1Player({ width, height, blocked }: PathMap): Player {
  const grid = ndarray(blocked.slice(), [width, height], [1, width]);
  let planner = createPlanner(grid);
  return ({ edit, trips }, lengths) => {
    if (edit) {
      for (const tile of edit.tiles) grid.data[tile] = Number(edit.blocked);
      planner = createPlanner(grid);
    }
    for (const [from, to] of trips) {
      lengths.push(
        planner.search(from % width, (from / width) | 0, to % width, (to / width) | 0, []),
      );
    }
  };
}

function finderOn({ width, height, blocked }: PathMap): Pathfinder {
  const finder = new Pathfinder(width, height);
  blocked.forEach((cell, tile) => finder.setBlocked(tile, cell === 1));
  return finder;
}

function lengthOf(width: number, corners: readonly number[] | null): number {
  if (!corners) return Infinity;
  let length = 0;
  for (let leg = 1; leg < corners.length; leg++) {
    const span = Math.abs((corners[leg] ?? 0) - (corners[leg - 1] ?? 0));
    length += span < width ? span : span / width;
  }
  return length;
}

/** Draws seeded trips and building sites from one map. */
class Dealer {
  private readonly dice = new MapDice(2);
  private readonly map: PathMap;
  private readonly finder: Pathfinder;

  constructor(map: PathMap) {
    this.map = map;
    this.finder = finderOn(map);
  }

  shortTrips(count: number): Trip[] {
    return this.trips(count, 59, (length) => length > 0 && length < 60);
  }

  longTrips(count: number): Trip[] {
    return this.trips(count, Infinity, (length) => length > 200 && length < Infinity);
  }

  /** The tiles of an open 3 × 3 square. */
  freeSquare(): number[] {
    const { width, height } = this.map;
    return this.draw('an open 3 × 3 square', () => {
      const corner = this.dice.between(0, height - 3) * width + this.dice.between(0, width - 3);
      const tiles = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => corner + y * width + x));
      return tiles.some((tile) => this.finder.isBlocked(tile)) ? undefined : tiles;
    });
  }

  private trips(count: number, reach: number, suits: (length: number) => boolean): Trip[] {
    const { width, height } = this.map;
    const near = (at: number, limit: number): number =>
      this.dice.between(Math.max(0, at - reach), Math.min(limit - 1, at + reach));
    return Array.from({ length: count }, () =>
      this.draw<Trip>('a path of the length wanted', () => {
        const from = this.dice.between(0, width * height - 1);
        const { x, y } = pointOf(width, from);
        const to = near(y, height) * width + near(x, width);
        return suits(lengthOf(width, this.finder.findPath(from, to))) ? [from, to] : undefined;
      }),
    );
  }

  private draw<T>(wanted: string, attempt: () => T | undefined): T {
    for (let tries = 0; tries < 10_000; tries++) {
      const drawn = attempt();
      if (drawn) return drawn;
    }
    throw new Error(`Could not find ${wanted} on ${this.map.name}`);
  }
}
