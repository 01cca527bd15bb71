import * as v from 'valibot';
import { resource } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import type { ItemKind } from '../../rules/content/items.ts';
import { amounts } from '../../rules/fields.ts';
import type { Stack } from '../../rules/records.ts';

/** Where items came from and went. Whatever was mined or made and is not here is held or carried. */
export const Ledger = resource(
  'ledger',
  v.object({
    mined: amounts,
    made: amounts,
    spent: amounts,
    refunded: amounts,
    discarded: amounts,
  }),
);

type Column = 'mined' | 'made' | 'spent' | 'refunded' | 'discarded';

export function book(world: World, column: Column, item: ItemKind, count: number): void {
  const totals: Partial<Record<ItemKind, number>> = world.edit(Ledger)[column];
  totals[item] = (totals[item] ?? 0) + count;
}

export function writeOff(world: World, stacks: readonly Stack[]): void {
  for (const { item, count } of stacks) book(world, 'discarded', item, count);
}
