import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { type ItemKind, ITEMS, MINING_TICKS, ORE_KINDS } from '../../rules/content/items.ts';
import { UNLOAD_TICKS } from '../../rules/content/units.ts';
import { HIVE } from '../../rules/ground.ts';
import type { Stack } from '../../rules/records.ts';
import { seconds } from '../../rules/time.ts';
import { BaseChanged, Member } from '../network/bases.ts';
import { receiveWhole, receiving, refusalToReceive } from '../sharing/receive.ts';
import { book, Ledger } from '../storage/ledger.ts';
import { withAdded } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { setMission } from '../units/berths.ts';
import { Claim, Status, Home, Unit } from '../units/components.ts';
import { Happened } from '../world/events.ts';
import { type Patch, Patches } from '../world/patches.ts';
import { boardOf } from '../world/sites.ts';
import { Harvester, Harvesters } from './brains.ts';
import { claiming } from './claims.ts';
import { findOre, leavePatch } from './find-ore.ts';
import { queueing } from './patch-queue.ts';
import {
  goTo,
  isAt,
  missionOf,
  report,
  rest,
  spanFromNow,
  runBrains,
  thinking,
} from './thinking.ts';

/** How often a mining Harvester's cargo is brought up to date. */
const TALLY_INTERVAL = seconds(1);
const RETRY_INTERVAL = seconds(1);

export const runHarvesters = system(
  function runHarvesters(world: World): void {
    const harvesters = world.agenda(Harvesters);
    for (const base of world.received(BaseChanged)) harvesters.notify(base);
    runBrains(world, Harvesters, think);
  },
  thinking,
  claiming,
  queueing,
  receiving,
  { reads: [Patches], writes: [Home, Ledger] },
);

function think(world: World, unit: Entity): void {
  const named = namedTile(world, unit);
  const patch = named === undefined ? undefined : world.read(Patches).at(named);
  const { activity } = world.need(unit, Status);
  if (activity === 'mining') tally(world, unit);

  const [cargo] = world.need(unit, Storage).stacks;
  const isSamePatch = patch?.id === world.need(unit, Harvester).patch;
  const isHomeward = ['returning', 'unloading', 'waitingForRoom', 'atLimit'].includes(activity);
  if (cargo && (isHomeward || !isSamePatch || cargo.count >= ITEMS[cargo.item].stack)) {
    leavePatch(world, unit);
    if (!unload(world, unit, cargo, patch !== undefined && !isSamePatch)) return;
  }
  if (!isSamePatch) {
    leavePatch(world, unit);
    world.patch(unit, Harvester, { patch: patch?.id ?? null });
  }
  if (!patch || named === undefined) {
    rest(world, unit);
    return;
  }
  const { tile } = world.need(unit, Claim);
  const isMining = activity === 'mining' && tile !== null && isAt(world, unit, tile);
  if (isMining || findOre(world, unit, patch, named)) mine(world, unit, patch, isMining);
}

/** The ore that it is to gather. A hive that has settled there since ends the mission. */
function namedTile(world: World, unit: Entity): number | undefined {
  const mission = missionOf(world, unit);
  if (mission?.type !== 'gather') return undefined;
  if (!boardOf(world).has(mission.tile, HIVE)) return mission.tile;
  setMission(world, unit, null);
  return undefined;
}

function mine(world: World, unit: Entity, { ore }: Patch, isUnderway: boolean): void {
  const held = world.need(unit, Storage).stacks[0]?.count ?? 0;
  const start = world.tick - held * MINING_TICKS[ore];
  const progress = (isUnderway ? world.need(unit, Status).progress : null) ?? {
    start,
    end: start + ITEMS[ore].stack * MINING_TICKS[ore],
  };
  report(world, unit, 'mining', { item: ore, progress });
  world.agenda(Harvesters).wakeAt(unit, Math.min(progress.end, world.tick + TALLY_INTERVAL));
}

/** Adds to the cargo whatever the time spent mining has earned. */
function tally(world: World, unit: Entity): void {
  const { item, progress } = world.need(unit, Status);
  const ore = ORE_KINDS.find((kind) => kind === item);
  const storage = world.need(unit, Storage);
  const [cargo] = storage.stacks;
  if (!ore || !progress || (cargo && cargo.item !== ore)) return;
  const earned = Math.floor((world.tick - progress.start) / MINING_TICKS[ore]);
  const count = Math.min(earned, ITEMS[ore].stack) - (cargo?.count ?? 0);
  if (count <= 0) return;
  world.set(unit, Storage, withAdded(storage, { item: ore, count, born: world.tick }));
  book(world, 'mined', ore, count);
}

/** Takes the cargo home, and returns whether it is rid of it. */
function unload(world: World, unit: Entity, { item, count }: Stack, mayDrop: boolean): boolean {
  if (!goTo(world, unit, 'home')) {
    report(world, unit, 'returning', { item });
    return false;
  }
  const status = world.need(unit, Status);
  if (status.activity !== 'waitingForRoom' && status.activity !== 'atLimit') {
    const begun = status.activity === 'unloading' ? status.progress : null;
    const progress = begun ?? spanFromNow(world, UNLOAD_TICKS);
    if (progress.end > world.tick) {
      report(world, unit, 'unloading', { item, progress });
      world.agenda(Harvesters).wakeAt(unit, progress.end);
      return false;
    }
  }

  const building = world.need(unit, Unit).home;
  if (!receiveWhole(world, building, item, count)) {
    if (!mayDrop) {
      waitForRoom(world, unit, building, item);
      return false;
    }
    book(world, 'discarded', item, count);
    world.send(Happened, { type: 'dropped', building, item, count });
  }
  world.patch(unit, Storage, { stacks: [] });
  return true;
}

function waitForRoom(world: World, unit: Entity, building: Entity, item: ItemKind): void {
  const activity = refusalToReceive(world, building, item);
  const oldest = activity === 'atLimit' ? undefined : world.need(building, Storage).stacks[0];
  const wasWaiting = world.need(unit, Status).activity === activity;
  report(world, unit, activity, { item: oldest?.item ?? item });
  // A factory's stock changes on every tick, so news that brought no room is ignored for a while.
  const ticksToLook = (RETRY_INTERVAL - ((world.tick + unit) % RETRY_INTERVAL)) % RETRY_INTERVAL;
  if (wasWaiting && ticksToLook > 0)
    world.agenda(Harvesters).wakeAt(unit, world.tick + ticksToLook);
  else world.agenda(Harvesters).waitFor(unit, world.need(building, Member).base);
}
