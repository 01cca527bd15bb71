import { component, type Entity, index } from '../../ecs/definitions.ts';
import type { ItemKind } from '../../rules/content/items.ts';
import * as records from '../../rules/records.ts';
import { Member, NO_BASE } from '../network/bases.ts';
import { SortedSet, SortedSets } from '../sorted-set.ts';
import { Off } from '../world/sites.ts';
import { accepts, freeSlots, roomInPartials } from './stacks.ts';

export const Storage = component('storage', records.storage);

/** What one base holds and where it has room. Every list is of buildings, in id order. */
export class BaseStock {
  readonly totals: Partial<Record<ItemKind, number>> = {};
  slots = 0;
  usedSlots = 0;
  /** In buildings with no filter. */
  generalSlots = 0;
  freeGeneralSlots = 0;
  readonly filteredSlots: Partial<Record<ItemKind, number>> = {};
  readonly stores = new SortedSet();
  readonly overfull = new SortedSet();
  readonly holding = new SortedSets<ItemKind>();
  readonly withPartial = new SortedSets<ItemKind>();
  readonly withFilteredSlot = new SortedSets<ItemKind>();
  readonly withGeneralSlot = new SortedSet();

  get overCapacity(): boolean {
    return this.overfull.values.length > 0;
  }

  /** Replaces what is known of a building. Either storage is missing when it joins or leaves. */
  refile(
    building: Entity,
    before: records.Storage | undefined,
    after: records.Storage | undefined,
    off: boolean,
  ): void {
    const concerned = new Set<ItemKind>();
    if (before) this.tally(before, -1, concerned);
    if (after) this.tally(after, 1, concerned);

    const open = off ? undefined : after;
    const hasSlot = open !== undefined && freeSlots(open) > 0;
    this.stores.toggle(building, after !== undefined);
    this.overfull.toggle(building, after !== undefined && after.stacks.length > after.slots);
    this.withGeneralSlot.toggle(building, hasSlot && open.filter === null);
    for (const item of concerned) {
      const wanted = open !== undefined && accepts(open, item);
      const held = after?.stacks.some((stack) => stack.item === item) ?? false;
      this.holding.toggle(item, building, held);
      this.withPartial.toggle(item, building, wanted && roomInPartials(open, item) > 0);
      this.withFilteredSlot.toggle(item, building, wanted && hasSlot && open.filter !== null);
    }
  }

  private tally(storage: records.Storage, sign: number, concerned: Set<ItemKind>): void {
    this.slots += sign * storage.slots;
    this.usedSlots += sign * storage.stacks.length;
    if (storage.filter === null) {
      this.generalSlots += sign * storage.slots;
      this.freeGeneralSlots += sign * freeSlots(storage);
    }
    for (const item of storage.filter ?? []) {
      this.filteredSlots[item] = (this.filteredSlots[item] ?? 0) + sign * storage.slots;
      concerned.add(item);
    }
    for (const { item, count } of storage.stacks) {
      this.totals[item] = (this.totals[item] ?? 0) + sign * count;
      concerned.add(item);
    }
  }
}

export const Stock = index('stock', [Storage, Member, Off], (world) => {
  const stocks = new Map<Entity, BaseStock>();
  const nothing = new BaseStock();

  function refile(
    base: Entity | undefined,
    building: Entity,
    before: records.Storage | undefined,
    after: records.Storage | undefined,
  ): void {
    if (base === undefined || base === NO_BASE || !(before ?? after)) return;
    const stock = stocks.get(base) ?? new BaseStock();
    stock.refile(building, before, after, world.has(building, Off));
    if (stock.slots > 0) stocks.set(base, stock);
    else stocks.delete(base);
  }

  world.observe(Storage, (building, before, after) => {
    refile(world.get(building, Member)?.base, building, before, after);
  });
  world.observe(Member, (building, before, after) => {
    const storage = world.get(building, Storage);
    refile(before?.base, building, storage, undefined);
    refile(after?.base, building, undefined, storage);
  });
  world.observe(Off, (building) => {
    const storage = world.get(building, Storage);
    refile(world.get(building, Member)?.base, building, storage, storage);
  });
  return { of: (base: Entity): Readonly<BaseStock> => stocks.get(base) ?? nothing };
});
