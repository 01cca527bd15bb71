import type { DifficultyId } from './content/difficulties.ts';
import type { MapSize } from './geometry.ts';

/** What a new game is made from. The opening map fixes the patches near the ship. */
export interface Setup {
  /** A whole number from 0 to 2^32 - 1. */
  readonly seed: number;
  readonly size: MapSize;
  readonly opening: boolean;
  readonly difficulty: DifficultyId;
}

export const OPENING: Setup = { seed: 1, size: 640, opening: true, difficulty: 'normal' };
