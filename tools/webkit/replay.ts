import type { Command } from '../../src/rules/commands.ts';
import type { Setup } from '../../src/rules/setup.ts';
import { seconds } from '../../src/rules/time.ts';
import { Game } from '../../src/sim/game.ts';

// Both engines run this file, so it may use only what the `jsc` shell has.

export interface Recording {
  readonly setup: Setup;
  readonly ticks: number;
  /** By the tick that they come before. */
  readonly commands: Partial<Record<number, readonly Command[]>>;
}

export interface Replayed {
  /** By tick, so that a failure shows when the engines parted. */
  readonly hashes: Record<number, string>;
  readonly msPerTick: number;
}

const HASH_EVERY = seconds(300);

export function replay({ setup, ticks, commands }: Recording): Replayed {
  const game = Game.create(setup);
  const hashes = { [game.tick]: game.hash() };
  let spent = 0;
  while (game.tick < ticks) {
    const until = Math.min(game.tick + HASH_EVERY, ticks);
    // One tick is too short for JavaScriptCore's clock, so whole stretches are timed.
    const start = performance.now();
    while (game.tick < until) {
      for (const command of commands[game.tick] ?? []) game.apply(command);
      game.step();
    }
    spent += performance.now() - start;
    hashes[game.tick] = game.hash();
  }
  return { hashes, msPerTick: spent / ticks };
}
