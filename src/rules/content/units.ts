import { seconds } from '../time.ts';

export const UNIT_KINDS = ['harvester', 'crew', 'scout', 'swordBot', 'truck'] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

export type MissionType =
  | 'gather'
  | 'scout'
  | 'explore'
  | 'fly'
  | 'guard'
  | 'patrol'
  | 'attack'
  | 'route';

export interface UnitType {
  readonly name: string;
  readonly flies: boolean;
  /** Before any study. */
  readonly ticksPerTile: number;
  readonly vision: number;
  readonly cargoSlots: number;
  readonly makeTicks: number;
  readonly health: number;
  /** It flees home once it has lost more than this share of its health. */
  readonly fleesAfter: number;
  readonly noise: { readonly level: number; readonly while: 'mining' | 'moving' } | null;
  /** The missions it takes, the usual one first. Crews take none: they serve the build queue. */
  readonly missions: readonly MissionType[];
}

export const UNITS: Readonly<Record<UnitKind, UnitType>> = {
  harvester: {
    name: 'Harvester',
    flies: false,
    ticksPerTile: 10,
    vision: 6,
    cargoSlots: 1,
    makeTicks: seconds(15),
    health: 80,
    fleesAfter: 0,
    noise: { level: 2, while: 'mining' },
    missions: ['gather'],
  },
  crew: {
    name: 'Engineering Crew',
    flies: true,
    ticksPerTile: 5,
    vision: 6,
    cargoSlots: 2,
    makeTicks: seconds(15),
    health: 50,
    fleesAfter: 0,
    noise: null,
    missions: [],
  },
  scout: {
    name: 'Scout Drone',
    flies: true,
    ticksPerTile: 2,
    vision: 12,
    cargoSlots: 0,
    makeTicks: seconds(15),
    health: 30,
    fleesAfter: 0,
    noise: null,
    missions: ['scout', 'explore', 'fly'],
  },
  swordBot: {
    name: 'Sword Bot',
    flies: false,
    ticksPerTile: 4,
    vision: 10,
    cargoSlots: 0,
    makeTicks: seconds(22.5),
    health: 90,
    fleesAfter: 0.7,
    noise: null,
    missions: ['guard', 'patrol', 'attack'],
  },
  truck: {
    name: 'Truck',
    flies: false,
    ticksPerTile: 4,
    vision: 6,
    cargoSlots: 2,
    makeTicks: seconds(15),
    health: 100,
    fleesAfter: 0,
    noise: { level: 3, while: 'moving' },
    missions: ['route'],
  },
};

export const UNLOAD_TICKS = seconds(2.5);
/** Before any study. */
export const SCOUT_REACH = 75;
export const MAX_SCOUT_TRIPS = 5;
export const RECHARGE_TICKS_PER_100_TILES = seconds(2);
export const GUARD_SPREAD = 3;

/** A Sword Bot notices creatures within `notice` tiles, and chases none past `leash` from its post. */
export const SWORD = { damage: 8, ticks: seconds(0.8), notice: 7, leash: 9 } as const;
