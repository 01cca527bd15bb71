import { type Amounts, type ItemKind, ITEMS, listAmounts } from '../../rules/content/items.ts';
import type { Stack, Storage } from '../../rules/records.ts';

// Plain functions on one building's or vehicle's stacks.

export function emptyStorage(slots: number): Storage {
  return { slots, stacks: [], filter: null };
}

export function accepts({ filter }: Storage, item: ItemKind): boolean {
  return filter === null || filter.includes(item);
}

export function freeSlots({ slots, stacks }: Storage): number {
  return Math.max(0, slots - stacks.length);
}

export function roomInPartials({ stacks }: Storage, item: ItemKind): number {
  let room = 0;
  for (const stack of stacks) if (stack.item === item) room += ITEMS[item].stack - stack.count;
  return room;
}

export function roomFor(storage: Storage, item: ItemKind): number {
  return roomInPartials(storage, item) + freeSlots(storage) * ITEMS[item].stack;
}

export function contents({ stacks }: Storage): Amounts {
  const totals: Partial<Record<ItemKind, number>> = {};
  for (const { item, count } of stacks) totals[item] = (totals[item] ?? 0) + count;
  return totals;
}

/** Tops up partial stacks, then starts new ones in age order, whether or not there are slots. */
export function withAdded(storage: Storage, { item, count, born }: Stack): Storage {
  const full = ITEMS[item].stack;
  let left = count;
  const stacks = storage.stacks.map((stack) => {
    const added = stack.item === item ? Math.min(left, full - stack.count) : 0;
    left -= added;
    return added > 0 ? { ...stack, count: stack.count + added } : stack;
  });
  let place = stacks.findLastIndex((stack) => stack.born <= born) + 1;
  for (; left > 0; left -= full) {
    stacks.splice(place++, 0, { item, count: Math.min(left, full), born });
  }
  return { ...storage, stacks };
}

/** Takes up to `count` from the oldest stacks. */
export function withTaken(storage: Storage, item: ItemKind, count: number): Storage {
  let left = count;
  const stacks = storage.stacks.flatMap((stack) => {
    const taken = stack.item === item ? Math.min(left, stack.count) : 0;
    left -= taken;
    if (taken === stack.count) return [];
    return taken > 0 ? { ...stack, count: stack.count - taken } : stack;
  });
  return { ...storage, stacks };
}

export function withAllAdded(storage: Storage, amounts: Amounts, born: number): Storage {
  return listAmounts(amounts).reduce(
    (sum, [item, count]) => withAdded(sum, { item, count, born }),
    storage,
  );
}

export function withAllTaken(storage: Storage, amounts: Amounts): Storage {
  return listAmounts(amounts).reduce(
    (rest, [item, count]) => withTaken(rest, item, count),
    storage,
  );
}

/** As much of the amounts as fits in so many empty slots. */
export function asMuchAsFits(amounts: Amounts, slots: number): Amounts {
  const load: Partial<Record<ItemKind, number>> = {};
  let free = slots;
  for (const [item, count] of listAmounts(amounts)) {
    const taken = Math.min(count, free * ITEMS[item].stack);
    free -= Math.ceil(taken / ITEMS[item].stack);
    if (taken > 0) load[item] = taken;
  }
  return load;
}
