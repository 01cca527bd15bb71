import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { RECHARGE_TICKS_PER_100_TILES } from '../../rules/content/units.ts';
import { distance } from '../../rules/geometry.ts';
import { along } from '../../rules/orders.ts';
import type { Mission } from '../../rules/records.ts';
import { scoutReachOf } from '../../rules/research.ts';
import { Position } from '../movement/components.ts';
import { Research } from '../progress/research.ts';
import { setMission } from '../units/berths.ts';
import { Home, Intents, Status, Unit } from '../units/components.ts';
import { boardOf, entranceTile } from '../world/sites.ts';
import { Scout, Scouts } from './brains.ts';
import { bestTrip } from './explore.ts';
import { goTo, isAt, missionOf, report, spanFromNow, runBrains, thinking } from './thinking.ts';

/** Distances flown are kept in hundredths of a tile. */
const TILE = 100;

function batteryOf(world: World): number {
  return 2 * scoutReachOf(world.read(Research)) * TILE;
}

export const runScouts = system(
  function runScouts(world: World): void {
    runBrains(world, Scouts, think);
  },
  thinking,
  { reads: [Research], writes: [Scout, Scouts, Home] },
);

function think(world: World, unit: Entity): void {
  const mission = missionOf(world, unit);
  const { activity, progress } = world.need(unit, Status);
  const hasBattery = world.need(unit, Scout).turnedAt !== null;

  if (activity === 'recharging' && progress && progress.end > world.tick) {
    world.agenda(Scouts).wakeAt(unit, progress.end);
  } else if (mission?.type === 'fly' && hasBattery) {
    followFinger(world, unit, mission.tile);
  } else if (activity === 'scouting') {
    flyOut(world, unit, mission);
  } else if (!isAt(world, unit, 'home') || activity === 'following' || activity === 'returning') {
    flyHome(world, unit);
  } else {
    launch(world, unit, mission);
  }
}

function launch(world: World, unit: Entity, mission: Mission | null): void {
  const entrance = entranceTile(world, world.need(unit, Unit).home);
  if (mission?.type === 'fly') {
    world.set(unit, Scout, { flown: 0, turnedAt: entrance });
    followFinger(world, unit, mission.tile);
    return;
  }
  const reach = scoutReachOf(world.read(Research));
  const queued = mission?.type === 'scout' ? mission.trips[0] : undefined;
  const end = mission?.type === 'explore' ? bestTrip(boardOf(world), entrance, reach) : queued;
  world.set(unit, Scout, { flown: 0, turnedAt: end === undefined ? null : entrance });
  goTo(world, unit, end ?? 'home');
  if (end !== undefined) report(world, unit, 'scouting');
  else report(world, unit, mission?.type === 'explore' ? 'nothingToExplore' : 'idle');
}

function flyOut(world: World, unit: Entity, mission: Mission | null): void {
  const end = world.need(unit, Intents).mission;
  const [first, ...later] = mission?.type === 'scout' ? mission.trips : [];
  const isWanted = mission?.type === 'explore' || first === end;
  if (isWanted && !isAt(world, unit, end)) return;
  if (first === end)
    setMission(world, unit, later.length > 0 ? { type: 'scout', trips: later } : null);
  flyHome(world, unit);
}

/** Flies as far towards the finger as still leaves the battery for the way home. */
function followFinger(world: World, unit: Entity, finger: number): void {
  const { size } = boardOf(world);
  const { tile: here } = world.need(unit, Position);
  const entrance = entranceTile(world, world.need(unit, Unit).home);
  const left = (batteryOf(world) - turn(world, unit)) / TILE;
  const isInRange = (tile: number): boolean =>
    distance(size, here, tile) + distance(size, tile, entrance) <= left;
  let end = finger;
  for (let length = Math.floor(left); !isInRange(end) && length >= 0; length--) {
    end = along(size, here, finger, length);
  }

  report(world, unit, 'following');
  if (!goTo(world, unit, end) || end === finger) return;
  world.set(unit, Scout, { flown: batteryOf(world), turnedAt: null });
  setMission(world, unit, null);
  flyHome(world, unit);
}

function flyHome(world: World, unit: Entity): void {
  const flown = turn(world, unit);
  if (!goTo(world, unit, 'home')) {
    report(world, unit, 'returning');
    return;
  }
  const ticks = Math.round((flown * RECHARGE_TICKS_PER_100_TILES) / (100 * TILE));
  const progress = spanFromNow(world, ticks);
  world.set(unit, Scout, { flown: 0, turnedAt: null });
  report(world, unit, 'recharging', { progress });
  world.agenda(Scouts).wakeAt(unit, progress.end);
}

/** Ends the present leg where the Scout is, and returns all that it has flown. */
function turn(world: World, unit: Entity): number {
  const { flown, turnedAt } = world.need(unit, Scout);
  if (turnedAt === null) return flown;
  const { tile } = world.need(unit, Position);
  const leg = Math.round(distance(boardOf(world).size, turnedAt, tile) * TILE);
  const total = Math.min(flown + leg, batteryOf(world));
  world.set(unit, Scout, { flown: total, turnedAt: tile });
  return total;
}
