import { seconds } from '../time.ts';
import type { BuildingKind } from './buildings.ts';
import type { Amounts } from './items.ts';
import type { RecipeId } from './recipes.ts';
import type { UnitKind } from './units.ts';

/** Each comes after those that it needs. */
export const STUDY_IDS = [
  'sample',
  'gearing',
  'haulage',
  'longFlight',
  'munitions',
  'fortification',
  'lightFrames',
  'copperwork',
  'drivetrains',
  'baffles',
  'circuitry',
  'hardenedPoints',
  'fastHaulage',
  'farFlight',
] as const;
export type StudyId = (typeof STUDY_IDS)[number];

export interface Study {
  readonly name: string;
  readonly needs: readonly StudyId[];
  readonly at: 'ship' | 'lab';
  /** It is done in `chunks` equal parts, each of which takes this and `ticks`. */
  readonly chunk: Amounts;
  readonly chunks: number;
  readonly ticks: number;
  readonly tier?: number;
  readonly buildings?: readonly BuildingKind[];
  readonly recipes?: readonly RecipeId[];
  readonly units?: readonly UnitKind[];
  /** A unit's new ticks a tile. */
  readonly pace?: Readonly<Partial<Record<UnitKind, number>>>;
  readonly scoutReach?: number;
  /** What the damage of every weapon, and the noise of everything, is multiplied by. */
  readonly weapons?: number;
  readonly noise?: number;
}

const IN_LAB = { at: 'lab', ticks: seconds(5) } as const;

export const STUDIES: Readonly<Record<StudyId, Study>> = {
  sample: {
    name: 'The Evolite sample',
    needs: [],
    at: 'ship',
    chunk: { evolite: 1 },
    chunks: 5,
    ticks: seconds(4),
    tier: 1,
    buildings: ['drill', 'refinery', 'fabricator', 'lab'],
    recipes: ['drillBasalite', 'drillColite', 'drillFerrite', 'drillCuprite', 'iron', 'bolts'],
  },
  gearing: {
    ...IN_LAB,
    name: 'Gearing',
    needs: ['sample'],
    chunk: { iron: 2, bolts: 3 },
    chunks: 8,
    recipes: ['gears'],
  },
  haulage: {
    ...IN_LAB,
    name: 'Haulage',
    needs: ['gearing'],
    chunk: { gears: 2, bolts: 5 },
    chunks: 12,
    buildings: ['outpost'],
    units: ['truck'],
  },
  longFlight: {
    ...IN_LAB,
    name: 'Long flight',
    needs: ['sample'],
    chunk: { colite: 3, bolts: 4 },
    chunks: 10,
    scoutReach: 120,
  },
  munitions: {
    ...IN_LAB,
    name: 'Munitions',
    needs: ['sample'],
    chunk: { colite: 2, iron: 3 },
    chunks: 10,
    recipes: ['magazine'],
    buildings: ['gunTurret'],
  },
  fortification: {
    ...IN_LAB,
    name: 'Fortification',
    needs: ['munitions'],
    chunk: { basalite: 6, iron: 2, bolts: 3 },
    chunks: 10,
    buildings: ['watchtower', 'reinforcedWall', 'gate'],
  },
  baffles: {
    ...IN_LAB,
    name: 'Baffles',
    needs: ['gearing', 'copperwork'],
    chunk: { copper: 2, gears: 1, bolts: 4 },
    chunks: 24,
    noise: 0.75,
  },
  hardenedPoints: {
    ...IN_LAB,
    name: 'Hardened points',
    needs: ['munitions', 'copperwork'],
    chunk: { copper: 3, magazine: 1 },
    chunks: 12,
    weapons: 1.4,
  },
  lightFrames: {
    ...IN_LAB,
    name: 'Light frames',
    needs: ['gearing'],
    chunk: { iron: 2, gears: 1 },
    chunks: 20,
    pace: { crew: 3 },
  },
  copperwork: {
    ...IN_LAB,
    name: 'Copperwork',
    needs: ['longFlight'],
    chunk: { cuprite: 5, iron: 1 },
    chunks: 10,
    recipes: ['copper', 'wire'],
  },
  drivetrains: {
    ...IN_LAB,
    name: 'Drivetrains',
    needs: ['haulage'],
    chunk: { gears: 3, bolts: 7 },
    chunks: 20,
    pace: { harvester: 7 },
  },
  circuitry: {
    ...IN_LAB,
    name: 'Circuitry',
    needs: ['copperwork'],
    chunk: { copper: 2, wire: 7 },
    chunks: 15,
    recipes: ['circuits'],
  },
  fastHaulage: {
    ...IN_LAB,
    name: 'Fast haulage',
    needs: ['haulage', 'circuitry'],
    chunk: { gears: 3, circuits: 1 },
    chunks: 24,
    pace: { truck: 3 },
  },
  farFlight: {
    ...IN_LAB,
    name: 'Far flight',
    needs: ['circuitry'],
    chunk: { wire: 4, circuits: 2 },
    chunks: 20,
    scoutReach: 180,
  },
};
