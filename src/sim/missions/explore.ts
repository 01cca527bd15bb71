import type { Board } from '../../rules/board.ts';
import { UNITS } from '../../rules/content/units.ts';
import { type Point, pointOf, tileAt } from '../../rules/geometry.ts';
import { along } from '../../rules/orders.ts';
import { forEachRowInSight } from '../../rules/vision.ts';

/** A flight strays up to half a tile from its line, so only this much is sure to be seen. */
const SURE_SIGHT = UNITS.scout.vision - 1;
/** So much fog is judged from a sample of it. */
const MOST_SAMPLES = 3000;

/** The end of the Scout trip that would reveal the most, or undefined when none reveals any. */
export function bestTrip(board: Board, entrance: number, reach: number): number | undefined {
  const home = pointOf(board.size, entrance);
  const fog: number[] = [];
  const centre = { x: home.x + 0.5, y: home.y + 0.5 };
  forEachRowInSight(board.size, centre, reach + SURE_SIGHT, (first, last) => {
    for (let tile = first; tile <= last; tile++) if (!board.isExplored(tile)) fog.push(tile);
  });
  const stride = Math.ceil(fog.length / MOST_SAMPLES);
  const samples = fog
    .filter((_, index) => index % stride === 0)
    .map((tile) => offset(home, pointOf(board.size, tile)));

  let best: number | undefined;
  let most = 0;
  for (const aim of aims(board.size, home, reach)) {
    const end = along(board.size, entrance, tileAt(board.size, aim), reach);
    const revealed = countInSight(samples, offset(home, pointOf(board.size, end)));
    if (revealed > most) {
      best = end;
      most = revealed;
    }
  }
  return best;
}

function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** Points round a square, near enough together that trips to neighbours leave no fog between. */
function aims(size: number, { x, y }: Point, reach: number): Point[] {
  const perSide = Math.ceil((2 * reach) / SURE_SIGHT);
  const onMap = (at: number): number => Math.min(Math.max(at, 0), size - 1);
  return Array.from({ length: perSide }, (_, step) => {
    const across = Math.round((2 * reach * step) / perSide) - reach;
    return [
      { x: x + across, y: y - reach },
      { x: x + reach, y: y + across },
      { x: x - across, y: y + reach },
      { x: x - reach, y: y - across },
    ];
  })
    .flat()
    .map((aim) => ({ x: onMap(aim.x), y: onMap(aim.y) }));
}

/** How many of the points are in sight of the line from the origin to `end`. */
function countInSight(points: readonly Point[], end: Point): number {
  const squaredLength = end.x * end.x + end.y * end.y;
  let count = 0;
  for (const { x, y } of points) {
    const share = Math.min(Math.max((x * end.x + y * end.y) / squaredLength, 0), 1);
    const dx = x - end.x * share;
    const dy = y - end.y * share;
    if (dx * dx + dy * dy <= SURE_SIGHT * SURE_SIGHT) count++;
  }
  return count;
}
