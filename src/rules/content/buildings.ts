import { seconds } from '../time.ts';
import type { Amounts, ItemKind } from './items.ts';
import type { RecipeId } from './recipes.ts';
import type { UnitKind } from './units.ts';

export const BUILDING_KINDS = [
  'ship',
  'depot',
  'silo',
  'barracks',
  'foundation',
  'wall',
  'drill',
  'refinery',
  'fabricator',
  'lab',
  'outpost',
  'gunTurret',
  'watchtower',
  'reinforcedWall',
  'gate',
] as const;
export type BuildingKind = (typeof BUILDING_KINDS)[number];

/** What puts a building on the build bar. */
export type Discovery = 'start' | 'firstDepot' | 'storageShort' | 'outcropSeen' | 'study';

export interface Gun {
  /** One of these gives `rounds` shots, each of `damage`, `ticks` apart. */
  readonly ammo: ItemKind;
  readonly rounds: number;
  readonly damage: number;
  readonly ticks: number;
  /** In tiles, and at most 16. */
  readonly range: number;
}

export interface BuildingType {
  readonly name: string;
  readonly summary: string;
  /** A building blocks and joins a base, a wall only blocks, and foundation only joins. */
  readonly layer: 'building' | 'wall' | 'foundation';
  /** Its tiles, marked #, while it faces down. */
  readonly shape: readonly string[];
  readonly cost: Amounts;
  readonly buildTicks: number;
  readonly health: number;
  /** While it works. */
  readonly noise: number;
  readonly gun: Gun | null;
  /** The player's units drive through it. */
  readonly isGate: boolean;
  readonly storageSlots: number;
  readonly takesFilter: boolean;
  readonly vision: number;
  /** Harvesters and Trucks unload here. */
  readonly receives: boolean;
  readonly oneTruckAtATime: boolean;
  /** The first is its default. */
  readonly recipes: readonly RecipeId[];
  /** The work that one Colite gives, for a machine that burns it beside its recipe. */
  readonly fuelTicks: number;
  /** Which studies it works on. */
  readonly studies: 'ship' | 'lab' | null;
  /** The kinds that each unit slot accepts. */
  readonly berths: readonly (readonly UnitKind[])[];
  /** Null for what the player can neither place, turn nor demolish. */
  readonly discovery: Discovery | null;
}

const PLAIN = {
  layer: 'building',
  noise: 0,
  gun: null,
  isGate: false,
  storageSlots: 0,
  takesFilter: false,
  vision: 0,
  receives: false,
  oneTruckAtATime: false,
  recipes: [],
  fuelTicks: 0,
  studies: null,
  berths: [],
} as const;

function block(width: number, height: number): string[] {
  return Array.from({ length: height }, () => '#'.repeat(width));
}

const WORKERS: readonly UnitKind[] = ['harvester', 'crew', 'truck'];
const FIGHTERS: readonly UnitKind[] = ['swordBot'];

export const BUILDINGS: Readonly<Record<BuildingKind, BuildingType>> = {
  ship: {
    ...PLAIN,
    name: 'Crashed Ship',
    summary: 'Your way home',
    shape: block(4, 6),
    // To rebuild it from a ruin.
    cost: { basalite: 200 },
    buildTicks: seconds(30),
    health: 2000,
    storageSlots: 6,
    vision: 20,
    receives: true,
    studies: 'ship',
    berths: [['harvester'], ['crew'], ['scout']],
    discovery: null,
  },
  depot: {
    ...PLAIN,
    name: 'Depot',
    summary: 'A home for working units',
    shape: block(3, 3),
    cost: { basalite: 100 },
    buildTicks: seconds(15),
    health: 600,
    storageSlots: 6,
    vision: 20,
    receives: true,
    berths: [WORKERS, WORKERS, WORKERS],
    discovery: 'start',
  },
  silo: {
    ...PLAIN,
    name: 'Storage Silo',
    summary: 'Holds stock for its base',
    shape: block(2, 2),
    cost: { basalite: 67 },
    buildTicks: seconds(10),
    health: 400,
    storageSlots: 24,
    takesFilter: true,
    discovery: 'storageShort',
  },
  barracks: {
    ...PLAIN,
    name: 'Barracks',
    summary: 'A home for Sword Bots',
    shape: block(3, 3),
    cost: { basalite: 100 },
    buildTicks: seconds(15),
    health: 700,
    vision: 20,
    berths: [FIGHTERS, FIGHTERS, FIGHTERS, FIGHTERS],
    discovery: 'outcropSeen',
  },
  foundation: {
    ...PLAIN,
    name: 'Foundation',
    summary: 'Joins buildings into one base',
    layer: 'foundation',
    shape: block(1, 1),
    cost: { basalite: 10 },
    buildTicks: seconds(0.5),
    health: 60,
    discovery: 'firstDepot',
  },
  wall: {
    ...PLAIN,
    name: 'Stone Wall',
    summary: 'Stops whatever is on the ground',
    layer: 'wall',
    shape: block(1, 1),
    cost: { basalite: 3 },
    buildTicks: seconds(0.45),
    health: 200,
    discovery: 'outcropSeen',
  },
  drill: {
    ...PLAIN,
    name: 'Drill',
    summary: 'Mines the ore under it',
    shape: block(2, 2),
    cost: { basalite: 40, iron: 10 },
    buildTicks: seconds(7.5),
    health: 250,
    noise: 10,
    vision: 5,
    recipes: ['drillBasalite', 'drillColite', 'drillFerrite', 'drillCuprite'],
    discovery: 'study',
  },
  refinery: {
    ...PLAIN,
    name: 'Refinery',
    summary: 'Smelts ore into metal',
    shape: block(3, 2),
    cost: { basalite: 80 },
    buildTicks: seconds(12),
    health: 350,
    noise: 4,
    vision: 5,
    recipes: ['iron', 'copper'],
    discovery: 'study',
  },
  fabricator: {
    ...PLAIN,
    name: 'Fabricator',
    summary: 'Makes parts from metal',
    shape: ['###', '.#.'],
    cost: { basalite: 45, iron: 20 },
    buildTicks: seconds(9.75),
    health: 250,
    noise: 3,
    vision: 5,
    recipes: ['bolts', 'gears', 'magazine', 'wire', 'circuits'],
    fuelTicks: seconds(20),
    discovery: 'study',
  },
  lab: {
    ...PLAIN,
    name: 'Lab',
    summary: 'Works through your studies',
    shape: block(3, 3),
    cost: { basalite: 90, iron: 25, bolts: 30 },
    buildTicks: seconds(21.75),
    health: 350,
    noise: 1,
    vision: 5,
    studies: 'lab',
    discovery: 'study',
  },
  outpost: {
    ...PLAIN,
    name: 'Outpost',
    summary: 'A stop for Trucks, one at a time',
    shape: block(2, 2),
    cost: { basalite: 40, bolts: 12 },
    buildTicks: seconds(7.8),
    health: 300,
    storageSlots: 6,
    vision: 10,
    receives: true,
    oneTruckAtATime: true,
    discovery: 'study',
  },
  gunTurret: {
    ...PLAIN,
    name: 'Gun Turret',
    summary: 'Fires Magazines at creatures',
    shape: block(2, 2),
    cost: { basalite: 30, iron: 20, bolts: 20 },
    buildTicks: seconds(10.5),
    health: 400,
    noise: 8,
    vision: 13,
    gun: { ammo: 'magazine', rounds: 25, damage: 10, ticks: seconds(0.3), range: 11 },
    discovery: 'study',
  },
  watchtower: {
    ...PLAIN,
    name: 'Watchtower',
    summary: 'Sees far, and makes no noise',
    shape: block(1, 1),
    cost: { basalite: 15, iron: 10 },
    buildTicks: seconds(3.75),
    health: 150,
    vision: 30,
    discovery: 'study',
  },
  reinforcedWall: {
    ...PLAIN,
    name: 'Reinforced Wall',
    summary: 'Three times as strong as stone',
    layer: 'wall',
    shape: block(1, 1),
    cost: { basalite: 4, iron: 2 },
    buildTicks: seconds(0.9),
    health: 600,
    discovery: 'study',
  },
  gate: {
    ...PLAIN,
    name: 'Gate',
    summary: 'A wall that lets only your units through',
    layer: 'wall',
    shape: block(1, 1),
    cost: { basalite: 6, iron: 6 },
    buildTicks: seconds(1.8),
    health: 500,
    isGate: true,
    discovery: 'study',
  },
};
