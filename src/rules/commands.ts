import * as v from 'valibot';
import * as field from './fields.ts';
import { plainMissions } from './records.ts';

/** The most that one command may name. */
const MAX_BATCH = 4096;

const order = v.variant('type', [
  ...plainMissions,
  /** Queues one trip. A tile beyond the Scout's reach sends it as far that way as it can go. */
  v.object({ type: v.literal('scout'), tile: field.tile }),
  /** Ends the mission and brings the unit home. */
  v.object({ type: v.literal('recall') }),
]);
export type Order = v.InferOutput<typeof order>;

/** A machine takes its default recipe if it is given none, or one that it cannot use there. */
const plan = v.object({ ...field.placement.entries, recipe: v.optional(field.recipeId) });

const berth = { home: field.entity, berth: field.berthIndex };

export const command = v.variant('type', [
  /** Plans all of the sites, in order, or none. */
  v.object({ type: v.literal('place'), sites: field.listOf(plan, MAX_BATCH) }),
  /** Withdraws plans, demolitions and the rebuilding of ruins. Repairs cannot be withdrawn. */
  v.object({ type: v.literal('cancel'), sites: field.listOf(field.entity, MAX_BATCH) }),
  /** Marks what is uppermost on each tile, or clears it at once if it is a ruin. */
  v.object({ type: v.literal('demolish'), tiles: field.listOf(field.tile, MAX_BATCH) }),
  v.object({
    type: v.literal('rebuild'),
    sites: v.union([field.listOf(field.entity, MAX_BATCH), v.literal('all')]),
  }),
  v.object({ type: v.literal('callWave') }),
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
  /** Machines and plans that cannot take the recipe are passed over, unless none can. */
  v.object({
    type: v.literal('setRecipe'),
    sites: field.listOf(field.entity, MAX_BATCH),
    recipe: field.recipeId,
  }),
  v.object({
    type: v.literal('setLimit'),
    base: field.entity,
    item: field.itemKind,
    limit: v.union([field.between(0, 1_000_000_000), v.picklist(['none', 'default'])]),
  }),
  /** Replaces the queue. What each study still needs is put in before it. */
  v.object({ type: v.literal('queueStudies'), studies: field.studies }),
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
