import type { Board } from '../rules/board.ts';
import { ORE_KINDS, type OreKind } from '../rules/content/items.ts';
import { type Point, pointOf, squaredDistance, tilesIn } from '../rules/geometry.ts';
import { oreOf } from '../rules/ground.ts';
import { refuseGround } from '../rules/placement.ts';
import { centreOf, type Placement } from '../rules/site.ts';
import { least } from '../rules/least.ts';
import { around, gap, grown, squaresUnder, tileCentre, tileUnder } from './space.ts';
import type { World } from './world.ts';

function isMinable(board: Board, tile: number): boolean {
  const structure = board.structureAt(tile);
  return board.oreAt(tile) !== undefined && (!structure || structure.planned);
}

/** The ore tile that a press means: the one under it, or else the nearest within its reach. */
export function oreNear(board: Board, point: Point, reach: number): number | undefined {
  const under = tileUnder(board.size, point);
  if (isMinable(board, under)) return under;
  return least(tilesIn(board.size, squaresUnder(around(point, reach + 1), 1)), (tile) => {
    const away = gap(point, tileCentre(board.size, tile));
    return away <= reach + 0.5 && isMinable(board, tile) ? away : Infinity;
  });
}

const SNAP_TILES = 2;

/** Where a machine that digs fits, nearest to a point. With no such place close by, it stays put. */
export function snappedToOre(board: Board, placement: Placement, point: Point): Placement {
  const corners = tilesIn(board.size, grown({ ...placement, width: 1, height: 1 }, SNAP_TILES));
  const near = corners.map((tile) => ({ ...placement, ...pointOf(board.size, tile) }));
  const best = least([placement, ...near], (one) =>
    refuseGround(board, one) ? Infinity : gap(point, centreOf(one)),
  );
  return best ?? placement;
}

export interface Deposit {
  readonly ore: OreKind;
  readonly tile: number;
}

/** The nearest known tile of each ore, in table order. */
export function nearestDeposits(board: Board, from: number): Deposit[] {
  const nearest = new Map<OreKind, number>();
  const away = (tile: number): number => squaredDistance(board.size, from, tile);
  for (let tile = 0; tile < board.ground.length; tile++) {
    const ore = oreOf(board.ground[tile] ?? 0);
    if (!ore || !isMinable(board, tile)) continue;
    const best = nearest.get(ore);
    if (best === undefined || away(tile) < away(best)) nearest.set(ore, tile);
  }
  return ORE_KINDS.flatMap((ore) => {
    const tile = nearest.get(ore);
    return tile === undefined ? [] : [{ ore, tile }];
  });
}

/** The tile that each Gather mission names, once for each Harvester. */
export function workedTiles(world: World): number[] {
  return [...world.directory.homes.values()].flatMap(({ home }) =>
    home.berths.flatMap(({ mission }) => (mission?.type === 'gather' ? [mission.tile] : [])),
  );
}
