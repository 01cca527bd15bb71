import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { GUARD_SPREAD } from '../../rules/content/units.ts';
import { squaredDistance, tilesAround } from '../../rules/geometry.ts';
import type { Mission } from '../../rules/records.ts';
import { seconds } from '../../rules/time.ts';
import { besiege, engage, fighting } from '../combat/swordplay.ts';
import { least } from '../../rules/least.ts';
import { MAP_CHANGED, Position } from '../movement/components.ts';
import { HiveMap } from '../threat/components.ts';
import { berthOf, setMission } from '../units/berths.ts';
import { Claim, Home, Status } from '../units/components.ts';
import { boardOf } from '../world/sites.ts';
import { Guard, Guards } from './brains.ts';
import { canReach, claiming, isUntaken, setClaim } from './claims.ts';
import { goTo, missionOf, report, rest, runBrains, thinking } from './thinking.ts';

const PATROL_PAUSE = seconds(0.5);
/** Where the bots that do not fit within `GUARD_SPREAD` stand. */
const OVERFLOW_SPREAD = 10;
/** Within this of its post a bot is on its leash. Further off, it is still on the march. */
const POSTED = 14;

export const runGuards = system(
  function runGuards(world: World): void {
    runBrains(world, Guards, think);
  },
  thinking,
  claiming,
  fighting,
  { reads: [HiveMap], writes: [Guard, Guards, Home] },
);

function think(world: World, unit: Entity): void {
  const hive = quarryOf(world, unit);
  const mission = missionOf(world, unit);
  const guard = world.need(unit, Guard);
  const post = postFor(mission, guard.post, (guard.leavesAt ?? Infinity) <= world.tick);
  if (post !== guard.post) {
    world.patch(unit, Guard, { post, leavesAt: null });
    setClaim(world, unit, null);
  }
  if (post === null) {
    rest(world, unit);
    return;
  }

  const wasFighting = world.need(unit, Status).activity === 'fighting';
  const { tile: here } = world.need(unit, Position);
  const isPosted =
    mission?.type === 'guard' &&
    squaredDistance(boardOf(world).size, here, post) <= POSTED * POSTED;
  if (engage(world, unit, isPosted ? post : null) || (hive && besiege(world, unit, hive))) return;
  if (wasFighting) setClaim(world, unit, null);

  const spot = spotNear(world, unit, post);
  setClaim(world, unit, spot ?? null);
  if (spot === undefined) world.agenda(Guards).waitFor(unit, MAP_CHANGED);
  const arrived = goTo(world, unit, spot ?? post);
  if (mission?.type !== 'patrol') {
    report(world, unit, arrived && !hive ? 'guarding' : 'marching');
    return;
  }
  report(world, unit, 'patrolling');
  if (!arrived) return;
  const leavesAt = world.need(unit, Guard).leavesAt ?? world.tick + PATROL_PAUSE;
  world.patch(unit, Guard, { leavesAt });
  world.agenda(Guards).wakeAt(unit, leavesAt);
}

/** The hive that it is to attack. Once that is dead, the mission ends. */
function quarryOf(world: World, unit: Entity): Entity | undefined {
  const { mission } = berthOf(world, unit);
  if (mission?.type !== 'attack') return undefined;
  const { size } = boardOf(world);
  const { near, tiles } = world.read(HiveMap);
  const hive = near(mission.tile)?.find(
    (one) => squaredDistance(size, tiles.get(one) ?? 0, mission.tile) <= 8,
  );
  if (!hive) setMission(world, unit, null);
  return hive;
}

function postFor(mission: Mission | null, post: number | null, movesOn: boolean): number | null {
  if (mission?.type === 'guard' || mission?.type === 'attack') return mission.tile;
  if (mission?.type !== 'patrol') return null;
  if (post === mission.from) return movesOn ? mission.to : post;
  return post === mission.to && !movesOn ? post : mission.from;
}

/** Its own tile near the post: the one it has if that is still good, else the nearest free. */
function spotNear(world: World, unit: Entity, post: number): number | undefined {
  const board = boardOf(world);
  // Standing on ore or an entrance would keep Harvesters from it.
  const isGood = (tile: number): boolean =>
    !board.isEntrance(tile) &&
    !board.oreAt(tile) &&
    isUntaken(world, unit, tile) &&
    canReach(world, unit, tile);
  const { tile: claimed } = world.need(unit, Claim);
  if (claimed !== null && isGood(claimed)) return claimed;

  const fromPost = (tile: number): number => squaredDistance(board.size, post, tile);
  const within = (radius: number): number[] =>
    tilesAround(board.size, post, radius).filter((tile) => fromPost(tile) <= radius * radius);
  const near = within(GUARD_SPREAD);
  if (!near.some((tile) => canReach(world, unit, tile))) return undefined;
  return (
    least(near.filter(isGood), fromPost) ?? least(within(OVERFLOW_SPREAD).filter(isGood), fromPost)
  );
}
