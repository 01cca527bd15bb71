import type { Board } from './board.ts';
import { BUILDINGS } from './content/buildings.ts';
import { addAmounts, type Amounts } from './content/items.ts';
import type { Haulage, Route } from './records.ts';
import type { Refusal } from './refusals.ts';
import { seconds } from './time.ts';

/** A route's flow is measured over this long. */
export const FLOW_TICKS = seconds(180);

export function isRouteEnd(board: Board, building: number): boolean {
  const site = board.site(building);
  return site !== undefined && !site.planned && BUILDINGS[site.kind].receives;
}

export function refuseRoute(board: Board, { from, to, slots }: Route): Refusal | null {
  if (!isRouteEnd(board, from) || !isRouteEnd(board, to)) return 'notReceiving';
  if (from === to) return 'sameEnds';
  if (!slots.some(({ out, back }) => out ?? back)) return 'nothingToCarry';
  const returns = slots.some(({ out }) => out && slots.some(({ back }) => back?.item === out.item));
  return returns ? 'bothWays' : null;
}

/** What a Truck has been delivering, in items a minute. */
export function flowOf({ since, deliveries }: Haulage, tick: number): Amounts {
  const ticks = Math.max(Math.min(tick - since, FLOW_TICKS), seconds(60));
  return deliveries
    .filter((delivery) => delivery.tick > tick - FLOW_TICKS)
    .reduce(
      (sum: Amounts, { item, count }) => addAmounts(sum, { [item]: count }, seconds(60) / ticks),
      {},
    );
}
