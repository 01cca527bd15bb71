import type { Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { ROUSED } from '../../rules/content/creatures.ts';
import { isNight } from '../../rules/daylight.ts';
import { pointOf, squaredDistance } from '../../rules/geometry.ts';
import { AUDIBLE, carryOf, loudnessAt, type NoiseSource } from '../../rules/noise.ts';
import type { Refusal } from '../../rules/refusals.ts';
import { tierOf } from '../../rules/research.ts';
import { least } from '../../rules/least.ts';
import { loudestFrom, sourcesOf } from '../noise/noise.ts';
import { Research } from '../progress/research.ts';
import { difficultyOf } from '../world/origin.ts';
import { boardOf, middleTile, SHIP } from '../world/sites.ts';
import { Hive, HiveMap, Threat } from './components.ts';
import { gatherWave } from './waves.ts';

// How hives hear noise, and come to send a wave.

/** What is left of a hive's agitation after a second. */
const CALMING = 0.992;
/** At the edge of the noise zone, a hive is roused in about three minutes. */
const AGITATION_PER_LOUDNESS = 10;
/** So that falling silent calms even a hive that has long been roused. */
const MOST_AGITATION = ROUSED + ROUSED / 10;

export function listen(world: World): void {
  const threat = world.edit(Threat);
  const { temper, grace } = difficultyOf(world);
  if (threat.calmUntil === null && tierOf(world.read(Research)) > 0)
    threat.calmUntil = world.tick + grace;

  const { size } = boardOf(world);
  const sources = sourcesOf(world);
  const night = isNight(world.tick);
  const { tiles, agitated } = world.read(HiveMap);
  const mayHear = earshot(sources, night);
  const listeners = new Set(agitated);
  if (sources.length > 0)
    for (const [id, tile] of tiles) if (mayHear(size, tile)) listeners.add(id);

  for (const id of listeners) {
    const hive = world.need(id, Hive);
    const loudness = hive.size === 0 ? 0 : loudnessAt(sources, pointOf(size, hive.tile), night);
    const more = loudness >= AUDIBLE ? loudness * AGITATION_PER_LOUDNESS * temper : 0;
    const agitation = Math.min(Math.floor(hive.agitation * CALMING + more), MOST_AGITATION);
    if (agitation !== hive.agitation) world.patch(id, Hive, { agitation });
  }
  if (world.tick >= (threat.calmUntil ?? Infinity)) rouse(world, [...listeners]);
}

/** A quick test that rules out the hives that could not hear all the noise made in one place. */
function earshot(
  sources: readonly NoiseSource[],
  night: boolean,
): (size: number, tile: number) => boolean {
  const carry = carryOf(
    sources.reduce((sum, { noise }) => sum + noise, 0),
    night,
  );
  const [xs, ys] = [sources.map(({ x }) => x), sources.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs) - carry, Math.max(...xs) + carry];
  const [top, bottom] = [Math.min(...ys) - carry, Math.max(...ys) + carry];
  return (size, tile) =>
    tile % size >= left && tile % size <= right && tile / size >= top && tile / size <= bottom + 1;
}

/** One wave gathers at a time. Of the roused hives, one that has not just sent one has its turn. */
function rouse(world: World, listeners: readonly Entity[]): void {
  const roused = listeners
    .filter((id) => world.need(id, Hive).agitation >= ROUSED)
    .toSorted((a, b) => a - b);
  const id = roused[world.read(Threat).waves % roused.length];
  if (id === undefined) return;
  const source = loudestFrom(world, world.need(id, Hive).tile, Infinity);
  if (!source) return;
  gatherWave(world, id, source.tile);
  world.patch(id, Hive, { agitation: 0 });
}

export function callWave(world: World): Refusal | null {
  if (!difficultyOf(world).isFree) return 'onlyInSandbox';
  const ship = middleTile(world, SHIP);
  const source = loudestFrom(world, ship, Infinity)?.tile ?? ship;
  const hives = world.query(Hive).filter(([, { size }]) => size > 0);
  const [hive] =
    least(hives, ([, { tile }]) => squaredDistance(boardOf(world).size, tile, source)) ?? [];
  if (hive === undefined) return 'noHives';
  gatherWave(world, hive, source);
  return null;
}
