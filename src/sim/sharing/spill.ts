import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { ITEM_KINDS } from '../../rules/content/items.ts';
import { BaseChanged } from '../network/bases.ts';
import { book, Ledger } from '../storage/ledger.ts';
import { store } from '../storage/transfers.ts';
import { Exchanges } from './exchanges.ts';
import { Machine, Outlets, overflowOf } from './machine.ts';
import { joining, revise } from './membership.ts';
import type { Pool } from './pool.ts';
import { drawOutput, noteFlow, roomBesideInputs, roomUnderLimit, supplying } from './supply.ts';

/** Moves overflow on to storage, a pool at a time, and blocks the machines that still have some. */
export const spillOverflow = system(
  function spillOverflow(world: World): void {
    for (const { base, pools } of world.edit(Exchanges).takeForSpill()) {
      let hasChanged = false;
      // Items compete for slots, so their order must not depend on which pool was opened first.
      for (const item of ITEM_KINDS) {
        const pool = pools.get(item);
        if (!pool) continue;
        if (pool.overflow > 0) spill(world, base, pool);
        if (settleBooks(world, base, pool)) hasChanged = true;
      }
      if (hasChanged) world.send(BaseChanged, base);
    }
    world.agenda(Outlets).visit((id) => {
      const blocked = overflowOf(world.need(id, Machine)) > 0;
      if (blocked !== world.need(id, Machine).blocked) {
        revise(world, id, (machine) => (machine.blocked = blocked));
      }
    });
  },
  supplying,
  joining,
  { writes: [Ledger] },
);

function spill(world: World, base: Entity, pool: Pool): void {
  const { item, overflow } = pool;
  const underLimit = roomUnderLimit(world, base, item) + overflow;
  const count = Math.min(overflow, underLimit, roomBesideInputs(world, base, item));
  if (count > 0) drawOutput(world, pool, store(world, base, item, count));
}

/** Returns whether the base's total changed. */
function settleBooks(world: World, base: Entity, pool: Pool): boolean {
  const { item, made, taken, burnt } = pool;
  pool.made = pool.taken = pool.burnt = 0;
  if (burnt > 0) book(world, 'spent', item, burnt);
  if (made > 0) book(world, 'made', item, made);
  noteFlow(world, base, item, made, taken);
  return made + taken > 0;
}
