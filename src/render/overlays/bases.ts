import type { BaseView } from '../../client/directory.ts';
import type { Game } from '../../client/game.ts';
import { squaresUnder } from '../../client/space.ts';
import { baseName, UNNAMED_BASE } from '../../rules/base-name.ts';
import type { Rect } from '../../rules/geometry.ts';
import { LOOK } from '../look/look.ts';
import type { Overlay } from './overlay.ts';

/** From far out, tiles are sampled this many pixels apart, so the work is bounded by the screen. */
const FINEST_PIXELS = 3;

/** Each base's tiles in view, as runs along a row. */
function runsInView({ world, camera }: Game): Map<BaseView, Rect[]> {
  const { board, directory } = world;
  const step = Math.ceil(FINEST_PIXELS / camera.shot.scale);
  const squares = squaresUnder(camera.view, step);
  const [left, top] = [Math.max(0, squares.x * step), Math.max(0, squares.y * step)];
  const right = Math.min(board.size, (squares.x + squares.width) * step);
  const bottom = Math.min(board.size, (squares.y + squares.height) * step);
  const runs = new Map<BaseView, Rect[]>();
  for (let y = top; y < bottom; y += step) {
    for (let x = left, end = left; x < right; x = end) {
      const id = board.baseAt(y * board.size + x);
      while (end < right && board.baseAt(y * board.size + end) === id) end += step;
      const base = directory.bases.get(id);
      if (!base) continue;
      const own = runs.get(base) ?? [];
      own.push({ x, y, width: end - x, height: step });
      runs.set(base, own);
    }
  }
  return runs;
}

function tintOf({ base }: BaseView): string {
  const tint = LOOK.baseTints[(base.number - 1) % LOOK.baseTints.length];
  return tint ?? LOOK.tones.off;
}

export const BASES: Overlay = {
  name: 'Bases',

  draw(sketch, game) {
    for (const [base, runs] of runsInView(game)) {
      for (const run of runs) sketch.fill(run, { tint: tintOf(base), alpha: 0.55 });
    }
  },

  legend(game) {
    const named = [...runsInView(game).keys()].filter(({ base }) => base.number !== UNNAMED_BASE);
    if (named.length === 0) return [{ text: 'No bases in view' }];
    return named
      .toSorted((a, b) => a.base.number - b.base.number)
      .map((view) => ({ text: baseName(view.base.number), mark: tintOf(view) }));
  },
};
