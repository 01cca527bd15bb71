import type { Entity } from '../../ecs/definitions.ts';
import type { ItemKind } from '../../rules/content/items.ts';
import { Line, type Queuer } from './line.ts';
import { type Input, type MachineState, overflowOf } from './machine.ts';

/** How far past fair time, beyond one chunk, an input may be and still be served. */
export const LEEWAY = 40;

/** Sorts any overflowing buffer before all others. */
const OVERFLOWING = -1e10;

/** A machine as its base's pools know it. It queues among the producers of its product. */
export interface Member extends Queuer {
  readonly machine: MachineState;
  readonly exchange: Exchange;
  readonly seats: Seat[];
  readonly outlet: Pool | undefined;
}

/** One input in the pool of its item. It queues, by clock, while its machine waits for it. */
export interface Seat extends Queuer {
  readonly member: Member;
  readonly input: Input;
  readonly pool: Pool;
  readonly line: Line<Seat>;
}

export interface FairTime {
  top: number;
  peak: number;
}

/** All the machines on one base, with a pool for each item that they use or make. */
export class Exchange {
  readonly base: Entity;
  readonly members = new Set<Member>();
  readonly pools = new Map<ItemKind, Pool>();
  readonly times: Partial<Record<ItemKind, FairTime>>;
  /** Whether it is listed for the next handout, and for the next spill. */
  mayHandOut = false;
  maySpill = false;

  constructor(base: Entity, times: Partial<Record<ItemKind, FairTime>>) {
    this.base = base;
    this.times = times;
  }

  poolOf(item: ItemKind): Pool {
    const pool = this.pools.get(item) ?? new Pool(item, (this.times[item] ??= { top: 0, peak: 0 }));
    this.pools.set(item, pool);
    return pool;
  }
}

/** One item on one base: who is short of it, who waits for it, and whose buffers hold it. */
export class Pool {
  readonly item: ItemKind;
  readonly time: FairTime;
  consumers = 0;
  producers = 0;
  waiting = 0;
  buffered = 0;
  overflow = 0;
  /** Counted within a tick, and booked at its end. */
  made = 0;
  taken = 0;
  burnt = 0;
  /** Inputs with one craft time are due in the order of their clocks, so each time has a line. */
  private readonly lines: { readonly ticks: number; readonly line: Line<Seat> }[] = [];
  /** Those that are served first, which also queue by clock, and so share evenly. */
  readonly urgent = new Line<Seat>();
  private readonly outlets = new Line<Member>();
  /** How many short inputs have each clock. Clocks bunch, so this is far smaller than a heap. */
  private readonly shortClocks = new Map<number, number>();
  private lowest: number | undefined;

  constructor(item: ItemKind, time: FairTime) {
    this.item = item;
    this.time = time;
  }

  get isShort(): boolean {
    return this.shortClocks.size > 0;
  }

  /** The lowest clock of a short input, or with none short, the highest that any has reached. */
  fairTime(): number {
    if (!this.isShort) return this.time.peak;
    if (this.lowest === undefined) {
      this.lowest = Infinity;
      for (const clock of this.shortClocks.keys()) if (clock < this.lowest) this.lowest = clock;
    }
    return this.lowest;
  }

  countShort(clock: number, change: 1 | -1): void {
    const count = (this.shortClocks.get(clock) ?? 0) + change;
    if (count > 0) this.shortClocks.set(clock, count);
    else this.shortClocks.delete(clock);
    if (this.lowest === undefined || clock > this.lowest) return;
    this.lowest = count > 0 ? clock : undefined;
  }

  lineFor(ticks: number): Line<Seat> {
    const known = this.lines.find((one) => one.ticks === ticks);
    if (known) return known.line;
    const line = new Line<Seat>();
    this.lines.push({ ticks, line });
    return line;
  }

  queue(seat: Seat): void {
    seat.key = seat.input.clock;
    seat.line.join(seat);
    this.waiting++;
  }

  unqueue(seat: Seat): void {
    if (seat.place < 0) return;
    seat.line.leave(seat);
    this.waiting--;
  }

  /** The waiting input that is due first, of those that are not too far past `fairTime`. */
  nextDue(fairTime: number): Seat | undefined {
    let next: Seat | undefined;
    let earliest = Infinity;
    for (const { ticks, line } of this.lines) {
      const seat = line.first;
      if (!seat || seat.key > fairTime + ticks + LEEWAY) continue;
      const due = seat.key + ticks;
      if (due < earliest || (due === earliest && next && seat.id < next.id)) {
        next = seat;
        earliest = due;
      }
    }
    return next;
  }

  /** Overflow first, and then the output that has lain longest. */
  get firstOutlet(): Member | undefined {
    return this.outlets.first;
  }

  /** Counts a member's output in or out of the pool. */
  list(member: Member, sign: 1 | -1): void {
    const { machine } = member;
    const overflow = overflowOf(machine);
    this.buffered += sign * machine.output;
    this.overflow += sign * overflow;
    if (sign < 0) this.outlets.leave(member);
    if (sign < 0 || machine.output === 0) return;
    member.key = machine.outputAt + (overflow > 0 ? OVERFLOWING : 0);
    this.outlets.join(member);
  }
}
