import { type ItemKind, ITEMS } from '../../rules/content/items.ts';
import type { Route, Storage } from '../../rules/records.ts';

export type Direction = 'out' | 'back';

export interface Want {
  readonly item: ItemKind;
  readonly room: number;
  readonly keep: number;
}

/**
 * What a Truck has room to take on for one direction. A stack left aboard sits in a slot whose rule
 * names its item, and so holds up that slot alone.
 */
export function wantsOf({ slots }: Route, storage: Storage, direction: Direction): Want[] {
  const free = Array.from(
    { length: storage.slots },
    (_, at) => slots[at] ?? { out: null, back: null },
  );
  const wants = new Map<ItemKind, Want>();
  const offer = (slot: (typeof free)[number] | undefined, held: number): void => {
    const rule = slot?.[direction];
    if (!rule) return;
    const { room = 0, keep = 0 } = wants.get(rule.item) ?? {};
    const more = ITEMS[rule.item].stack - held;
    wants.set(rule.item, { item: rule.item, room: room + more, keep: Math.max(keep, rule.keep) });
  };

  const isNamed = (item: ItemKind): boolean => free.some((slot) => names(slot, item));
  const stacks = storage.stacks.toSorted(
    (a, b) => Number(isNamed(b.item)) - Number(isNamed(a.item)),
  );
  for (const { item, count } of stacks) {
    const cost = (slot: (typeof free)[number]): number =>
      (names(slot, item) ? 0 : 2) + (slot[direction] && slot[direction].item !== item ? 1 : 0);
    free.sort((a, b) => cost(a) - cost(b));
    const slot = free.shift();
    if (slot?.[direction]?.item === item) offer(slot, count);
  }
  for (const slot of free) offer(slot, 0);
  return [...wants.values()].filter(({ room }) => room > 0);
}

function names({ out, back }: Route['slots'][number], item: ItemKind): boolean {
  return out?.item === item || back?.item === item;
}

export function carries({ slots }: Route, direction: Direction, item: ItemKind): boolean {
  return slots.some((slot) => slot[direction]?.item === item);
}

/** Whether a slot that carries the item one way carries something else the other way. */
export function sharesSlot({ slots }: Route, direction: Direction, item: ItemKind): boolean {
  return slots.some((slot) => slot[direction]?.item === item && slot[reverse(direction)] !== null);
}

export function reverse(direction: Direction): Direction {
  return direction === 'out' ? 'back' : 'out';
}
