import { seconds } from '../time.ts';
import type { Amounts } from './items.ts';
import type { UnitKind } from './units.ts';

export const BUILDING_KINDS = ['ship', 'depot', 'silo', 'barracks', 'foundation', 'wall'] as const;
export type BuildingKind = (typeof BUILDING_KINDS)[number];

/** What puts a building on the build bar. */
export type Discovery = 'start' | 'firstDepot' | 'storageShort' | 'outcropSeen';

export interface BuildingType {
  readonly name: string;
  readonly summary: string;
  /** A building blocks and joins a base, a wall only blocks, and foundation only joins. */
  readonly layer: 'building' | 'wall' | 'foundation';
  /** Its width and height while it faces down. */
  readonly front: number;
  readonly depth: number;
  readonly cost: Amounts;
  readonly buildTicks: number;
  readonly storageSlots: number;
  readonly takesFilter: boolean;
  readonly vision: number;
  /** The kinds that each unit slot accepts. A building with any has an entrance and a facing. */
  readonly berths: readonly (readonly UnitKind[])[];
  /** Null for what the player can neither place, turn nor demolish. */
  readonly discovery: Discovery | null;
}

const PLAIN = {
  layer: 'building',
  storageSlots: 0,
  takesFilter: false,
  vision: 0,
  berths: [],
} as const;

const WORKERS: readonly UnitKind[] = ['harvester', 'crew'];
const FIGHTERS: readonly UnitKind[] = ['swordBot'];

export const BUILDINGS: Readonly<Record<BuildingKind, BuildingType>> = {
  ship: {
    ...PLAIN,
    name: 'Crashed Ship',
    summary: 'Your way home',
    front: 4,
    depth: 6,
    cost: {},
    buildTicks: 0,
    storageSlots: 6,
    vision: 20,
    berths: [['harvester'], ['crew'], ['scout']],
    discovery: null,
  },
  depot: {
    ...PLAIN,
    name: 'Depot',
    summary: 'A home for Harvesters and crews',
    front: 3,
    depth: 3,
    cost: { basalite: 100 },
    buildTicks: seconds(15),
    storageSlots: 6,
    vision: 20,
    berths: [WORKERS, WORKERS, WORKERS],
    discovery: 'start',
  },
  silo: {
    ...PLAIN,
    name: 'Storage Silo',
    summary: 'Holds stock for its base',
    front: 2,
    depth: 2,
    cost: { basalite: 67 },
    buildTicks: seconds(10),
    storageSlots: 24,
    takesFilter: true,
    discovery: 'storageShort',
  },
  barracks: {
    ...PLAIN,
    name: 'Barracks',
    summary: 'A home for Sword Bots',
    front: 3,
    depth: 3,
    cost: { basalite: 100 },
    buildTicks: seconds(15),
    vision: 20,
    berths: [FIGHTERS, FIGHTERS, FIGHTERS, FIGHTERS],
    discovery: 'outcropSeen',
  },
  foundation: {
    ...PLAIN,
    name: 'Foundation',
    summary: 'Joins buildings into one base',
    layer: 'foundation',
    front: 1,
    depth: 1,
    cost: { basalite: 10 },
    buildTicks: seconds(0.5),
    discovery: 'firstDepot',
  },
  wall: {
    ...PLAIN,
    name: 'Stone Wall',
    summary: 'Stops whatever is on the ground',
    layer: 'wall',
    front: 1,
    depth: 1,
    cost: { basalite: 3 },
    buildTicks: seconds(0.45),
    discovery: 'outcropSeen',
  },
};
