import { type Entity, index } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { Member as Membership, NO_BASE } from '../network/bases.ts';
import { Limits } from '../storage/limits.ts';
import { Storage } from '../storage/stock.ts';
import { Off } from '../world/sites.ts';
import { canRun, FairTimes, Machine, type MachineState } from './machine.ts';
import { Exchange, type Member } from './pool.ts';

/** Every base's exchange, and which of them have changed. Only those are looked at in a tick. */
export class ExchangeList {
  /** Buildings that changed base on this tick. Empty between ticks. */
  moved: Entity[] = [];
  /** The machines that draw on another building's base. */
  readonly guests = new Set<Entity>();
  private readonly world: World;
  private readonly exchanges = new Map<Entity, Exchange>();
  private readonly members = new Map<Entity, Member>();
  private toHandOut: Exchange[] = [];
  private toSpill: Exchange[] = [];

  constructor(world: World) {
    this.world = world;
  }

  /** Undefined for a base with no machines. */
  of(base: Entity): Exchange | undefined {
    return this.exchanges.get(base);
  }

  member(id: Entity): Member | undefined {
    return this.members.get(id);
  }

  open(base: Entity): Exchange {
    const exchange = this.of(base) ?? new Exchange(base, this.world.need(base, FairTimes).items);
    this.exchanges.set(base, exchange);
    return exchange;
  }

  /** Looking at an exchange that has not changed does nothing, so a stir too many is harmless. */
  stir(exchange: Exchange | undefined): void {
    if (!exchange) return;
    if (!exchange.mayHandOut) this.toHandOut.push(exchange);
    if (!exchange.maySpill) this.toSpill.push(exchange);
    exchange.mayHandOut = exchange.maySpill = true;
  }

  stirAll(): void {
    for (const exchange of this.exchanges.values()) this.stir(exchange);
  }

  takeForHandOut(): Exchange[] {
    const due = this.toHandOut;
    this.toHandOut = [];
    for (const exchange of due) exchange.mayHandOut = false;
    return this.living(due);
  }

  takeForSpill(): Exchange[] {
    const due = this.toSpill;
    this.toSpill = [];
    for (const exchange of due) exchange.maySpill = false;
    return this.living(due);
  }

  /** Enters a machine, just as it is, into the pools of its base. */
  enter(id: Entity, machine: MachineState): Member {
    const exchange = this.open(this.world.need(machine.source, Membership).base);
    const outlet = machine.makes ? exchange.poolOf(machine.makes) : undefined;
    const member: Member = { id, key: 0, place: -1, machine, exchange, seats: [], outlet };
    for (const input of machine.inputs) {
      const pool = exchange.poolOf(input.item);
      const line = machine.urgent ? pool.urgent : pool.lineFor(input.ticks);
      const seat = { id, key: 0, place: -1, member, input, pool, line };
      member.seats.push(seat);
      if (canRun(machine) && input.have < input.need) pool.queue(seat);
    }
    this.count(member, 1);
    exchange.members.add(member);
    this.members.set(id, member);
    if (machine.source !== id) this.guests.add(id);
    this.world.touch(exchange.base, FairTimes);
    return member;
  }

  leave(id: Entity): void {
    const member = this.members.get(id);
    if (!member) return;
    for (const seat of member.seats) seat.pool.unqueue(seat);
    this.count(member, -1);
    member.exchange.members.delete(member);
    this.members.delete(id);
    this.guests.delete(id);
    if (member.exchange.members.size === 0) this.exchanges.delete(member.exchange.base);
  }

  private count(member: Member, sign: 1 | -1): void {
    for (const { pool, input } of member.seats) {
      pool.consumers += sign;
      if (input.short) pool.countShort(input.clock, sign);
    }
    if (member.outlet) member.outlet.producers += sign;
    member.outlet?.list(member, sign);
    this.stir(member.exchange);
  }

  private living(exchanges: Exchange[]): Exchange[] {
    if (exchanges.length === 0) return exchanges;
    return exchanges.filter(({ members }) => members.size > 0).toSorted((a, b) => a.base - b.base);
  }
}

export const Exchanges = index('exchanges', [Machine, Membership, FairTimes], (world) => {
  const list = new ExchangeList(world);
  const stirBaseOf = (building: Entity): void =>
    list.stir(list.of(world.get(building, Membership)?.base ?? NO_BASE));

  world.observe(Machine, (id, _, after) => {
    if (!after) list.leave(id);
  });
  world.observe(Membership, (building, before, after) => {
    list.stir(list.of(before?.base ?? NO_BASE));
    stirBaseOf(building);
    if (before && after) list.moved.push(building);
  });
  world.observe(Storage, stirBaseOf);
  world.observe(Off, stirBaseOf);
  world.observe(Limits, (base) => list.stir(list.of(base)));
  return list;
});
