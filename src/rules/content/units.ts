import { seconds } from '../time.ts';

export const UNIT_KINDS = ['harvester', 'crew', 'scout', 'swordBot', 'truck'] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

export type MissionType = 'gather' | 'scout' | 'explore' | 'fly' | 'guard' | 'patrol' | 'route';

export interface UnitType {
  readonly name: string;
  readonly flies: boolean;
  /** Before any study. */
  readonly ticksPerTile: number;
  readonly vision: number;
  readonly cargoSlots: number;
  readonly makeTicks: number;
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
    missions: ['gather'],
  },
  crew: {
    name: 'Engineering Crew',
    flies: true,
    ticksPerTile: 5,
    vision: 6,
    cargoSlots: 2,
    makeTicks: seconds(15),
    missions: [],
  },
  scout: {
    name: 'Scout Drone',
    flies: true,
    ticksPerTile: 2,
    vision: 12,
    cargoSlots: 0,
    makeTicks: seconds(15),
    missions: ['scout', 'explore', 'fly'],
  },
  swordBot: {
    name: 'Sword Bot',
    flies: false,
    ticksPerTile: 4,
    vision: 10,
    cargoSlots: 0,
    makeTicks: seconds(22.5),
    missions: ['guard', 'patrol'],
  },
  truck: {
    name: 'Truck',
    flies: false,
    ticksPerTile: 4,
    vision: 6,
    cargoSlots: 2,
    makeTicks: seconds(15),
    missions: ['route'],
  },
};

export const UNLOAD_TICKS = seconds(2.5);
/** Before any study. */
export const SCOUT_REACH = 75;
export const MAX_SCOUT_TRIPS = 5;
export const RECHARGE_TICKS_PER_100_TILES = seconds(2);
export const GUARD_SPREAD = 3;
