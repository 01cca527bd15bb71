import * as v from 'valibot';
import { agenda, type Entity, inPlaceComponent, resource } from '../../ecs/definitions.ts';
import { CRAFTS_BUFFERED } from '../../rules/content/recipes.ts';
import { MARKS, quarterOf } from '../../rules/efficiency.ts';
import * as field from '../../rules/fields.ts';
import type { Task } from '../../rules/machines.ts';

/** Counted in ticks of work. Only differences matter, and a merge can shift one below zero. */
const clock = field.between(-1e12, 1e12);

const input = v.object({
  item: field.itemKind,
  need: field.between(1, 1000),
  /** The work that one chunk lasts, and how much of that is done. */
  ticks: field.tick,
  burnt: field.tick,
  have: field.between(0, 1000),
  clock,
  short: v.boolean(),
  /** The last tick on which the machine waited for it. */
  missedAt: field.tick,
});
export type Input = v.InferOutput<typeof input>;

const machine = v.object({
  /** The building whose base it draws on: itself, or the stop at which a Truck is loading. */
  source: field.entity,
  ticks: field.tick,
  inputs: v.pipe(v.array(input), v.maxLength(8)),
  makes: v.nullable(field.itemKind),
  count: field.count,
  output: field.count,
  /** When its output last grew. The oldest output is drawn first. */
  outputAt: field.tick,
  waiting: v.boolean(),
  blocked: v.boolean(),
  off: v.boolean(),
  damaged: v.boolean(),
  sated: v.boolean(),
  /** It is served ahead of the rule, and of any plan. */
  urgent: v.boolean(),
  /** What remains of a craft that was switched off, or zero. */
  left: field.tick,
  since: field.tick,
  worked: field.count,
  startedAt: field.tick,
  endsAt: field.tick,
  marks: field.listOf(field.count, MARKS),
  markedAt: field.tick,
});
export type MachineState = v.InferOutput<typeof machine>;

/** Whatever takes part in the fair-share rule: a producer, a Lab, the ship, a Truck's slot. */
export const Machine = inPlaceComponent('machine', machine);

/** For each item on a base: the highest that fair time has been, and that any clock has been. */
export const FairTimes = inPlaceComponent(
  'fairTimes',
  v.object({ items: v.record(field.itemKind, v.object({ top: clock, peak: clock })) }),
);

/** What each base holds back from its machines, for the plan that its crews wait to pay for. */
export const Reserves = resource(
  'reserves',
  v.object({
    held: field.listOf(v.object({ base: field.entity, amounts: field.amounts }), 1_000_000),
  }),
);

/** Its task or its switch may have changed. */
export const Retooling = agenda('retooling', Machine);
/** It may be able to start. */
export const Starters = agenda('starters', Machine);
/** Rings on the last tick of a craft. */
export const Crafts = agenda('crafts', Machine);
/** Its output may have passed the size of its buffer, one way or the other. */
export const Outlets = agenda('outlets', Machine);

export function freshMachine(source: Entity, task: Task, tick: number): MachineState {
  return {
    source,
    ticks: task.ticks,
    inputs: task.inputs.map(({ item, need, ticks }) => {
      return { item, need, ticks, burnt: 0, have: 0, clock: 0, short: false, missedAt: 0 };
    }),
    makes: task.makes,
    count: task.count,
    output: 0,
    outputAt: 0,
    waiting: false,
    blocked: false,
    off: false,
    damaged: false,
    sated: false,
    urgent: false,
    left: 0,
    since: tick,
    worked: 0,
    startedAt: 0,
    endsAt: 0,
    marks: [],
    markedAt: quarterOf(tick),
  };
}

/** A machine that cannot run holds nobody back. */
export function canRun({ off, damaged, sated, blocked, ticks }: MachineState): boolean {
  return !off && !damaged && !sated && !blocked && ticks > 0;
}

export function overflowOf({ output, count }: MachineState): number {
  return Math.max(0, output - count * CRAFTS_BUFFERED);
}
