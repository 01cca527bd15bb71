import FlatQueue from 'flatqueue';
import type { Board } from '../../rules/board.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { CREATURE_KINDS, type CreatureKind, CREATURES } from '../../rules/content/creatures.ts';
import { outlineOf } from '../../rules/site.ts';
import { TICKS_PER_SECOND } from '../../rules/time.ts';

const [STRAIGHT, DIAGONAL] = [10, 14];
/** About this many creatures can get at one tile. */
const BITERS = 4;
/** No wall is worth a longer walk than this, however weak the wave. */
const LONGEST_WAY_ROUND = 60;

export type Muster = Readonly<Partial<Record<CreatureKind, number>>>;

/** Gates stop creatures as walls do. */
export function isSolid(board: Board, tile: number): boolean {
  return board.structureAt(tile)?.planned === false;
}

/** How many tiles a wave could walk in the time that it takes to chew through one point of health. */
export function chewingOf(muster: Muster): number {
  const best = CREATURE_KINDS.filter((kind) => muster[kind]).map((kind) => {
    const { damage, againstWalls, ticksPerTile } = CREATURES[kind];
    const biters = Math.min(muster[kind] ?? 0, BITERS);
    return TICKS_PER_SECOND / ticksPerTile / (damage * againstWalls * biters);
  });
  return Math.min(1, ...best);
}

/**
 * The quickest way between two tiles in eight directions, round things or through them, as all its
 * tiles. It is searched from the far end: the cost of leaving a walled base is then paid at once,
 * where a search from outside would first try every way round that is cheaper than the wall.
 */
export function planRoute(board: Board, from: number, to: number, chewing: number): number[] {
  const { size } = board;
  const costs = new Map([[to, 0]]);
  const onward = new Map<number, number>();
  const open = new FlatQueue<number>();
  const done = new Set<number>();
  const quarry = board.structureIdAt(to);
  const [fromX, fromY] = [from % size, Math.floor(from / size)];

  for (let tile: number | undefined = to; tile !== undefined && tile !== from; tile = open.pop()) {
    if (done.has(tile)) continue;
    done.add(tile);
    const [x, y] = [tile % size, Math.floor(tile / size)];
    const leaving = (costs.get(tile) ?? 0) + tollAt(board, tile, quarry, chewing);
    for (const [dx, dy] of STEPS) {
      const near: number = tile + dy * size + dx;
      if (x + dx < 0 || y + dy < 0 || x + dx >= size || y + dy >= size) continue;
      const isDiagonal = dx !== 0 && dy !== 0;
      if (isDiagonal && [tile, near, tile + dx, near - dx].some((one) => isSolid(board, one)))
        continue;
      const cost = leaving + (isDiagonal ? DIAGONAL : STRAIGHT);
      if (cost >= (costs.get(near) ?? Infinity)) continue;
      costs.set(near, cost);
      onward.set(near, tile);
      const [across, down] = [Math.abs(x + dx - fromX), Math.abs(y + dy - fromY)];
      const rest =
        STRAIGHT * Math.max(across, down) + (DIAGONAL - STRAIGHT) * Math.min(across, down);
      // Of equal ways, the one nearest the end is tried first, so open ground is crossed in a line.
      open.push(near, cost + rest * 1.001);
    }
  }
  const route: number[] = [];
  for (let tile: number | undefined = from; tile !== undefined; tile = onward.get(tile))
    route.push(tile);
  return route;
}

const STEPS = [-1, 0, 1].flatMap((dy) =>
  [-1, 0, 1].flatMap((dx) => (dx || dy ? [[dx, dy] as const] : [])),
);

function tollAt(board: Board, tile: number, quarry: number, chewing: number): number {
  const site = board.structureAt(tile);
  if (!site || site.planned || board.structureIdAt(tile) === quarry) return 0;
  const across = Math.sqrt(outlineOf(site.kind, site.facing).cells.length);
  const tiles = Math.min(BUILDINGS[site.kind].health * chewing, LONGEST_WAY_ROUND) / across;
  return Math.round(tiles * STRAIGHT);
}
