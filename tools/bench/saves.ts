import { seconds } from '../../src/rules/time.ts';
import { Game } from '../../src/sim/game.ts';
import { FORMAT_VERSION } from '../../src/sim/snapshot/migrations.ts';
import { crowdedHour } from '../sim/crowded-hour.ts';
import { play } from '../sim/play.ts';
import { factory } from './machines.ts';

const ROUNDS = 7;
/** About what a phone shows. */
const SCREEN = { width: 20, height: 40 };

/** What the worker does besides ticking, on a crowded base and on a vast one. */
export function benchSaves(): void {
  const script = crowdedHour(false);
  const crowded = Game.create(script.setup(1));
  play(crowded, seconds(1200), script.player());
  time('twenty crowded minutes', crowded, crowded.board.size / 2 - 10);
  time('20,000 running machines', factory(), 0);
}

function time(name: string, game: Game, corner: number): void {
  const json = game.snapshot();
  const snapshot = median(
    () => play(game, seconds(10)),
    () => game.snapshot(),
  );
  const load = median(
    () => {},
    () => Game.load(FORMAT_VERSION, JSON.parse(json)),
  );
  const viewer = game.view();
  viewer.watch({ area: { x: corner, y: corner, ...SCREEN }, open: null });
  viewer.update();
  const update = median(
    () => play(game, 1),
    () => structuredClone(viewer.update()),
  );
  const size = `${(json.length / 1e6).toFixed(2)} MB`;
  console.log(
    `${name}, ${size}: snapshot after 10 s ${snapshot}, load ${load}, one tick's update ${update}`,
  );
}

function median(prepare: () => unknown, act: () => unknown): string {
  const times = Array.from({ length: ROUNDS }, () => {
    prepare();
    const start = performance.now();
    act();
    return performance.now() - start;
  });
  return `${times.toSorted((a, b) => a - b)[ROUNDS >> 1]?.toPrecision(3)} ms`;
}
