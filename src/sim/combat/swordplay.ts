import type { Entity } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { SWORD } from '../../rules/content/units.ts';
import { squaredDistance, tilesAround } from '../../rules/geometry.ts';
import { weaponsOf } from '../../rules/research.ts';
import { least } from '../../rules/least.ts';
import { Guard, Guards } from '../missions/brains.ts';
import { isPlainToReach, isUntaken, setClaim } from '../missions/claims.ts';
import { goTo, report } from '../missions/thinking.ts';
import { Position } from '../movement/components.ts';
import { Research } from '../progress/research.ts';
import { Creature, Hive, Swarm } from '../threat/components.ts';
import { strike, striking } from '../threat/creatures.ts';
import { besieging, strikeHive } from '../threat/hives.ts';
import { Happened } from '../world/events.ts';
import { boardOf } from '../world/sites.ts';
import { CREATURES_ABOUT } from './components.ts';
import { LOOKOUT_TICKS } from './turrets.ts';

/** A hive is three tiles across, so it is struck from further off than a creature. */
const HIVE_REACH = 3;

export const fighting = access(striking, besieging, { reads: [Research] });

/**
 * Strikes or closes on a creature, and returns whether it did. It chases only those near `post`,
 * or with none, near itself.
 */
export function engage(world: World, unit: Entity, post: number | null): boolean {
  const swarm = world.read(Swarm);
  const guards = world.agenda(Guards);
  if (swarm.count() === 0) {
    guards.waitFor(unit, CREATURES_ABOUT);
    return false;
  }
  guards.wakeAt(unit, world.tick + LOOKOUT_TICKS);
  const { tile: here, level } = world.need(unit, Position);
  const enemy = level === 'ground' ? swarm.nearest(here, SWORD.notice) : undefined;
  if (enemy === undefined) return false;

  const { size } = boardOf(world);
  const { tile } = world.need(enemy, Creature);
  if (squaredDistance(size, here, tile) <= 2) {
    standAndStrike(world, unit, tile, (damage) => strike(world, enemy, damage, unit, here));
    return true;
  }
  if (squaredDistance(size, post ?? here, tile) > SWORD.leash * SWORD.leash) return false;
  const beside = tilesAround(size, tile, 1);
  const spots = beside.filter(
    (one) => isUntaken(world, unit, one) && isPlainToReach(world, unit, one),
  );
  const spot = least(spots, (one) => squaredDistance(size, here, one));
  if (spot === undefined) return false;
  setClaim(world, unit, spot);
  goTo(world, unit, spot);
  report(world, unit, 'fighting');
  return true;
}

/** Strikes a hive if it is in reach, and returns whether it is. */
export function besiege(world: World, unit: Entity, hive: Entity): boolean {
  const { tile } = world.need(hive, Hive);
  const { tile: here, level } = world.need(unit, Position);
  if (
    level !== 'ground' ||
    squaredDistance(boardOf(world).size, here, tile) > HIVE_REACH * HIVE_REACH
  )
    return false;
  standAndStrike(world, unit, tile, (damage) => strikeHive(world, hive, damage));
  return true;
}

function standAndStrike(
  world: World,
  unit: Entity,
  tile: number,
  hurt: (damage: number) => void,
): void {
  setClaim(world, unit, null);
  goTo(world, unit, world.need(unit, Position).tile);
  report(world, unit, 'fighting');
  if (world.need(unit, Guard).strikesAt <= world.tick) {
    world.patch(unit, Guard, { strikesAt: world.tick + SWORD.ticks });
    world.send(Happened, { type: 'shot', by: unit, tile });
    hurt(Math.round(SWORD.damage * weaponsOf(world.read(Research))));
  }
  world.agenda(Guards).wakeAt(unit, world.need(unit, Guard).strikesAt);
}
