import type { InferOutput } from 'valibot';
import type { BuildingKind } from './content/buildings.ts';
import type { Amounts } from './content/items.ts';
import type { Rect } from './geometry.ts';
import type {
  Base,
  Claim,
  gameEvent,
  Home,
  Job,
  Motion,
  Site,
  Status,
  Storage,
  Unit,
} from './records.ts';

export interface BaseStock {
  readonly totals: Amounts;
  readonly buildings: number;
  readonly slots: number;
  readonly usedSlots: number;
  /** It can spend, but accepts nothing. */
  readonly overCapacity: boolean;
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
  readonly events: readonly GameEvent[];
}

/**
 * What the page is looking at. Changes to `motion`, `status`, `claim` and a thing's own `storage`
 * wait until it comes into the area, or it or its home is open. With no watch, all are sent.
 */
export interface Watch {
  readonly area: Rect;
  readonly open: number | null;
}
