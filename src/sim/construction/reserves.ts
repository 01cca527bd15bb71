import type { Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { type Amounts, type ItemKind, listAmounts } from '../../rules/content/items.ts';
import { BaseChanged } from '../network/bases.ts';
import { Exchanges } from '../sharing/exchanges.ts';
import { Reserves } from '../sharing/machine.ts';
import { totalOf } from '../sharing/supply.ts';
import { Flows } from '../storage/flows.ts';
import { baseOf, freeCrews } from './free-crews.ts';
import { OpenJobs, owedFor } from './jobs.ts';

/** Each base with a free crew holds back the cost of the first plan that it has a source for. */
export function setReserves(world: World): void {
  const costs = world
    .read(OpenJobs)
    .candidates()
    .map((site) => owedFor(world, site));
  const bases = new Set(
    costs.length > 0 ? freeCrews(world).map((crew) => baseOf(world, crew)) : [],
  );
  const exchanges = world.edit(Exchanges);
  const held = [...bases].flatMap((base) => {
    const hasSource = ([item]: [ItemKind, number]): boolean =>
      totalOf(world, base, item) > 0 || world.need(base, Flows).items[item] !== undefined;
    const amounts = costs.find((cost) => listAmounts(cost).every(hasSource));
    return amounts ? [{ base, amounts }] : [];
  });
  const reserves = world.edit(Reserves);
  if (describe(held) === describe(reserves.held)) return;
  for (const { base } of [...reserves.held, ...held]) {
    exchanges.stir(exchanges.of(base));
    world.send(BaseChanged, base);
  }
  reserves.held = held;
}

function describe(held: readonly { base: Entity; amounts: Amounts }[]): string {
  return held.map(({ base, amounts }) => [base, listAmounts(amounts)]).join(';');
}
