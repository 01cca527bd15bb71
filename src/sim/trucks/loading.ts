import { type Entity, part } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import type { ItemKind } from '../../rules/content/items.ts';
import { consuming, NO_TASK, type Task } from '../../rules/machines.ts';
import type { Stack } from '../../rules/records.ts';
import { seconds } from '../../rules/time.ts';
import { Loader } from '../factory/components.ts';
import { Exchanges } from '../sharing/exchanges.ts';
import { freshMachine, Machine, Retooling } from '../sharing/machine.ts';
import { assign, heldBy, joining, revise } from '../sharing/membership.ts';
import { withAdded } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { Docks, Truck, Trucks } from './components.ts';

// In a shortage no stock lies free, so a waiting Truck asks for its share as a machine would.

const CHUNK = 5;
const CHUNK_TICKS = seconds(1);

export const filling = access(joining, {
  reads: [Docks],
  writes: [Loader, Storage, Truck, Trucks, Retooling],
});

export function loaderTask({ item, wanted }: { item: ItemKind; wanted: number }): Task {
  return wanted > 0 ? consuming({ [item]: Math.min(CHUNK, wanted) }, CHUNK_TICKS) : NO_TASK;
}

export function startLoader(
  world: World,
  truck: Entity,
  stop: Entity,
  item: ItemKind,
  wanted: number,
): Entity {
  const loader = world.commands.spawn(
    part(Loader, { truck, item, wanted }),
    part(Machine, freshMachine(stop, NO_TASK, world.tick)),
  );
  world.agenda(Retooling).wake(loader);
  return loader;
}

export function stow(world: World, truck: Entity, stack: Stack): void {
  if (stack.count > 0) world.set(truck, Storage, withAdded(world.need(truck, Storage), stack));
}

/** Puts a finished chunk aboard. */
export function fillTruck(world: World, id: Entity): void {
  const { truck, item, wanted } = world.need(id, Loader);
  const count = Math.min(CHUNK, wanted);
  stow(world, truck, { item, count, born: world.tick });
  world.patch(id, Loader, { wanted: wanted - count });
  if (wanted === count) world.agenda(Trucks).wake(truck);
  const rest = loaderTask({ item, wanted: wanted - count }).inputs[0]?.need;
  if (rest === undefined) assign(world, id, NO_TASK);
  else if (rest < count)
    revise(world, id, ({ inputs }) => inputs.map((input) => (input.need = rest)));
}

/** Ends a Truck's wait for stock. What it had been handed goes aboard. */
export function stopLoaders(world: World, truck: Entity): void {
  for (const loader of world.need(truck, Truck).loaders) {
    for (const stack of heldBy(world, loader)) stow(world, truck, stack);
    world.edit(Exchanges).leave(loader);
    world.commands.despawn(loader);
  }
  world.patch(truck, Truck, { loaders: [] });
}

/** Gives up a Truck's place in a building, and calls the next. */
export function undock(world: World, truck: Entity): void {
  const { dock } = world.need(truck, Truck);
  if (dock === null) return;
  stopLoaders(world, truck);
  world.patch(truck, Truck, { dock: null, turn: null });
  const [next] = world.read(Docks).queueAt(dock);
  if (next) world.agenda(Trucks).wake(next);
}
