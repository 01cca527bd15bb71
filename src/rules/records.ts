import * as v from 'valibot';
import { CREATURE_KINDS, HIVES, ROUSED } from './content/creatures.ts';
import { MAX_SCOUT_TRIPS, UNITS } from './content/units.ts';
import * as field from './fields.ts';

// The components that the page is shown, each as its schema and its type.
// Nested values are replaced and never edited, so a view can share them with the sim.

/** Work that runs from one tick to another. The page draws the progress in between. */
export const span = v.object({ start: field.tick, end: field.tick });
export type Span = Readonly<v.InferOutput<typeof span>>;

/** A building, a wall, or a plan for one. Foundation has a site only while it has a job. */
export const site = v.object({
  ...field.placement.entries,
  planned: v.boolean(),
  /** A ruin counts as planned, and has a job only once its rebuilding is ordered. */
  ruined: v.boolean(),
});
export type Site = Readonly<v.InferOutput<typeof site>>;

/** Crew work on a site: building it if it is planned, or else repairing or demolishing it. */
export const job = v.object({
  /** Its place in the queue, lowest first. */
  order: field.count,
  /** Above zero after Build next, highest first. */
  rank: field.count,
  crew: v.nullable(field.entity),
  /** What earlier trips brought, for a cost too large for one. */
  delivered: field.amounts,
  /** The home that those trips came from, which gets them back on a cancel. */
  payer: v.nullable(field.entity),
  work: v.nullable(span),
  repair: v.boolean(),
});
export type Job = Readonly<v.InferOutput<typeof job>>;

const stack = v.object({ item: field.itemKind, count: field.between(1, 1000), born: field.tick });
export type Stack = Readonly<v.InferOutput<typeof stack>>;

/** Stock in a building or a vehicle, oldest stack first. Refunds can leave more stacks than slots. */
export const storage = v.object({
  slots: field.between(1, 1000),
  stacks: field.listOf(stack, 1_000_000),
  /** The items it accepts; null accepts all. */
  filter: field.filter,
});
export type Storage = Readonly<v.InferOutput<typeof storage>>;

/** The recipe that the player chose for a machine, or for the plan of one. */
export const setting = v.object({ recipe: field.recipeId });
export type Setting = Readonly<v.InferOutput<typeof setting>>;

/** What one cargo slot takes on at one end, and how much of it to leave there. */
const cargoRule = v.nullable(v.object({ item: field.itemKind, keep: field.between(0, 1_000_000) }));
export type CargoRule = Readonly<v.InferOutput<typeof cargoRule>>;

export const route = v.object({
  type: v.literal('route'),
  from: field.entity,
  to: field.entity,
  /** For each cargo slot, what it carries out to `to` and back to `from`. */
  slots: field.listOf(v.object({ out: cargoRule, back: cargoRule }), UNITS.truck.cargoSlots),
});
export type Route = Readonly<v.InferOutput<typeof route>>;

/** A Truck's recent deliveries, since it was given its route. */
export const haulage = v.object({
  since: field.tick,
  deliveries: field.listOf(
    v.object({ tick: field.tick, item: field.itemKind, count: field.count }),
    1000,
  ),
});
export type Haulage = Readonly<v.InferOutput<typeof haulage>>;

/** The missions that an order names just as they are kept. */
export const plainMissions = [
  v.object({ type: v.literal('gather'), tile: field.tile }),
  v.object({ type: v.literal('explore') }),
  /** Ordered again each time the finger reaches another tile. */
  v.object({ type: v.literal('fly'), tile: field.tile }),
  v.object({ type: v.literal('guard'), tile: field.tile }),
  v.object({ type: v.literal('patrol'), from: field.tile, to: field.tile }),
  /** Names the hive's own tile. */
  v.object({ type: v.literal('attack'), tile: field.tile }),
  route,
] as const;

export const mission = v.variant('type', [
  ...plainMissions,
  /** The first trip stays in the list until the Scout turns for home. */
  v.object({ type: v.literal('scout'), trips: field.listOf(field.tile, MAX_SCOUT_TRIPS) }),
]);
export type Mission = Readonly<v.InferOutput<typeof mission>>;

/** A unit slot. It is empty while `kind` is null, and takes a mission before its unit is made. */
const berth = v.object({
  kind: v.nullable(field.unitKind),
  unit: v.nullable(field.entity),
  mission: v.nullable(mission),
  making: v.nullable(span),
  /** Its unit is coming home to be taken apart. */
  clearing: v.boolean(),
});
export type Berth = Readonly<v.InferOutput<typeof berth>>;

export const home = v.object({ berths: field.listOf(berth, 16) });
export type Home = Readonly<v.InferOutput<typeof home>>;

export const unit = v.object({ kind: field.unitKind, home: field.entity, berth: field.berthIndex });
export type Unit = Readonly<v.InferOutput<typeof unit>>;

/**
 * How a unit moves until further notice: at an even pace from the first corner at `start` to the
 * last at `end`, in straight lines. With one corner it stands there.
 */
export const motion = v.object({
  path: v.pipe(
    field.listOf(field.tile, 1_000_000),
    v.check((path) => path.length > 0, 'a path needs a tile'),
  ),
  ...span.entries,
  inside: v.boolean(),
  held: v.nullable(v.picklist(['traffic', 'noPath'])),
});
export type Motion = Readonly<v.InferOutput<typeof motion>>;

const ACTIVITIES = [
  'idle',
  'returning',
  'drivingToOre',
  'queueing',
  'mining',
  'unloading',
  /** For a Harvester, `item` is the oldest stack in its home, which has nowhere to go. */
  'waitingForRoom',
  'atLimit',
  'hauling',
  'waitingForTurn',
  'waitingForStock',
  /** An end of its route has been demolished. */
  'routeBroken',
  'loading',
  'flyingToJob',
  'building',
  'demolishing',
  'scouting',
  'following',
  'recharging',
  'nothingToExplore',
  'marching',
  'guarding',
  'patrolling',
  'fighting',
  'repairing',
  'fleeing',
  'mending',
  /** Its home is a ruin. */
  'stranded',
] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** What a unit is doing, and to what. The page puts it into words. */
export const status = v.object({
  activity: v.picklist(ACTIVITIES),
  item: v.nullable(field.itemKind),
  building: v.nullable(field.buildingKind),
  progress: v.nullable(span),
});
export type Status = Readonly<v.InferOutput<typeof status>>;

/** The tile that a unit mines or guards, or is heading for to do so. */
export const claim = v.object({ tile: v.nullable(field.tile) });
export type Claim = Readonly<v.InferOutput<typeof claim>>;

export const base = v.object({
  /** Zero for bare foundation, which has no name until a building stands on it. */
  number: field.between(0, 1_000_000_000),
  /** Any one of its tiles. */
  anchor: field.tile,
});
export type Base = Readonly<v.InferOutput<typeof base>>;

/** The health that a building, a wall or a unit has lost. */
export const damage = v.object({ lost: field.between(1, 1_000_000), hitAt: field.tick });
export type Damage = Readonly<v.InferOutput<typeof damage>>;

/** Its machine loads it, from the ammunition of its base. */
export const turret = v.object({
  rounds: field.between(0, 1000),
  /** The creature that it is firing at. */
  target: v.nullable(field.entity),
  readyAt: field.tick,
});
export type Turret = Readonly<v.InferOutput<typeof turret>>;

export const hive = v.object({
  tile: field.tile,
  /** Its row in `HIVES`. */
  size: field.between(0, HIVES.length - 1),
  health: field.between(0, 1_000_000),
  /** At `ROUSED` it can gather a wave. */
  agitation: field.between(0, 2 * ROUSED),
});
export type Hive = Readonly<v.InferOutput<typeof hive>>;

/** The limits that the player has set on a base. Null is no limit, and the rest have the default. */
export const limits = v.object({ custom: v.record(field.itemKind, v.nullable(field.count)) });

export const research = v.object({
  done: field.studies,
  /** Only the first is worked on. */
  queue: field.studies,
  /** The chunks finished of each study that is begun. */
  chunks: v.record(field.studyId, field.count),
});
export type Research = Readonly<v.InferOutput<typeof research>>;

/** Something that happened. It drives the sim's progress, and the page's notices and effects. */
export const gameEvent = v.variant('type', [
  v.object({ type: v.literal('built'), site: field.entity, kind: field.buildingKind }),
  /** By a turret or a Sword Bot. */
  v.object({ type: v.literal('shot'), by: field.entity, tile: field.tile }),
  v.object({ type: v.literal('killed'), kind: v.picklist(CREATURE_KINDS), tile: field.tile }),
  v.object({ type: v.literal('hiveKilled'), size: field.count, tile: field.tile }),
  v.object({ type: v.literal('unitLost'), kind: field.unitKind, tile: field.tile }),
  v.object({ type: v.literal('waveOver'), losses: field.count }),
  v.object({
    type: v.picklist(['demolished', 'destroyed', 'repaired']),
    kind: field.buildingKind,
    tile: field.tile,
  }),
  v.object({ type: v.literal('discovered'), kind: field.buildingKind }),
  v.object({ type: v.literal('studied'), study: field.studyId }),
  v.object({
    type: v.picklist(['delivered', 'dropped']),
    building: field.entity,
    item: field.itemKind,
    count: field.count,
  }),
]);
