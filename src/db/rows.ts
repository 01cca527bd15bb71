import * as v from 'valibot';

// Each field has a fallback, so that a damaged row can still be listed, exported and deleted.

const count = v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0);
const flag = v.fallback(v.boolean(), false);
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

/** A square of samples from the map, row by row. */
const thumbnail = v.object({ ground: v.instance(Uint8Array), structures: v.instance(Uint8Array) });
export type Thumbnail = v.InferOutput<typeof thumbnail>;

export const saveRow = v.object({
  id: v.string(),
  name: v.fallback(v.string(), 'Damaged save'),
  /** Rises with each write. A tab that holds an older one may not write. */
  revision: count,
  /** Who wrote this revision. A write that timed out may have landed, and is no conflict. */
  writer: v.fallback(v.nullable(v.string()), null),
  /** Rises across all saves as they are added, opened and written. The wall clock orders nothing. */
  order: count,
  /** It has been open on this device, so a launch may go back into it. */
  played: flag,
  paused: flag,
  tick: count,
  tier: count,
  savedAt: v.fallback(time, 0),
  exportedTick: count,
  deletedAt: v.fallback(v.nullable(time), null),
  thumbnail: v.fallback(v.nullable(thumbnail), null),
});
export type SaveRow = v.InferOutput<typeof saveRow>;

export const snapshotRow = v.object({
  save: v.string(),
  number: v.number(),
  /** The version of the world's format. */
  version: count,
  tick: count,
  savedAt: v.fallback(time, 0),
  /** It would not load. It is never thinned, in case a later version of the game can read it. */
  unreadable: flag,
});
export type SnapshotRow = v.InferOutput<typeof snapshotRow>;

/** Apart from its snapshot's row, so that listing a history reads no worlds. */
export interface WorldRow {
  readonly save: string;
  readonly number: number;
  readonly gzip: ArrayBuffer;
}
