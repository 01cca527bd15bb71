import { component, type Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { type ItemKind, ITEMS } from '../../rules/content/items.ts';
import * as records from '../../rules/records.ts';
import { tierOf } from '../../rules/research.ts';
import { Research } from '../progress/research.ts';
import { Flows } from './flows.ts';
import { Stock } from './stock.ts';

export const Limits = component('limits', records.limits);

/** By default a base's general slots are shared among its items, in at least this many parts. */
const FEWEST_SHARES = 5;
/** A Truck's load. */
const FEWEST_STACKS = 2;

/** The most of an item that a base takes in. A Silo that filters for it raises the default. */
export function limitOn(world: World, base: Entity, item: ItemKind): number {
  const custom = world.get(base, Limits)?.custom[item];
  if (custom !== undefined) return custom ?? Infinity;
  if (tierOf(world.read(Research)) === 0) return Infinity;
  const { generalSlots, filteredSlots } = world.read(Stock).of(base);
  // One share is spare, so that items at their limits never leave a new one without room.
  const shares = Math.max(FEWEST_SHARES, Object.keys(world.need(base, Flows).items).length + 1);
  const stacks = Math.floor(generalSlots / shares) + (filteredSlots[item] ?? 0);
  return Math.max(FEWEST_STACKS, stacks) * ITEMS[item].stack;
}
