import { neighbours } from '../../rules/geometry.ts';
import { tilesBetween } from './corners.ts';

/** How far along its path a unit looks for a place to rejoin it. */
const LOOK_AHEAD = 40;
/** How far a unit backs up to find a place to stand aside. */
const BACK_UP = 3;

export interface Passage {
  readonly size: number;
  readonly isFree: (tile: number) => boolean;
}

/**
 * The path, as tiles, with a way round the unit on `path[obstacle]` that is at most `extra` tiles
 * longer. The search stays inside the ellipse that such a way must lie in, so its cost is local.
 */
export function wayRound(
  passage: Passage,
  path: readonly number[],
  obstacle: number,
  extra: number,
): number[] | undefined {
  const start = path[obstacle - 1];
  const later = path.slice(obstacle + 1, obstacle + LOOK_AHEAD);
  const horizon = later.at(-1);
  if (start === undefined || horizon === undefined) return undefined;

  const stepsTo = new Map(later.map((tile, index) => [tile, index + 2]));
  const longest = later.length + 1 + extra;
  const way = search(
    passage,
    start,
    (tile, steps) => steps + tilesBetween(passage.size, tile, horizon) <= longest,
    (tile, steps) => steps <= (stepsTo.get(tile) ?? -Infinity) + extra,
  );
  const rejoins = stepsTo.get(way?.at(-1) ?? -1);
  if (!way || rejoins === undefined) return undefined;
  return [...path.slice(0, obstacle - 1), ...way, ...path.slice(obstacle + rejoins)];
}

/** A few steps, aside or back, that end off the path of an oncoming unit. */
export function wayAside(
  passage: Passage,
  from: number,
  theirPath: readonly number[],
): number[] | undefined {
  return search(
    passage,
    from,
    (_, steps) => steps <= BACK_UP,
    (tile) => !theirPath.includes(tile),
  );
}

/** Breadth first over free tiles, to the nearest that is wanted. */
function search(
  { size, isFree }: Passage,
  start: number,
  isInRange: (tile: number, steps: number) => boolean,
  isWanted: (tile: number, steps: number) => boolean,
): number[] | undefined {
  const cameFrom = new Map([[start, -1]]);
  for (let ring = [start], steps = 1; ring.length > 0; steps++) {
    const next: number[] = [];
    for (const from of ring) {
      for (const tile of neighbours(size, from)) {
        if (cameFrom.has(tile) || !isFree(tile) || !isInRange(tile, steps)) continue;
        cameFrom.set(tile, from);
        if (isWanted(tile, steps)) return retrace(cameFrom, tile);
        next.push(tile);
      }
    }
    ring = next;
  }
  return undefined;
}

function retrace(cameFrom: ReadonlyMap<number, number>, end: number): number[] {
  const way: number[] = [];
  for (let tile = end; tile >= 0; tile = cameFrom.get(tile) ?? -1) way.push(tile);
  return way.toReversed();
}
