import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { GUARD_SPREAD } from '../../rules/content/units.ts';
import { pointOf, squaredDistance, tilesIn } from '../../rules/geometry.ts';
import type { Mission } from '../../rules/records.ts';
import { seconds } from '../../rules/time.ts';
import { least } from '../least.ts';
import { MAP_CHANGED } from '../movement/components.ts';
import { Claim } from '../units/components.ts';
import { boardOf } from '../world/sites.ts';
import { Guard, Guards } from './brains.ts';
import { canReach, claiming, isUntaken, setClaim } from './claims.ts';
import { goTo, missionOf, report, rest, thinking } from './thinking.ts';

const PATROL_PAUSE = seconds(0.5);
/** Where the bots that do not fit within `GUARD_SPREAD` stand. */
const OVERFLOW_SPREAD = 10;

export const runGuards = system(
  function runGuards(world: World): void {
    world.agenda(Guards).visit((unit) => think(world, unit));
  },
  thinking,
  claiming,
  { writes: [Guard, Guards] },
);

function think(world: World, unit: Entity): void {
  const mission = missionOf(world, unit);
  const guard = world.need(unit, Guard);
  const post = postFor(mission, guard.post, (guard.leavesAt ?? Infinity) <= world.tick);
  if (post !== guard.post) {
    world.set(unit, Guard, { post, leavesAt: null });
    setClaim(world, unit, null);
  }
  if (post === null) {
    rest(world, unit);
    return;
  }

  const spot = spotNear(world, unit, post);
  setClaim(world, unit, spot ?? null);
  if (spot === undefined) world.agenda(Guards).waitFor(unit, MAP_CHANGED);
  const arrived = goTo(world, unit, spot ?? post);
  if (mission?.type !== 'patrol') {
    report(world, unit, arrived ? 'guarding' : 'marching');
    return;
  }
  report(world, unit, 'patrolling');
  if (!arrived) return;
  const leavesAt = world.need(unit, Guard).leavesAt ?? world.tick + PATROL_PAUSE;
  world.patch(unit, Guard, { leavesAt });
  world.agenda(Guards).wakeAt(unit, leavesAt);
}

function postFor(mission: Mission | null, post: number | null, movesOn: boolean): number | null {
  if (mission?.type === 'guard') return mission.tile;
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
  const { x, y } = pointOf(board.size, post);
  const within = (radius: number): number[] => {
    const side = 2 * radius + 1;
    return tilesIn(board.size, { x: x - radius, y: y - radius, width: side, height: side }).filter(
      (tile) => fromPost(tile) <= radius * radius,
    );
  };
  const near = within(GUARD_SPREAD);
  if (!near.some((tile) => canReach(world, unit, tile))) return undefined;
  return (
    least(near.filter(isGood), fromPost) ?? least(within(OVERFLOW_SPREAD).filter(isGood), fromPost)
  );
}
