import type { Board } from './board.ts';
import { BUILDINGS } from './content/buildings.ts';
import { neighbours, pointOf, tileAt, tilesIn } from './geometry.ts';
import { refuseGround } from './placement.ts';
import { entranceOf, type Placement, rectOf, tilesOf } from './site.ts';

/** In a straight line, from the building's nearest tile to the base's. */
const RANGE = 10;
/** A way round that is longer than this is no longer what the player meant. */
const LONGEST_CORRIDOR = 3 * RANGE;

/**
 * The ids of the bases that a placement will join, lowest first, and the shortest foundation that
 * joins it to one, from the base outward. Plans count as built.
 */
export function planConnection(
  board: Board,
  placement: Placement,
  mayLayFoundation: boolean,
): { joins: number[]; foundation: Placement[] } {
  const { layer } = BUILDINGS[placement.kind];
  if (layer === 'wall') return { joins: [], foundation: [] };
  const future = new FutureBases(board);
  const footprint = tilesOf(board.size, placement);
  const wantsCorridor =
    mayLayFoundation &&
    layer === 'building' &&
    future.basesTouching(footprint).length === 0 &&
    tilesInRange(board.size, placement).some((tile) => future.basesAt(tile).length > 0);
  const corridor = wantsCorridor ? findCorridor(board, future, placement) : [];
  return {
    joins: future.basesTouching([...footprint, ...corridor]),
    foundation: corridor.map((tile) => foundationOn(board.size, tile)),
  };
}

/** Which bases each tile will belong to, once every plan stands. */
class FutureBases {
  private readonly board: Board;
  private readonly basesOfPlans = new Map<number, readonly number[]>();

  constructor(board: Board) {
    this.board = board;
  }

  /** Whether a building or foundation is planned here. */
  isPlanned(tile: number): boolean {
    const { board } = this;
    if (board.baseAt(tile) !== 0) return false;
    const structure = board.structureAt(tile);
    if (structure && BUILDINGS[structure.kind].layer === 'building') return true;
    return board.foundationJobAt(tile) !== undefined;
  }

  basesAt(tile: number): readonly number[] {
    if (this.isPlanned(tile)) return this.basesOfPlans.get(tile) ?? this.tracePlans(tile);
    const isBeingLifted =
      this.board.foundationJobAt(tile) !== undefined && this.board.hasFoundation(tile);
    return this.board.baseAt(tile) === 0 || isBeingLifted ? [] : [this.board.baseAt(tile)];
  }

  basesTouching(tiles: readonly number[]): number[] {
    const touched = tiles.flatMap((tile) => [tile, ...neighbours(this.board.size, tile)]);
    return [...new Set(touched.flatMap((tile) => this.basesAt(tile)))].toSorted((a, b) => a - b);
  }

  private tracePlans(start: number): readonly number[] {
    const plans = new Set([start]);
    const touched = new Set<number>();
    for (const tile of plans) {
      for (const next of neighbours(this.board.size, tile)) {
        if (this.isPlanned(next)) plans.add(next);
        else for (const base of this.basesAt(next)) touched.add(base);
      }
    }
    const bases = [...touched];
    for (const tile of plans) this.basesOfPlans.set(tile, bases);
    return bases;
  }
}

function tilesInRange(size: number, placement: Placement): number[] {
  const { x, y, width, height } = rectOf(placement);
  const box = { x: x - RANGE, y: y - RANGE, width: width + 2 * RANGE, height: height + 2 * RANGE };
  return tilesIn(size, box).filter((tile) => {
    const point = pointOf(size, tile);
    const dx = Math.max(x - point.x, point.x - (x + width - 1), 0);
    const dy = Math.max(y - point.y, point.y - (y + height - 1), 0);
    return dx * dx + dy * dy <= RANGE * RANGE;
  });
}

/** Breadth first from the building. Plans that join no base yet carry the corridor for nothing. */
function findCorridor(board: Board, future: FutureBases, placement: Placement): number[] {
  const { size } = board;
  const entrance = entranceOf(placement);
  const ownEntrance = entrance && tileAt(size, entrance);
  const canLay = (tile: number): boolean =>
    tile !== ownEntrance &&
    !board.isEntrance(tile) &&
    !refuseGround(board, foundationOn(size, tile));

  let front = tilesOf(size, placement);
  const corridorTo = new Map<number, number[]>(front.map((tile) => [tile, []]));
  const spread = (tile: number, enters: (next: number) => boolean): number[] =>
    neighbours(size, tile).filter((next) => !corridorTo.has(next) && enters(next));

  for (let length = 0; length <= LONGEST_CORRIDOR; length++) {
    for (const tile of front) {
      const corridor = corridorTo.get(tile) ?? [];
      if (future.basesTouching([tile]).length > 0) return corridor;
      for (const plan of spread(tile, (next) => future.isPlanned(next))) {
        corridorTo.set(plan, corridor);
        front.push(plan);
      }
    }
    front = front.flatMap((tile) => {
      const laid = spread(tile, canLay);
      for (const next of laid) corridorTo.set(next, [next, ...(corridorTo.get(tile) ?? [])]);
      return laid;
    });
  }
  return [];
}

function foundationOn(size: number, tile: number): Placement {
  return { kind: 'foundation', facing: 'down', ...pointOf(size, tile) };
}
