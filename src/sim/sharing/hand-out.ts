import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { Stock } from '../storage/stock.ts';
import { drain } from '../storage/transfers.ts';
import { Exchanges } from './exchanges.ts';
import { canRun, Crafts, FairTimes, Machine, Starters } from './machine.ts';
import { markWork } from './membership.ts';
import type { Exchange, Member, Pool, Seat } from './pool.ts';
import { drawOutput, reserveOf, supplying } from './supply.ts';

// The fair-share rule: if a base makes 70% of the Iron it wants, all that uses Iron runs at 70%.
//
// Each input has a clock, which a completed chunk moves on by the work that the chunk gives. Equal
// clocks therefore mean equal speeds, whatever the recipes. An input that has had to wait is marked
// short, and fair time is the lowest clock of those. Stock goes to the input that is due first, and
// one that is well past fair time is passed over, so that stock is left for the ones behind.

/** How long an input stays short after it was last missed, and the most that one may lag. */
export const MEMORY = 240;

export const handOut = system(
  function handOutStock(world: World): void {
    for (const exchange of world.edit(Exchanges).takeForHandOut()) {
      for (const pool of exchange.pools.values()) serve(world, exchange, pool);
      world.touch(exchange.base, FairTimes);
    }
  },
  supplying,
  { writes: [Starters, FairTimes] },
);

function serve(world: World, exchange: Exchange, pool: Pool): void {
  if (pool.consumers === 0) return;
  const fairTime = pool.fairTime();
  pool.time.top = Math.max(pool.time.top, fairTime);
  if (pool.waiting === 0) return;

  const { base } = exchange;
  const total = pool.buffered + (world.read(Stock).of(base).totals[pool.item] ?? 0);
  let taken = 0;
  while (pool.urgent.first && taken < total) taken += give(world, pool.urgent.first, total - taken);

  // Overflow is never held back for a plan: with no room to save it in, all would stop for good.
  const offered = Math.max(total - (reserveOf(world, base)[pool.item] ?? 0), pool.overflow);
  const horizon = pool.isShort ? fairTime : Infinity;
  while (taken < offered) {
    const seat = pool.nextDue(horizon);
    if (!seat) break;
    taken += give(world, seat, offered - taken);
  }
  if (taken === 0) return;
  pool.taken += taken;
  drain(world, base, pool.item, taken - drawOutput(world, pool, taken));
  world.edit(Exchanges).stir(exchange);
}

/** Returns how much it took. */
function give(world: World, seat: Seat, offered: number): number {
  const { id, input, pool, member } = seat;
  const taken = Math.min(offered, input.need - input.have);
  input.have += taken;
  world.touch(id, Machine);
  if (input.have < input.need) return taken;

  pool.unqueue(seat);
  setClock(seat, input.clock + input.ticks, input.short);
  if (member.machine.waiting) input.missedAt = world.tick - 1;
  world.agenda(Starters).wake(id);
  return taken;
}

function setClock({ input, pool }: Seat, clock: number, short: boolean): void {
  if (short) pool.countShort(clock, 1);
  if (input.short) pool.countShort(input.clock, -1);
  input.clock = clock;
  input.short = short;
  if (clock > pool.time.peak) pool.time.peak = clock;
}

export const startCrafts = system(
  function startCrafts(world: World): void {
    const exchanges = world.edit(Exchanges);
    world.agenda(Starters).visit((id) => {
      const member = exchanges.member(id);
      if (!member || !canRun(member.machine) || member.machine.endsAt > 0) return;
      if (member.machine.inputs.every(({ have, need }) => have === need)) start(world, member);
      else wait(world, member);
      world.touch(id, Machine);
    });
  },
  { writes: [Exchanges, Machine, Starters, Crafts] },
);

function start(world: World, { id, machine, seats }: Member): void {
  if (machine.waiting) {
    for (const { input, pool } of seats) {
      if (!input.short) input.clock = Math.max(input.clock, pool.time.top - MEMORY);
    }
  }
  markWork(machine, world.tick);
  machine.startedAt = world.tick;
  machine.endsAt = world.tick + (machine.left || machine.ticks);
  machine.left = 0;
  machine.waiting = false;
  world.agenda(Crafts).wakeAt(id, machine.endsAt - 1);
}

function wait(world: World, { id, machine, seats, exchange }: Member): void {
  machine.waiting = true;
  let nextLook = Infinity;
  for (const seat of seats) {
    const { input, pool } = seat;
    const isMissing = input.have < input.need;
    if (isMissing && !input.short && !machine.urgent) {
      // Machines that come and go push the top on faster than time, so a steady one falls behind
      // it. Marked short at its own clock, it would stop all the rest until it had caught up.
      pool.unqueue(seat);
      setClock(seat, Math.max(input.clock, pool.time.top - MEMORY), true);
      pool.queue(seat);
    } else if (!isMissing && input.short && world.tick >= input.missedAt + MEMORY) {
      setClock(seat, input.clock, false);
    } else {
      if (!isMissing && input.short) nextLook = Math.min(nextLook, input.missedAt + MEMORY);
      continue;
    }
    world.edit(Exchanges).stir(exchange);
  }
  if (nextLook < Infinity) world.agenda(Starters).wakeAt(id, nextLook);
}
