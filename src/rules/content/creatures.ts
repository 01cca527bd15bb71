import { seconds } from '../time.ts';

export const CREATURE_KINDS = ['skitter', 'brute', 'spitter', 'gnawer'] as const;
export type CreatureKind = (typeof CREATURE_KINDS)[number];

export interface CreatureType {
  readonly name: string;
  readonly summary: string;
  readonly health: number;
  readonly ticksPerTile: number;
  /** For each bite, of which there is one a second. */
  readonly damage: number;
  /** How many times that it does to a wall. */
  readonly againstWalls: number;
  /** In tiles. Above 1, it attacks over whatever is between. */
  readonly range: number;
  readonly eatsFoundation: boolean;
  /** Its weight in a wave, and the share of a wave's weight that its kind takes. */
  readonly points: number;
  readonly share: number;
  /** It joins waves once this much noise has been made in all, counted each second. */
  readonly afterNoise: number;
}

const PLAIN = { againstWalls: 1, range: 1, eatsFoundation: false } as const;

/** Skitters come first, since they make up whatever the others leave of a wave. */
export const CREATURES: Readonly<Record<CreatureKind, CreatureType>> = {
  skitter: {
    ...PLAIN,
    name: 'Skitter',
    summary: 'Fast, weak and many',
    health: 20,
    ticksPerTile: 3,
    damage: 4,
    points: 1,
    share: 0,
    afterNoise: 0,
  },
  brute: {
    ...PLAIN,
    name: 'Brute',
    summary: 'Slow, and breaks walls',
    health: 180,
    ticksPerTile: 8,
    damage: 14,
    againstWalls: 3,
    points: 8,
    share: 0.35,
    afterNoise: 40_000,
  },
  spitter: {
    ...PLAIN,
    name: 'Spitter',
    summary: 'Attacks over walls',
    health: 40,
    ticksPerTile: 5,
    damage: 7,
    range: 4,
    points: 4,
    share: 0.2,
    afterNoise: 400_000,
  },
  gnawer: {
    ...PLAIN,
    name: 'Gnawer',
    summary: 'Eats foundation, and so splits a thin base',
    health: 60,
    ticksPerTile: 5,
    damage: 10,
    eatsFoundation: true,
    points: 4,
    share: 0.15,
    afterNoise: 400_000,
  },
};

export const BITE_TICKS = seconds(1);
export const WARNING_TICKS = seconds(30);

/** By size. The first is the nest, which guards its outcrop and sends no waves. */
export const HIVES = [
  { name: 'Nest', health: 200, guards: 4 },
  { name: 'Small hive', health: 900, guards: 14 },
  { name: 'Hive', health: 2000, guards: 26 },
  { name: 'Great hive', health: 4500, guards: 45 },
] as const;

/** The agitation at which a hive gathers a wave. */
export const ROUSED = 100_000;
