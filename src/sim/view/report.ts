import type { Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { ITEM_KINDS, type ItemKind } from '../../rules/content/items.ts';
import { efficiencyOf } from '../../rules/efficiency.ts';
import { seconds } from '../../rules/time.ts';
import type { ItemReport } from '../../rules/view.ts';
import { Exchanges } from '../sharing/exchanges.ts';
import { MEMORY } from '../sharing/hand-out.ts';
import { canRun } from '../sharing/machine.ts';
import { totalOf } from '../sharing/supply.ts';
import { Flows, graphsOf } from '../storage/flows.ts';

type Figures = Record<'wanted' | 'fed' | 'capacity' | 'starved' | 'blocked', number>;

/** Every item that a base holds, has held, uses or makes. */
export function reportOn(world: World, base: Entity): ItemReport[] {
  const figures = surveyMachines(world, base);
  return ITEM_KINDS.flatMap((item) => {
    const total = totalOf(world, base, item);
    if (total === 0 && !figures.has(item) && !world.need(base, Flows).items[item]) return [];
    const graphs = graphsOf(world, base, item, total);
    const [made, used] = [mean(graphs[0]?.made), mean(graphs[0]?.used)];
    return [{ item, made, used, ...(figures.get(item) ?? noFigures()), graphs }];
  });
}

function noFigures(): Figures {
  return { wanted: 0, fed: 0, capacity: 0, starved: 0, blocked: 0 };
}

function mean(rates: readonly number[] = []): number {
  return rates.reduce((sum, rate) => sum + rate, 0) / Math.max(rates.length, 1);
}

function surveyMachines(world: World, base: Entity): Map<ItemKind, Figures> {
  const all = new Map<ItemKind, Figures>();
  const of = (item: ItemKind): Figures => {
    const figures = all.get(item) ?? noFigures();
    all.set(item, figures);
    return figures;
  };
  for (const { id, machine } of world.read(Exchanges).of(base)?.members ?? []) {
    if (machine.source !== id || machine.off || machine.damaged) continue;
    if (machine.makes) {
      of(machine.makes).capacity += (machine.count * seconds(60)) / machine.ticks;
      if (machine.blocked) of(machine.makes).blocked++;
    }
    if (!canRun(machine)) continue;
    const efficiency = efficiencyOf(machine, world.tick);
    for (const { item, need, have, ticks, missedAt } of machine.inputs) {
      const rate = (need * seconds(60)) / ticks;
      of(item).wanted += rate;
      of(item).fed += rate * efficiency;
      const isLacking = machine.waiting && have < need;
      if (isLacking || (missedAt > 0 && world.tick - missedAt < ticks + MEMORY)) of(item).starved++;
    }
  }
  return all;
}
