import { HIVES, ROUSED } from '../rules/content/creatures.ts';
import { isNight } from '../rules/daylight.ts';
import { pointOf } from '../rules/geometry.ts';
import { AUDIBLE, loudnessAt } from '../rules/noise.ts';
import type { Hive } from '../rules/records.ts';
import { openSite, toggleBuilding } from './actions.ts';
import type { Game } from './game.ts';
import type { NextStep } from './next-step.ts';
import { berthsHolding, berthsOf, type Squad, squadNear } from './slots.ts';
import type { Condition } from './unit-condition.ts';
import type { World } from './world.ts';

export function typeOfHive({ size }: Pick<Hive, 'size'>): (typeof HIVES)[number] {
  return HIVES[size] ?? HIVES[0];
}

export function isNest({ size }: Pick<Hive, 'size'>): boolean {
  return size === 0;
}

/** How a hive feels about the factory, and what would calm it. */
export function hiveCondition(world: World, hive: Hive): Condition {
  if (isNest(hive)) return { light: 'idle', text: 'Sends no waves' };
  if (world.difficulty.isFree) return { light: 'idle', text: 'Waits for you to call a wave' };
  const hears = (night: boolean): boolean =>
    loudnessAt(world.noise, pointOf(world.board.size, hive.tile), night) >= AUDIBLE;
  if (hears(isNight(world.tick))) {
    return {
      light: hive.agitation >= ROUSED ? 'stuck' : 'waiting',
      text: hive.agitation >= ROUSED ? 'Roused: it will send a wave' : 'It hears your factory',
      help: 'To calm it, switch off the Drills and machines nearest to it until it hears nothing.',
    };
  }
  return {
    light: 'idle',
    text: hive.agitation > 0 ? 'Calming down' : 'Calm',
    help: hears(true)
      ? 'It hears nothing by day, but this much noise will reach it at night.'
      : 'It hears nothing, and leaves a quiet base alone.',
  };
}

/** The Sword Bots of the nearest Barracks that has any. */
export function fightersNear(world: World, { tile }: Hive): Squad | undefined {
  return squadNear(world, tile, (home) => berthsHolding(home, 'swordBot'));
}

export function isAttacking(world: World, squad: Squad, { tile }: Hive): boolean {
  return berthsOf(world, squad).every(
    ({ mission }) => mission?.type === 'attack' && mission.tile === tile,
  );
}

/** What a player with no Sword Bots at work needs first. */
export function stepToFighters(game: Game): NextStep {
  const { homes, jobs } = game.world.directory;
  const barracks = [...homes.values(), ...jobs.values()].find(
    ({ site }) => site.kind === 'barracks',
  );
  if (!barracks)
    return {
      text: 'Plan a Barracks, for Sword Bots',
      start: () => toggleBuilding(game, 'barracks'),
    };
  const start = (): void => openSite(game, barracks);
  if (barracks.site.planned) {
    return {
      text: barracks.job ? 'See what the Barracks waits for' : 'Rebuild the Barracks',
      start,
    };
  }
  return {
    text: barracks.off ? 'Switch the Barracks on' : 'Make Sword Bots in the Barracks',
    start,
  };
}
