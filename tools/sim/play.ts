import { Replica } from '../../src/client/replica.ts';
import { REFUSALS } from '../../src/rules/refusals.ts';
import { TICKS_PER_SECOND } from '../../src/rules/time.ts';
import { type Counts, countsOf } from '../../src/sim/counts.ts';
import type { Game } from '../../src/sim/game.ts';
import { Progress } from '../../src/sim/progress/progress.ts';
import { crowdedHour } from './crowded-hour.ts';
import { opening } from './opening.ts';
import type { Player, Script } from './player.ts';

export const SCRIPTS = {
  opening,
  'crowded-hour': crowdedHour(false),
  'crowded-hour-tidy': crowdedHour(true),
} satisfies Record<string, Script>;

export interface Timing {
  readonly mean: number;
  readonly p99: number;
  readonly max: number;
}

export interface Report {
  readonly tick: number;
  readonly hash: string;
  readonly tickMs: Timing;
  readonly milestones: Readonly<Partial<Record<string, number>>>;
  readonly counts: Counts;
}

/** Plays on, with the player looking once a second. Returns each tick's time in milliseconds. */
export function play(game: Game, ticks: number, player?: Player): Float64Array {
  const seat = player && { player, viewer: game.view(), seen: new Replica(game.board.size) };
  const times = new Float64Array(ticks);
  for (let played = 0; played < ticks; played++) {
    if (seat && game.tick % TICKS_PER_SECOND === 0) {
      seat.seen.apply(seat.viewer.update());
      for (const command of seat.player(seat.seen)) {
        const refusal = game.apply(command);
        if (refusal) throw new Error(`${JSON.stringify(command)}: ${REFUSALS[refusal]}`);
      }
    }
    const start = performance.now();
    game.step();
    times[played] = performance.now() - start;
  }
  return times;
}

export function summarise(times: Float64Array): Timing {
  const sorted = times.toSorted();
  const round = (ms = 0): number => Number(ms.toFixed(4));
  return {
    mean: round(times.reduce((sum, ms) => sum + ms, 0) / Math.max(times.length, 1)),
    p99: round(sorted[Math.floor(sorted.length * 0.99)]),
    max: round(sorted.at(-1)),
  };
}

export function report(game: Game, times: Float64Array): Report {
  const { tick, world } = game;
  const { milestones } = world.read(Progress);
  return { tick, hash: game.hash(), tickMs: summarise(times), milestones, counts: countsOf(world) };
}
