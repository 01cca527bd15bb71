import * as v from 'valibot';
import { type Entity, inPlaceComponent } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import type { ItemKind } from '../../rules/content/items.ts';
import * as field from '../../rules/fields.ts';
import { seconds } from '../../rules/time.ts';
import type { Graph } from '../../rules/view.ts';

/** How many steps a graph keeps. The whole game's doubles its step instead of dropping any. */
const STEPS = 30;
const STEP_TICKS = [seconds(2), seconds(20), seconds(30)];
const WHOLE_GAME = STEP_TICKS.length - 1;

const step = v.object({
  at: field.count,
  made: field.count,
  used: field.count,
  total: field.count,
});
type Step = v.InferOutput<typeof step>;

/** Only steps in which something moved are kept, so a still base costs nothing. */
const series = v.object({
  ticks: field.between(1, 1e10),
  /** The total before the first step. */
  before: field.count,
  steps: v.pipe(v.array(step), v.maxLength(4 * STEPS)),
});
type Series = v.InferOutput<typeof series>;

/** A base's history of each item. */
export const Flows = inPlaceComponent(
  'flows',
  v.object({
    items: v.record(field.itemKind, v.pipe(v.array(series), v.length(STEP_TICKS.length))),
  }),
);

export function recordFlow(
  world: World,
  base: Entity,
  item: ItemKind,
  made: number,
  used: number,
  total: number,
): void {
  const flows = world.get(base, Flows);
  if (!flows) return;
  const all = (flows.items[item] ??= newSeries(Math.max(0, total - made + used)));
  for (const [scale, one] of all.entries()) {
    if (scale === WHOLE_GAME && world.tick >= 2 * STEPS * one.ticks) widen(one, world.tick);
    const at = Math.floor(world.tick / one.ticks);
    add(one.steps, { at, made, used, total });
    while (scale !== WHOLE_GAME && (one.steps[0]?.at ?? at) < at - STEPS) {
      one.before = one.steps.shift()?.total ?? 0;
    }
  }
  world.touch(base, Flows);
}

function newSeries(before: number): Series[] {
  return STEP_TICKS.map((ticks) => ({ ticks, before, steps: [] }));
}

function add(steps: Step[], next: Step): void {
  const last = steps.at(-1);
  if (!last || last.at < next.at) {
    steps.push(next);
    return;
  }
  last.made += next.made;
  last.used += next.used;
  last.total = next.total;
}

/** Doubles the step until the game so far fits. */
function widen(one: Series, tick: number): void {
  while (tick >= 2 * STEPS * one.ticks) {
    const steps: Step[] = [];
    for (const old of one.steps) add(steps, { ...old, at: Math.floor(old.at / 2) });
    one.steps = steps;
    one.ticks *= 2;
  }
}

/** An item's graphs, with every step filled in. `total` is what the base holds now. */
export function graphsOf(world: World, base: Entity, item: ItemKind, total: number): Graph[] {
  return (world.need(base, Flows).items[item] ?? newSeries(total)).map((saved, scale) => {
    const one = { ...saved };
    if (scale === WHOLE_GAME) widen(one, world.tick);
    const end = Math.floor(world.tick / one.ticks);
    const first = scale === WHOLE_GAME ? 0 : Math.max(0, end - STEPS);
    const perMinute = seconds(60) / one.ticks;
    const filled = Array.from({ length: end - first }, (_, offset) => {
      const latest = one.steps.findLast(({ at }) => at <= first + offset);
      const { made = 0, used = 0 } = latest?.at === first + offset ? latest : {};
      return { made: made * perMinute, used: used * perMinute, total: latest?.total ?? one.before };
    });
    return {
      ticks: one.ticks,
      start: first * one.ticks,
      made: filled.map(({ made }) => made),
      used: filled.map(({ used }) => used),
      total: filled.map((point) => point.total),
    };
  });
}
