import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { type ItemKind, listAmounts } from '../../rules/content/items.ts';
import type { Route, Span } from '../../rules/records.ts';
import { FLOW_TICKS, isRouteEnd } from '../../rules/routes.ts';
import { seconds } from '../../rules/time.ts';
import { Loader } from '../factory/components.ts';
import {
  goTo,
  missionOf,
  report,
  rest,
  spanFromNow,
  runBrains,
  thinking,
} from '../missions/thinking.ts';
import { Member } from '../network/bases.ts';
import { receive, receiving, refusalToReceive } from '../sharing/receive.ts';
import { reserveOf, roomUnderLimit, takeFromBase, totalOf } from '../sharing/supply.ts';
import { contents, withTaken } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { inside, Status, Unit } from '../units/components.ts';
import { boardOf, Site } from '../world/sites.ts';
import { carries, type Direction, reverse, sharesSlot, type Want, wantsOf } from './cargo.ts';
import { Docks, Haulage, Truck, Trucks } from './components.ts';
import { filling, startLoader, stopLoaders, stow, undock } from './loading.ts';

const HANDLING = seconds(2);
/** The longest that a Truck waits for a full load. */
const LONGEST_WAIT = seconds(10);

export const runTrucks = system(
  function runTrucks(world: World): void {
    runBrains(world, Trucks, think);
  },
  thinking,
  receiving,
  filling,
  { writes: [Haulage] },
);

function think(world: World, unit: Entity): void {
  const mission = missionOf(world, unit);
  const route = mission?.type === 'route' ? mission : undefined;
  if (!route || ![route.from, route.to].every((end) => isRouteEnd(boardOf(world), end))) {
    standDown(world, unit, route !== undefined);
    return;
  }
  const { end, dock } = world.need(unit, Truck);
  const stop = route[end];
  const isThere = goTo(world, unit, inside(stop));
  if (dock !== stop || !isThere) undock(world, unit);
  if (!isThere) {
    report(world, unit, 'hauling', { item: world.need(unit, Storage).stacks[0]?.item ?? null });
    return;
  }
  if (dock !== stop) world.patch(unit, Truck, { dock: stop, dockedAt: world.tick });

  const { turn } = world.need(unit, Truck);
  const isOutpost = BUILDINGS[world.need(stop, Site).kind].oneTruckAtATime;
  const visit = { world, unit, route, stop, direction: end === 'from' ? 'out' : 'back' } as const;
  if (turn) continueTurn(visit, turn);
  else if (!isOutpost || world.read(Docks).queueAt(stop)[0] === unit) beginTurn(visit);
  else report(world, unit, 'waitingForTurn');
}

function standDown(world: World, unit: Entity, isBroken: boolean): void {
  undock(world, unit);
  if (world.need(unit, Truck).end !== 'from') world.patch(unit, Truck, { end: 'from' });
  if (!rest(world, unit)) return;
  const { home } = world.need(unit, Unit);
  const [refused] = unload(world, unit, home, () => true);
  if (refused) {
    report(world, unit, refusalToReceive(world, home, refused), { item: refused });
    world.agenda(Trucks).wakeAt(unit, world.tick + HANDLING);
  } else if (isBroken) {
    report(world, unit, 'routeBroken');
  }
}

/** One turn at one end of a route. `direction` is the one that the Truck loads for there. */
interface Visit {
  readonly world: World;
  readonly unit: Entity;
  readonly route: Route;
  readonly stop: Entity;
  readonly direction: Direction;
}

/**
 * What it will take on for one direction. A slot that also has a return load takes no more than
 * the far end's limit allows, since what stayed aboard would shut that load out for good.
 */
function wantsFor({ world, unit, route }: Visit, direction: Direction): Want[] {
  const cargo = world.need(unit, Storage);
  const { base } = world.need(direction === 'out' ? route.to : route.from, Member);
  return wantsOf(route, cargo, direction).flatMap((want) => {
    const { item } = want;
    if (!sharesSlot(route, direction, item)) return want;
    const room = roomUnderLimit(world, base, item) - (contents(cargo)[item] ?? 0);
    return room > 0 ? { ...want, room: Math.min(want.room, room) } : [];
  });
}

function beginTurn(visit: Visit): void {
  const { world, unit, stop, direction } = visit;
  const refused = exchangeCargo(visit);
  const wants = wantsFor(visit, direction);
  // What is to be left behind can only be judged from stock that lies free.
  const loaders = wants
    .filter(({ keep }) => keep === 0)
    .map(({ item, room }) => startLoader(world, unit, stop, item, room));
  const turn = spanFromNow(world, wants.length > 0 ? LONGEST_WAIT : HANDLING);
  world.patch(unit, Truck, { turn, loaders });
  world.agenda(Trucks).wakeAt(unit, turn.end);

  reportTurn(visit, turn, refused, wants[0]?.item);
}

function reportTurn(visit: Visit, progress: Span, refused?: ItemKind, wanted?: ItemKind): void {
  const { world, unit, route, stop, direction } = visit;
  const cargo = world.need(unit, Storage);
  const loaded = cargo.stacks.find(({ item }) => carries(route, direction, item));
  const [toFetch] = wantsOf(route, cargo, reverse(direction));
  if (refused) {
    report(world, unit, refusalToReceive(world, stop, refused), { item: refused });
  } else if (wanted) {
    report(world, unit, 'waitingForStock', { item: wanted, progress });
  } else if (loaded) {
    report(world, unit, 'loading', { item: loaded.item, progress });
  } else if (toFetch && wantsFor(visit, reverse(direction)).length === 0) {
    report(world, unit, 'atLimit', { item: toFetch.item });
  } else {
    report(world, unit, 'unloading', { progress });
  }
}

function continueTurn(visit: Visit, turn: Span): void {
  const { world, unit, route, direction } = visit;
  const { loaders } = world.need(unit, Truck);
  const isFull =
    loaders.every((loader) => world.need(loader, Loader).wanted === 0) &&
    wantsFor(visit, direction).length === 0;
  const leavesAt = isFull ? turn.start + HANDLING : turn.end;
  if (leavesAt > world.tick) {
    const { activity, item } = world.need(unit, Status);
    if (isFull && activity === 'waitingForStock') {
      report(world, unit, 'loading', { item, progress: { start: turn.start, end: leavesAt } });
    }
    world.agenda(Trucks).wakeAt(unit, leavesAt);
    return;
  }
  stopLoaders(world, unit);
  exchangeCargo(visit);
  undock(world, unit);

  // With nothing to bring to the other end or fetch from it, it queues here again.
  const cargo = world.need(unit, Storage);
  const brings = cargo.stacks.some(({ item }) => carries(route, direction, item));
  const fetches = wantsFor(visit, reverse(direction)).length > 0;
  if (brings || fetches) world.patch(unit, Truck, { end: direction === 'out' ? 'to' : 'from' });
  world.agenda(Trucks).wake(unit);
}

/** Unloads, and loads what lies free. Returns an item that it could not unload, if any. */
function exchangeCargo(visit: Visit): ItemKind | undefined {
  const { world, unit, route, stop, direction } = visit;
  const [refused] = unload(world, unit, stop, (item) => !carries(route, direction, item));
  const { base } = world.need(stop, Member);
  for (const { item, room, keep } of wantsFor(visit, direction)) {
    const free = totalOf(world, base, item) - Math.max(keep, reserveOf(world, base)[item] ?? 0);
    const count = takeFromBase(world, base, item, Math.max(0, Math.min(room, free)));
    stow(world, unit, { item, count, born: world.tick });
  }
  return refused;
}

/** Leaves as much as the building will take. Returns the items of which some stays aboard. */
function unload(
  world: World,
  unit: Entity,
  building: Entity,
  belongsHere: (item: ItemKind) => boolean,
): ItemKind[] {
  return listAmounts(contents(world.need(unit, Storage))).flatMap(([item, aboard]) => {
    if (!belongsHere(item)) return [];
    const count = receive(world, building, item, aboard);
    if (count > 0) {
      world.set(unit, Storage, withTaken(world.need(unit, Storage), item, count));
      const { tick } = world;
      const recent = world
        .need(unit, Haulage)
        .deliveries.filter((one) => one.tick > tick - FLOW_TICKS);
      world.patch(unit, Haulage, { deliveries: [...recent, { tick, item, count }] });
    }
    return count < aboard ? [item] : [];
  });
}
