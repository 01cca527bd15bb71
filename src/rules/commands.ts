import * as v from 'valibot';
import * as field from './fields.ts';

/** The most that one command may name. */
const MAX_BATCH = 4096;

const order = v.variant('type', [
  v.object({ type: v.literal('gather'), tile: field.tile }),
  /** Queues one trip. A tile beyond the Scout's reach sends it as far that way as it can go. */
  v.object({ type: v.literal('scout'), tile: field.tile }),
  v.object({ type: v.literal('explore') }),
  /** Sent again each time the finger reaches another tile. */
  v.object({ type: v.literal('fly'), tile: field.tile }),
  v.object({ type: v.literal('guard'), tile: field.tile }),
  v.object({ type: v.literal('patrol'), from: field.tile, to: field.tile }),
  /** Ends the mission and brings the unit home. */
  v.object({ type: v.literal('recall') }),
]);
export type Order = v.InferOutput<typeof order>;

const berth = { home: field.entity, berth: field.berthIndex };

export const command = v.variant('type', [
  /** Plans all of the sites, in order, or none. */
  v.object({ type: v.literal('place'), sites: field.listOf(field.placement, MAX_BATCH) }),
  /** Withdraws plans and demolitions. */
  v.object({ type: v.literal('cancel'), sites: field.listOf(field.entity, MAX_BATCH) }),
  /** Marks what stands uppermost on each tile. Refused only if none of them can go. */
  v.object({ type: v.literal('demolish'), tiles: field.listOf(field.tile, MAX_BATCH) }),
  v.object({ type: v.literal('buildNext'), site: field.entity }),
  v.object({ type: v.literal('turn'), site: field.entity, facing: field.facing }),
  v.object({ type: v.literal('switch'), building: field.entity, on: v.boolean() }),
  v.object({ type: v.literal('filter'), building: field.entity, items: field.filter }),
  /** Throws away up to `count`, oldest first, from one building or from a whole base. */
  v.object({
    type: v.literal('discard'),
    from: field.entity,
    item: field.itemKind,
    count: field.between(1, Number.MAX_SAFE_INTEGER),
  }),
  v.object({ type: v.literal('fillBerth'), ...berth, kind: field.unitKind }),
  v.object({ type: v.literal('clearBerth'), ...berth }),
  /** The unit takes its mission with it. */
  v.object({ type: v.literal('moveUnit'), ...berth, to: v.object(berth) }),
  v.object({
    type: v.literal('order'),
    home: field.entity,
    berths: field.listOf(field.berthIndex, 16),
    order,
  }),
]);
export type Command = v.InferOutput<typeof command>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
