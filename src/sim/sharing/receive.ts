import type { Entity } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { type ItemKind, ITEMS } from '../../rules/content/items.ts';
import { Member } from '../network/bases.ts';
import { deliver, store } from '../storage/transfers.ts';
import { Happened } from '../world/events.ts';
import { noteFlow, roomBesideInputs, roomUnderLimit, supplying } from './supply.ts';

// Deliveries, within a base's limits.

export const receiving = access(supplying, { writes: [Happened] });

/** A Harvester's load goes in whole or not at all, so it may pass a limit that it began under. */
export function receiveWhole(
  world: World,
  building: Entity,
  item: ItemKind,
  count: number,
): boolean {
  const { base } = world.need(building, Member);
  const isTaken =
    roomUnderLimit(world, base, item) > 0 &&
    roomBesideInputs(world, base, item) >= count &&
    deliver(world, building, item, count);
  if (isTaken) announce(world, building, item, count);
  return isTaken;
}

/** Takes as much of a Truck's load as fits anywhere on the base, and returns how much. */
export function receive(world: World, building: Entity, item: ItemKind, offered: number): number {
  const { base } = world.need(building, Member);
  let taken = 0;
  while (taken < offered) {
    const room = Math.min(roomUnderLimit(world, base, item), roomBesideInputs(world, base, item));
    const count = Math.min(offered - taken, ITEMS[item].stack, room);
    if (count <= 0) break;
    const fitted = deliver(world, building, item, count) ? count : store(world, base, item, count);
    if (fitted === 0) break;
    taken += fitted;
  }
  if (taken > 0) announce(world, building, item, taken);
  return taken;
}

export function refusalToReceive(
  world: World,
  building: Entity,
  item: ItemKind,
): 'atLimit' | 'waitingForRoom' {
  const { base } = world.need(building, Member);
  return roomUnderLimit(world, base, item) > 0 ? 'waitingForRoom' : 'atLimit';
}

function announce(world: World, building: Entity, item: ItemKind, count: number): void {
  noteFlow(world, world.need(building, Member).base, item, count, 0);
  world.send(Happened, { type: 'delivered', building, item, count });
}
