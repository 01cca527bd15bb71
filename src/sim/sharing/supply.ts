import type { Entity } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { type Amounts, ITEM_KINDS, type ItemKind, ITEMS } from '../../rules/content/items.ts';
import { BaseChanged } from '../network/bases.ts';
import { Research } from '../progress/research.ts';
import { Flows, recordFlow } from '../storage/flows.ts';
import { limitOn, Limits } from '../storage/limits.ts';
import { roomInPartials } from '../storage/stacks.ts';
import { Stock, Storage } from '../storage/stock.ts';
import { transferring, withdraw } from '../storage/transfers.ts';
import { Exchanges } from './exchanges.ts';
import { Machine, Outlets, overflowOf, Reserves } from './machine.ts';
import type { Member, Pool } from './pool.ts';

// A base's stock as a whole: its storage and its machines' output buffers.

export const supplying = access(transferring, {
  reads: [Reserves, Limits, Research],
  writes: [Exchanges, Machine, Outlets, Flows],
});

export function totalOf(world: World, base: Entity, item: ItemKind): number {
  const buffered = world.read(Exchanges).of(base)?.pools.get(item)?.buffered ?? 0;
  return (world.read(Stock).of(base).totals[item] ?? 0) + buffered;
}

export function totalsOf(world: World, base: Entity): Amounts {
  const totals: Partial<Record<ItemKind, number>> = {};
  for (const item of ITEM_KINDS) {
    const total = totalOf(world, base, item);
    if (total > 0) totals[item] = total;
  }
  return totals;
}

export function reserveOf(world: World, base: Entity): Amounts {
  return world.read(Reserves).held.find((one) => one.base === base)?.amounts ?? NOTHING;
}
const NOTHING: Amounts = {};

/** Takes up to `count` for a crew or a Truck, oldest stacks first, and returns how many it took. */
export function takeFromBase(world: World, base: Entity, item: ItemKind, count: number): number {
  const stored = withdraw(world, base, item, count);
  const pool = world.read(Exchanges).of(base)?.pools.get(item);
  const drawn = pool ? drawOutput(world, pool, count - stored) : 0;
  if (drawn > 0) world.send(BaseChanged, base);
  noteFlow(world, base, item, 0, stored + drawn);
  return stored + drawn;
}

/** Takes up to `count` from output buffers, and returns how many it took. */
export function drawOutput(world: World, pool: Pool, count: number): number {
  let left = count;
  for (let member = pool.firstOutlet; member && left > 0; member = pool.firstOutlet) {
    const taken = Math.min(left, overflowOf(member.machine) || member.machine.output);
    changeOutput(world, member, -taken);
    left -= taken;
  }
  return count - left;
}

export function changeOutput(world: World, member: Member, change: number): void {
  const { id, machine, outlet } = member;
  outlet?.list(member, -1);
  machine.output += change;
  if (change > 0) machine.outputAt = world.tick;
  outlet?.list(member, 1);
  world.touch(id, Machine);
  world.edit(Exchanges).stir(member.exchange);
  if (machine.blocked !== overflowOf(machine) > 0) world.agenda(Outlets).wake(id);
}

export function noteFlow(
  world: World,
  base: Entity,
  item: ItemKind,
  made: number,
  used: number,
): void {
  if (made + used > 0) recordFlow(world, base, item, made, used, totalOf(world, base, item));
}

/** How much more of an item a base may hold. A limit gives way to the plan that waits for it. */
export function roomUnderLimit(world: World, base: Entity, item: ItemKind): number {
  const limit = Math.max(limitOn(world, base, item), reserveOf(world, base)[item] ?? 0);
  return limit - totalOf(world, base, item);
}

/**
 * How much of an item storage may take while it keeps a slot for each input that the base uses,
 * does not make and has run out of. Products would otherwise fill the slot that ore needs.
 */
export function roomBesideInputs(world: World, base: Entity, item: ItemKind): number {
  const stock = world.read(Stock).of(base);
  let kept = 0;
  for (const pool of world.read(Exchanges).of(base)?.pools.values() ?? []) {
    if (pool.consumers === 0 || pool.producers > 0 || stock.totals[pool.item]) continue;
    if (pool.item === item) return Infinity;
    if (stock.withFilteredSlot.of(pool.item).length === 0) kept++;
  }
  if (kept === 0 || stock.withFilteredSlot.of(item).length > 0) return Infinity;
  return stock.withPartial
    .of(item)
    .reduce(
      (room, building) => room + roomInPartials(world.need(building, Storage), item),
      Math.max(0, stock.freeGeneralSlots - kept) * ITEMS[item].stack,
    );
}
