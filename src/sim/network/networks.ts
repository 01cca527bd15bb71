import type { Entity } from '../../ecs/definitions.ts';
import type { Board } from '../../rules/board.ts';
import { neighbours } from '../../rules/geometry.ts';

/** One search outward from a tile beside a cut. */
interface Front {
  tiles: number[];
  frontier: number[];
  next: number;
  mergedInto: Front | undefined;
}

/** Labels each tile with its base, at a cost that follows the smaller side of any merge or cut. */
export class Networks {
  /** Tiles whose ground changed on this tick. Empty between ticks. */
  changed: number[] = [];
  private readonly board: Board;
  private readonly onRelabel: (tile: number) => void;
  private readonly areas = new Map<Entity, number>();

  constructor(board: Board, onRelabel: (tile: number) => void) {
    this.board = board;
    this.onRelabel = onRelabel;
  }

  area(base: Entity): number {
    return this.areas.get(base) ?? 0;
  }

  /** Moves tiles, all of one base or of none, to another base or to none. */
  label(tiles: readonly number[], base: Entity): void {
    const [first] = tiles;
    if (first === undefined) return;
    this.grow(this.board.baseAt(first), -tiles.length);
    this.grow(base, tiles.length);
    for (const tile of tiles) {
      this.board.bases[tile] = base;
      this.onRelabel(tile);
    }
  }

  /** Labels all that `belongs` and is joined to the start, and returns those tiles. */
  flood(start: number, base: Entity, belongs: (tile: number) => boolean): number[] {
    const { bases, size } = this.board;
    const before = this.board.baseAt(start);
    const tiles = [start];
    bases[start] = base;
    for (const tile of tiles) {
      this.onRelabel(tile);
      for (const near of neighbours(size, tile)) {
        if (bases[near] !== before || !belongs(near)) continue;
        bases[near] = base;
        tiles.push(near);
      }
    }
    this.grow(before, -tiles.length);
    this.grow(base, tiles.length);
    return tiles;
  }

  /**
   * The pieces that a cut has parted from a base, given its tiles beside the cut. A search spreads
   * from each of those in turn, a tile at a time, and searches that meet become one. One that runs
   * out has found a whole piece. The last is left unfinished, so the largest piece is never walked.
   */
  piecesCutOff(base: Entity, seeds: readonly number[]): number[][] {
    const { bases, size } = this.board;
    // While this runs, a tile that front number n has reached is labelled ~n, which is negative.
    const fronts = seeds.map((seed, number): Front => {
      bases[seed] = ~number;
      return { tiles: [seed], frontier: [seed], next: 0, mergedInto: undefined };
    });
    const pieces: number[][] = [];
    let searching = fronts.length;

    while (searching > 1) {
      for (let number = 0; number < fronts.length && searching > 1; number++) {
        const front = fronts[number];
        if (!front || front.mergedInto || front.next > front.frontier.length) continue;
        const tile = front.frontier[front.next++];
        if (tile === undefined) {
          pieces.push(front.tiles);
          searching--;
          continue;
        }
        for (const near of neighbours(size, tile)) {
          const label = bases[near] ?? 0;
          if (label === base) {
            bases[near] = ~number;
            front.tiles.push(near);
            front.frontier.push(near);
          } else if (label < 0 && absorb(front, fronts[~label])) {
            searching--;
          }
        }
      }
    }
    for (const front of fronts) for (const tile of front.tiles) bases[tile] = base;
    return pieces;
  }

  private grow(base: Entity, tiles: number): void {
    const area = this.area(base) + tiles;
    if (base !== 0 && area > 0) this.areas.set(base, area);
    else this.areas.delete(base);
  }
}

/** Returns whether they were separate. */
function absorb(front: Front, met: Front | undefined): boolean {
  let other = met;
  while (other?.mergedInto) other = other.mergedInto;
  if (!other || other === front) return false;
  front.tiles = front.tiles.concat(other.tiles);
  front.frontier = front.frontier.concat(other.frontier.slice(other.next));
  other.tiles = [];
  other.mergedInto = front;
  return true;
}
