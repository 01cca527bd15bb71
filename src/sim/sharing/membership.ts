import type { Entity } from '../../ecs/definitions.ts';
import { access, system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import type { ItemKind } from '../../rules/content/items.ts';
import { marksAt, quarterOf, workedBy } from '../../rules/efficiency.ts';
import type { Task } from '../../rules/machines.ts';
import type { Stack } from '../../rules/records.ts';
import { Member as Membership } from '../network/bases.ts';
import { Exchanges } from './exchanges.ts';
import {
  canRun,
  FairTimes,
  freshMachine,
  Machine,
  type MachineState,
  Starters,
} from './machine.ts';
import type { Exchange, Member } from './pool.ts';

// How a machine joins the rule, leaves it, and moves between bases.

export const joining = access({
  reads: [Membership],
  writes: [Exchanges, Machine, FairTimes, Starters],
});

/** Edits a machine while it is out of its pools. */
export function revise(world: World, id: Entity, edit: (machine: MachineState) => void): void {
  const exchanges = world.edit(Exchanges);
  const machine = world.need(id, Machine);
  const couldRun = canRun(machine);
  exchanges.leave(id);
  edit(machine);
  if (canRun(machine) !== couldRun) machine.waiting = false;

  const exchange = exchanges.open(world.need(machine.source, Membership).base);
  for (const input of machine.inputs) {
    const fairTime = exchange.poolOf(input.item).fairTime();
    // No catch-up burst for one that was away, and no drag on the rest while it is.
    if (!canRun(machine)) input.short = false;
    else if (!couldRun) input.clock = Math.max(input.clock, fairTime);
  }
  exchanges.enter(id, machine);
  world.touch(id, Machine);
  world.agenda(Starters).wake(id);
}

/** Gives a machine a new task, and returns all that it held. */
export function assign(world: World, id: Entity, task: Task): Stack[] {
  const { source, off, damaged, sated, urgent } = world.need(id, Machine);
  const held = heldBy(world, id);
  // It passes through being off, so that its new inputs join the rule at fair time.
  const fresh = { ...freshMachine(source, task, world.tick), off: true, urgent };
  revise(world, id, (machine) => Object.assign(machine, fresh));
  revise(world, id, (machine) => Object.assign(machine, { off, damaged, sated }));
  return held;
}

export function heldBy(world: World, id: Entity): Stack[] {
  const { inputs = [], makes = null, output = 0 } = world.get(id, Machine) ?? {};
  const held = inputs.map(({ item, have }) => ({ item, count: have, born: world.tick }));
  if (makes) held.push({ item: makes, count: output, born: world.tick });
  return held.filter(({ count }) => count > 0);
}

export type Holds = Partial<Pick<MachineState, 'off' | 'damaged' | 'sated'>>;

/** Takes effect from a given tick. A craft that is held carries on later from where it was. */
export function setHolds(world: World, id: Entity, holds: Holds, from: number): void {
  revise(world, id, (machine) => {
    Object.assign(machine, holds);
    if (canRun(machine) || machine.endsAt === 0) return;
    machine.left = Math.max(1, machine.endsAt - from);
    stopClock(machine, from);
  });
}

/** Brings a machine's work record up to date, which must precede any start or stop. */
export function markWork(machine: MachineState, tick: number): void {
  if (machine.markedAt >= quarterOf(tick)) return;
  machine.marks = marksAt(machine, tick);
  machine.markedAt = quarterOf(tick);
}

export function stopClock(machine: MachineState, tick: number): void {
  markWork(machine, tick);
  machine.worked = workedBy(machine, tick);
  machine.endsAt = 0;
}

/** Enters the machines of a loaded world. */
export function enterMachines(world: World): void {
  for (const [id, machine] of world.query(Machine)) world.edit(Exchanges).enter(id, machine);
}

export const followBases = system(function moveMachinesBetweenBases(world: World): void {
  const exchanges = world.edit(Exchanges);
  if (exchanges.moved.length === 0) return;
  const ids = [...new Set([...exchanges.moved, ...exchanges.guests])].toSorted((a, b) => a - b);
  exchanges.moved = [];

  // Every shift is worked out before anything moves, since a move changes fair times.
  const moves = ids.flatMap((id) => {
    const machine = world.get(id, Machine);
    if (!machine) return [];
    const from = exchanges.member(id);
    const { base } = world.need(machine.source, Membership);
    if (from?.exchange.base === base) return [];
    return [{ id, machine, base, shifts: from ? shiftsFor(from, exchanges.open(base)) : [] }];
  });
  for (const { id } of moves) exchanges.leave(id);
  for (const { id, machine, base, shifts } of moves) {
    for (const [at, input] of machine.inputs.entries()) {
      const { by = 0, top = 0, peak = 0 } = shifts[at] ?? {};
      input.clock += by;
      raiseTimes(exchanges.open(base), input.item, top + by, peak + by);
    }
    exchanges.enter(id, machine);
    world.touch(id, Machine);
  }
}, joining);

/** For each input, the shift that makes its old base's fair time match the new one's. */
function shiftsFor({ seats }: Member, to: Exchange): { by: number; top: number; peak: number }[] {
  return seats.map(({ pool }) => ({
    by: to.poolOf(pool.item).fairTime() - pool.fairTime(),
    ...pool.time,
  }));
}

function raiseTimes(exchange: Exchange, item: ItemKind, top: number, peak: number): void {
  const { time } = exchange.poolOf(item);
  time.top = Math.max(time.top, top);
  time.peak = Math.max(time.peak, peak);
}
