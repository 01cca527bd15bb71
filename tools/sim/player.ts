import type { Replica } from '../../src/client/replica.ts';
import type { Command } from '../../src/rules/commands.ts';
import type { Setup } from '../../src/rules/setup.ts';

/** Looks at the player's copy of the world, and says what to do. */
export type Player = (seen: Replica) => Command[];

export interface Script {
  readonly setup: (seed: number) => Setup;
  /** How long it plays unless told otherwise. */
  readonly ticks: number;
  readonly player: () => Player;
}
