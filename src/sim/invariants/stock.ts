import type { World } from '../../ecs/world.ts';
import { addAmounts, ITEMS, listAmounts } from '../../rules/content/items.ts';
import { Job } from '../construction/jobs.ts';
import { Harvester } from '../missions/brains.ts';
import { Machine } from '../sharing/machine.ts';
import { heldBy } from '../sharing/membership.ts';
import { Ledger } from '../storage/ledger.ts';
import { contents } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { Patches } from '../world/patches.ts';

/** Every item mined or made is stored, carried, spent or thrown away. */
export function* stockFaults(world: World): Generator<string> {
  const { mined, made, spent, refunded, discarded } = world.read(Ledger);
  let missing = addAmounts(
    [made, refunded].reduce((sum, more) => addAmounts(sum, more), mined),
    addAmounts(spent, discarded),
    -1,
  );
  for (const [, { delivered }] of world.query(Job)) missing = addAmounts(missing, delivered, -1);
  for (const [machine] of world.query(Machine)) {
    for (const { item, count } of heldBy(world, machine))
      missing = addAmounts(missing, { [item]: count }, -1);
  }
  for (const [entity, storage] of world.query(Storage)) {
    missing = addAmounts(missing, contents(storage), -1);
    if (storage.stacks.some(({ item, count }) => count > ITEMS[item].stack)) {
      yield `entity ${entity} has too large a stack`;
    }
  }
  for (const [unit, { patch }] of world.query(Harvester)) {
    const { stacks } = world.need(unit, Storage);
    const ore = patch === null ? undefined : world.read(Patches).at(patch)?.ore;
    if (stacks.length > 1 || stacks.some(({ item }) => item !== ore)) {
      yield `Harvester ${unit} carries what it cannot have mined`;
    }
  }
  for (const [item, count] of listAmounts(missing)) {
    yield `${Math.abs(count)} ${ITEMS[item].name} ${count > 0 ? 'is missing' : 'came from nowhere'}`;
  }
}
