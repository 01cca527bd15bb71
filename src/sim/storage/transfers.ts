import type { Entity } from '../../ecs/definitions.ts';
import { access, system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { type ItemKind, ITEMS } from '../../rules/content/items.ts';
import type * as records from '../../rules/records.ts';
import { least } from '../../rules/least.ts';
import { BaseChanged, Member, NO_BASE } from '../network/bases.ts';
import { SHIP } from '../world/sites.ts';
import { Ledger, writeOff } from './ledger.ts';
import { contents, roomFor, roomInPartials, withAdded, withTaken } from './stacks.ts';
import { Stock, Storage } from './stock.ts';

// Every way in which stock enters, leaves or moves about a base.

export const transferring = access({
  reads: [Stock, Member],
  writes: [Storage, BaseChanged, Ledger],
});

export function setStorage(world: World, building: Entity, storage: records.Storage): void {
  world.set(building, Storage, storage);
  world.send(BaseChanged, world.need(building, Member).base);
}

function add(world: World, building: Entity, stack: records.Stack): void {
  if (stack.count === 0) return;
  setStorage(world, building, withAdded(world.need(building, Storage), stack));
}

/** The next building to take a surplus, and how much it takes. */
function nextRoom(
  world: World,
  base: Entity,
  item: ItemKind,
  except: Entity,
): [Entity, number] | undefined {
  const stock = world.read(Stock).of(base);
  const isOther = (building: Entity): boolean => building !== except;
  const partial = stock.withPartial.of(item).find(isOther);
  if (partial) return [partial, roomInPartials(world.need(partial, Storage), item)];
  const free =
    stock.withFilteredSlot.of(item).find(isOther) ?? stock.withGeneralSlot.values.find(isOther);
  return free ? [free, ITEMS[item].stack] : undefined;
}

/** Spreads a surplus over a base, and returns how much found no room. */
function pour(world: World, base: Entity, stack: records.Stack, except: Entity = 0): number {
  let left = stack.count;
  while (left > 0) {
    const [building, room] = nextRoom(world, base, stack.item, except) ?? [];
    if (!building || !room) break;
    add(world, building, { ...stack, count: Math.min(left, room) });
    left -= Math.min(left, room);
  }
  return left;
}

/** Adds a surplus to a base's storage, and returns how much of it found room. */
export function store(world: World, base: Entity, item: ItemKind, count: number): number {
  if (world.read(Stock).of(base).overCapacity) return 0;
  return count - pour(world, base, { item, count, born: world.tick });
}

function fitsElsewhere(world: World, building: Entity, { item, count }: records.Stack): boolean {
  const stock = world.read(Stock).of(world.need(building, Member).base);
  const isOther = (other: Entity): boolean => other !== building;
  if (stock.withGeneralSlot.values.some(isOther)) return true;
  if (stock.withFilteredSlot.of(item).some(isOther)) return true;
  let room = 0;
  return stock.withPartial.of(item).some((other) => {
    if (isOther(other)) room += roomInPartials(world.need(other, Storage), item);
    return room >= count;
  });
}

/**
 * Unloads one stack at a receiving building, all of it or none, and returns whether it did. A full
 * building first passes its oldest stack on, and the slot that this frees always suffices.
 */
export function deliver(world: World, building: Entity, item: ItemKind, count: number): boolean {
  const { base } = world.need(building, Member);
  if (world.read(Stock).of(base).overCapacity) return false;
  const storage = world.need(building, Storage);
  if (roomFor(storage, item) < count) {
    const [oldest, ...rest] = storage.stacks;
    if (!oldest || !fitsElsewhere(world, building, oldest)) return false;
    setStorage(world, building, { ...storage, stacks: rest });
    pour(world, base, oldest, building);
  }
  add(world, building, { item, count, born: world.tick });
  return true;
}

/** Takes up to `count` from a base's oldest stacks, and returns how many it took. */
export function withdraw(world: World, base: Entity, item: ItemKind, count: number): number {
  const oldestIn = (building: Entity): records.Stack | undefined =>
    world.need(building, Storage).stacks.find((stack) => stack.item === item);
  let left = count;
  while (left > 0) {
    const holders = world.read(Stock).of(base).holding.of(item);
    const building = least(holders, (one) => oldestIn(one)?.born ?? Infinity);
    if (!building) break;
    const taken = Math.min(left, oldestIn(building)?.count ?? left);
    setStorage(world, building, withTaken(world.need(building, Storage), item, taken));
    left -= taken;
  }
  return count - left;
}

/** Takes stock for machines. They do not mind its age, which saves looking for the oldest. */
export function drain(world: World, base: Entity, item: ItemKind, count: number): void {
  for (let left = count; left > 0;) {
    const [building] = world.read(Stock).of(base).holding.of(item);
    if (!building) return;
    const storage = world.need(building, Storage);
    setStorage(world, building, withTaken(storage, item, left));
    left -= contents(storage)[item] ?? left;
  }
}

/**
 * Takes back a refund or an unused load, which is never turned away: into the building, then its
 * base, then over capacity. If the building is gone, the ship or any other stands in for it.
 */
export function takeBack(world: World, building: Entity, stacks: readonly records.Stack[]): void {
  if (stacks.length === 0) return;
  const stores = (one: Entity): boolean =>
    (world.get(one, Member)?.base ?? NO_BASE) !== NO_BASE && world.has(one, Storage);
  const keeper =
    [building, SHIP].find(stores) ?? world.query(Member).find(([one]) => stores(one))?.[0];
  if (keeper === undefined) {
    writeOff(world, stacks);
    return;
  }
  for (const stack of stacks) {
    const here = Math.min(stack.count, roomFor(world.need(keeper, Storage), stack.item));
    add(world, keeper, { ...stack, count: here });
    spill(world, keeper, { ...stack, count: stack.count - here });
  }
}

/** Passes the stock of a building that has left a base to the rest of it, or else to `fallback`. */
export function bequeath(
  world: World,
  base: Entity,
  stacks: readonly records.Stack[],
  fallback: Entity | null,
): void {
  const [keeper] = world.read(Stock).of(base).stores.values;
  if (keeper) for (const stack of stacks) spill(world, keeper, stack);
  else if (fallback === null) writeOff(world, stacks);
  else takeBack(world, fallback, stacks);
}

function spill(world: World, keeper: Entity, stack: records.Stack): void {
  add(world, keeper, { ...stack, count: pour(world, world.need(keeper, Member).base, stack) });
}

/** Moves stacks that have no slot into whatever room has opened on their base. */
export const relieveOverfull = system(function relieveOverfullBuildings(world: World): void {
  for (const base of new Set(world.received(BaseChanged))) {
    for (const building of world.read(Stock).of(base).overfull.values.slice()) {
      relieve(world, base, building);
    }
  }
}, transferring);

function relieve(world: World, base: Entity, building: Entity): void {
  for (;;) {
    const storage = world.need(building, Storage);
    if (storage.stacks.length <= storage.slots) return;
    const without = (stack: records.Stack): records.Storage => ({
      ...storage,
      stacks: storage.stacks.filter((other) => other !== stack),
    });
    const merges = (stack: records.Stack): boolean =>
      roomInPartials(without(stack), stack.item) >= stack.count;
    const stack = storage.stacks.findLast(
      (one) => merges(one) || fitsElsewhere(world, building, one),
    );
    if (!stack) return;
    setStorage(world, building, without(stack));
    if (merges(stack)) add(world, building, stack);
    else pour(world, base, stack, building);
  }
}
