import type { InferOutput } from 'valibot';
import type { BuildingKind } from './content/buildings.ts';
import type { CreatureKind } from './content/creatures.ts';
import type { DifficultyId } from './content/difficulties.ts';
import type { Amounts, ItemKind } from './content/items.ts';
import type { WorkRecord } from './efficiency.ts';
import type { Point, Rect } from './geometry.ts';
import type { Need, Task } from './machines.ts';
import type { NoiseSource } from './noise.ts';
import type {
  Base,
  Claim,
  gameEvent,
  Damage,
  Haulage,
  Hive,
  Turret,
  limits,
  Research,
  Setting,
  Home,
  Job,
  Motion,
  Site,
  Status,
  Storage,
  Unit,
} from './records.ts';

export interface BaseStock {
  /** Storage and output buffers. What sits in input buffers is spoken for. */
  readonly totals: Amounts;
  /** The limit in force on each item that has one. None has before Tier 1. */
  readonly limits: Amounts;
  readonly buildings: number;
  readonly slots: number;
  readonly usedSlots: number;
  /** It can spend, but accepts nothing. */
  readonly overCapacity: boolean;
}

/** A machine, a Lab or the ship at its task. With `ticks` zero it has none. */
export interface MachineView extends WorkRecord, Omit<Task, 'inputs'> {
  /** A craft keeps its inputs until it ends. */
  readonly inputs: readonly (Need & { readonly have: number })[];
  readonly output: number;
  /** It is ready to start, and an input is missing. */
  readonly waiting: boolean;
  readonly blocked: boolean;
  readonly off: boolean;
  readonly damaged: boolean;
  /** A turret that has all the rounds that it wants. */
  readonly sated: boolean;
}

/** It goes from one tile to the next between `start` and `end`, or stays and bites. */
export interface CreatureView {
  readonly kind: CreatureKind;
  readonly health: number;
  readonly from: number;
  readonly tile: number;
  readonly start: number;
  readonly end: number;
  readonly biting: number | null;
}

/** A wave, or a hive's guards that have bitten something. Each is the one cause of its alerts. */
export interface WaveView {
  readonly id: number;
  readonly isGuard: boolean;
  readonly state: 'gathering' | 'attacking' | 'returning';
  readonly leavesAt: number;
  /** The direction that it comes from, with each of x and y -1, 0 or 1. */
  readonly from: Point;
  /** How many creatures it has, or is gathering. */
  readonly size: number;
  /** Tiles along the explored parts of its route, and the tile that it is making for. */
  readonly dots: readonly number[];
  readonly target: number;
  /** Where it first bit. */
  readonly struck: number | null;
  /** How many things it has destroyed, and where the last was. */
  readonly losses: number;
  readonly lossAt: number | null;
  /** It has cut a base roughly in half. */
  readonly severed: boolean;
}

export interface ThreatView {
  readonly difficulty: DifficultyId;
  readonly waves: readonly WaveView[];
  /** The ship and every Depot are ruins. Snapshots from before `attackBegan` are the way back. */
  readonly defeat: { readonly attackBegan: number } | null;
}

/** An item's history in equal steps of `ticks`, oldest first, up to the last whole step. */
export interface Graph {
  readonly ticks: number;
  /** The tick at which the first step begins. */
  readonly start: number;
  /** Items a minute. */
  readonly made: readonly number[];
  readonly used: readonly number[];
  /** At the end of each step. */
  readonly total: readonly number[];
}

/** One item on one base. Every rate is in items a minute. */
export interface ItemReport {
  readonly item: ItemKind;
  /** All that came in over the last minute: made, mined or hauled. */
  readonly made: number;
  /** All that went out: to machines, crews and Trucks. */
  readonly used: number;
  /** What its machines would use at full speed, less those that are off or blocked. */
  readonly wanted: number;
  /** What those machines did use. */
  readonly fed: number;
  /** What its producers would make at full speed, less those that are off. */
  readonly capacity: number;
  /** How many machines have lately had to wait for it. */
  readonly starved: number;
  /** How many of its producers have nowhere to put it. */
  readonly blocked: number;
  /** The last minute, the last ten, and the whole game. */
  readonly graphs: readonly Graph[];
}

/** All that the player knows of one thing: a site, a unit or a base. */
export interface EntityView {
  readonly id: number;
  readonly site?: Site;
  readonly job?: Job;
  /** Present while the building is switched off. */
  readonly off?: object;
  readonly storage?: Storage;
  readonly home?: Home;
  readonly unit?: Unit;
  readonly motion?: Motion;
  readonly status?: Status;
  readonly claim?: Claim;
  readonly base?: Base;
  readonly stock?: BaseStock;
  readonly limits?: Readonly<InferOutput<typeof limits>>;
  readonly setting?: Setting;
  readonly machine?: MachineView;
  readonly haulage?: Haulage;
  readonly damage?: Damage;
  readonly turret?: Turret;
  /** Sent once its tile is explored. */
  readonly hive?: Hive;
  /** Sent while it is visible and in the watched area, and then removed. */
  readonly creature?: CreatureView;
}

/** One chunk's tiles, in the order of `tilesIn(size, chunkRect(size, chunk))`. */
export interface ChunkView {
  readonly chunk: number;
  readonly ground: Uint8Array;
  /** Null where no tile belongs to a base. */
  readonly bases: Int32Array | null;
}

export type GameEvent = Readonly<InferOutput<typeof gameEvent>>;

/** The first update of a game holds everything. Later ones hold only what changed. */
export interface WorldUpdate {
  readonly tick: number;
  readonly size: number;
  /** Each replaces the page's copy whole. */
  readonly entities: readonly EntityView[];
  readonly removed: readonly number[];
  readonly chunks: readonly ChunkView[];
  readonly unlocked?: readonly BuildingKind[];
  readonly research?: Research;
  readonly threat?: ThreatView;
  /** Every cell that is making noise. It changes at most once a second. */
  readonly noise?: readonly NoiseSource[];
  /** Sent at once, and then each second of play, while the base is the thing that is open. */
  readonly report?: { readonly base: number; readonly items: readonly ItemReport[] };
  readonly events: readonly GameEvent[];
}

/**
 * What the page is looking at. Changes to `motion`, `status`, `claim`, `machine`, `haulage` and a
 * thing's own `storage` wait until it comes into the area, or it or its home is open. With no watch, all are sent.
 */
export interface Watch {
  readonly area: Rect;
  readonly open: number | null;
}
