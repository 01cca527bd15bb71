import * as v from 'valibot';
import { resource } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { addAmounts, type Amounts } from '../../rules/content/items.ts';
import { amounts } from '../../rules/fields.ts';

/** Where items came from and went. Whatever was mined and is not here is stored or carried. */
export const Ledger = resource(
  'ledger',
  v.object({ mined: amounts, spent: amounts, refunded: amounts, discarded: amounts }),
);

export function book(
  world: World,
  column: 'mined' | 'spent' | 'refunded' | 'discarded',
  items: Amounts,
): void {
  const ledger = world.edit(Ledger);
  ledger[column] = addAmounts(ledger[column], items);
}
