import { seconds } from '../time.ts';

export const DIFFICULTY_IDS = ['peaceful', 'normal', 'harsh', 'sandbox'] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

export interface Difficulty {
  readonly name: string;
  readonly summary: string;
  readonly hasHives: boolean;
  /** Everything is unlocked, free and built at once, and waves come only when called. */
  readonly isFree: boolean;
  /** How many times as fast hives are roused, and how many times as large their waves are. */
  readonly temper: number;
  /** From the opening of Tier 1 to the earliest wave, and from each wave to the next. */
  readonly grace: number;
  readonly respite: number;
}

const NORMAL: Difficulty = {
  name: 'Normal',
  summary: 'Noise calls the creatures',
  hasHives: true,
  isFree: false,
  temper: 1,
  grace: seconds(600),
  respite: seconds(180),
};

export const DIFFICULTIES: Readonly<Record<DifficultyId, Difficulty>> = {
  peaceful: { ...NORMAL, name: 'Peaceful', summary: 'No creatures', hasHives: false },
  normal: NORMAL,
  harsh: {
    ...NORMAL,
    name: 'Harsh',
    summary: 'Waves come sooner, oftener and larger',
    temper: 1.6,
    grace: seconds(420),
    respite: seconds(120),
  },
  sandbox: {
    ...NORMAL,
    name: 'Sandbox',
    summary: 'All is unlocked, free and built at once. Waves come when you call them',
    isFree: true,
    temper: 0,
  },
};
