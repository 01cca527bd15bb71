import type { Command } from './commands.ts';
import type { Refusal } from './refusals.ts';
import type { Watch, WorldUpdate } from './view.ts';

export const SPEEDS = [1, 2, 4, 8, 16] as const;
export type Speed = (typeof SPEEDS)[number];

export interface Answer {
  readonly sequence: number;
  /** Null when the command was accepted. */
  readonly refusal: Refusal | null;
}

export interface Update {
  readonly world: WorldUpdate;
  /** Each answer travels with the first update that shows its command's effect. */
  readonly answers: readonly Answer[];
  readonly paused: boolean;
  readonly speed: Speed;
}

/** One running game, as the page sees it. Whether a worker or a server is behind it is hidden. */
export interface GameLink {
  /** Starts the updates, with a full one. The next is sent once `receive` has returned. */
  subscribe(receive: (update: Update) => void): void;
  /** Returns the sequence number that the answer will carry. */
  send(command: Command): number;
  setPaused(paused: boolean): void;
  /** Plays one tick of a paused game. */
  step(): void;
  setSpeed(speed: Speed): void;
  watch(watch: Watch): void;
}
