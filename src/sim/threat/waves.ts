import { type Entity, part } from '../../ecs/definitions.ts';
import { access, system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { CREATURE_KINDS, CREATURES, WARNING_TICKS } from '../../rules/content/creatures.ts';
import { pointOf, squaredDistance } from '../../rules/geometry.ts';
import { seconds } from '../../rules/time.ts';
import { CREATURES_ABOUT, Turrets, Wear } from '../combat/components.ts';
import { Guards } from '../missions/brains.ts';
import { MAP_CHANGED } from '../movement/components.ts';
import { BaseHalved } from '../network/bases.ts';
import {
  isOnTheSecond,
  isWithin,
  listening,
  loudestFrom,
  Noise,
  sourcesOf,
} from '../noise/noise.ts';
import { Happened } from '../world/events.ts';
import { difficultyOf, Origin } from '../world/origin.ts';
import { boardOf, Tiles } from '../world/sites.ts';
import { Creature, Creatures, Hive, Swarm, Threat, Wave, type WaveState } from './components.ts';
import { chewingOf, isSolid, type Muster, planRoute } from './route.ts';

const FIRST_WAVE = 5;
const LARGEST_WAVE = 2000;
const [LEAST_WAVE, NOISE_PER_POINT] = [3, 4];
/** A wave's size follows the noise within this many tiles of its source. */
const NEIGHBOURHOOD = 64;
/** With this much noise made in all, waves are twice their size. They stop growing at four times. */
const DOUBLING_NOISE = 100_000;
/** How far a wave that has arrived hears the next source. */
const HEARING = 64;
/** How long it searches in silence, and how long it stands idle before it moves on. */
const [SEARCH_TICKS, IDLE_TICKS] = [seconds(20), seconds(3)];
const LONGEST_ROUTE = 5000;
/** They come out over this long, so that they travel as a stream. */
const STREAM_TICKS = seconds(5);

export const mustering = access(listening, {
  reads: [Tiles, Origin, Hive],
  writes: [Wave, Threat, Happened],
});

export function newWave(
  hive: Entity,
  route: number[],
  muster: Muster,
  leavesAt: number,
): WaveState {
  return {
    hive,
    isGuard: false,
    state: 'gathering',
    leavesAt,
    muster,
    route,
    breaches: [],
    barredAt: null,
    hasArrived: false,
    busyAt: leavesAt,
    heardAt: leavesAt,
    struck: null,
    losses: 0,
    lossAt: null,
    lostOn: 0,
    severed: false,
  };
}

/** Announces a wave from a hive to a tile. */
export function gatherWave(
  world: World,
  hive: Entity,
  source: number,
  muster = musterFor(world, source),
): void {
  const threat = world.edit(Threat);
  threat.waves++;
  threat.calmUntil = world.tick + WARNING_TICKS + difficultyOf(world).respite;
  const wave = newWave(hive, [world.need(hive, Hive).tile], muster, world.tick + WARNING_TICKS);
  extendRoute(world, wave, 0, source);
  world.commands.spawn(part(Wave, wave));
}

function musterFor(world: World, source: number): Muster {
  const { made } = world.read(Noise);
  const { temper, isFree } = difficultyOf(world);
  const at = pointOf(boardOf(world).size, source);
  const noise = sourcesOf(world).reduce(
    (sum, one) => sum + (isWithin(one, at, NEIGHBOURHOOD) ? one.noise : 0),
    0,
  );
  const { waves } = world.read(Threat);
  // In a sandbox, each wave that is called is larger than the last.
  const growth = isFree ? 1 + waves : Math.min(1 + made / DOUBLING_NOISE, 4) * temper;
  const points = Math.min(
    (LEAST_WAVE + noise / NOISE_PER_POINT) * growth,
    waves === 0 ? FIRST_WAVE : LARGEST_WAVE,
  );

  const muster = { skitter: Math.round(points) };
  for (const kind of CREATURE_KINDS) {
    const { share, afterNoise, points: each } = CREATURES[kind];
    const count = made >= afterNoise || isFree ? Math.floor((points * share) / each) : 0;
    if (count > 0) Object.assign(muster, { [kind]: count, skitter: muster.skitter - count * each });
  }
  return muster;
}

/** Keeps the route up to a place in it, which those behind are still following, and plans on. */
function extendRoute(world: World, wave: WaveState, keep: number, to: number): void {
  const board = boardOf(world);
  const kept = wave.route.slice(0, keep + 1);
  const leg = planRoute(board, kept.at(-1) ?? to, to, chewingOf(wave.muster));
  wave.route = [...kept, ...leg.slice(1)];
  wave.breaches = wave.route.filter((tile) => isSolid(board, tile));
  wave.barredAt = null;
}

export const runWaves = system(
  function leadWaves(world: World): void {
    if (world.received(BaseHalved).length > 0) blameSplit(world);
    if (!isOnTheSecond(world)) return;
    const waves = world.query(Wave);
    for (const [id, wave] of waves) lead(world, id, wave);
    if (waves.length === 0 && world.read(Wear).tiles.length > 0) world.edit(Wear).tiles = [];
  },
  mustering,
  { reads: [Swarm, BaseHalved], writes: [Creatures, Turrets, Guards, Wear] },
);

function blameSplit(world: World): void {
  for (const [id, wave] of world.query(Wave)) {
    if (wave.losses === 0 || wave.lostOn !== world.tick - 1) continue;
    wave.severed = true;
    world.touch(id, Wave);
  }
}

function lead(world: World, id: Entity, wave: WaveState): void {
  if (wave.state === 'gathering') {
    if (!world.has(wave.hive, Hive)) world.commands.despawn(id);
    else if (world.tick >= wave.leavesAt) setOut(world, id, wave);
  } else if (world.read(Swarm).strengthOf(id) === 0) {
    world.commands.despawn(id);
    if (!wave.isGuard) world.send(Happened, { type: 'waveOver', losses: wave.losses });
  } else if (wave.state === 'attacking') {
    if (wave.isGuard) standGuard(world, wave);
    else pursue(world, wave);
  }
  world.touch(id, Wave);
}

export function setOut(world: World, id: Entity, wave: WaveState): void {
  wave.state = 'attacking';
  const [tile = 0] = wave.route;
  let number = 0;
  for (const kind of CREATURE_KINDS) {
    for (let count = wave.muster[kind] ?? 0; count > 0; count--) {
      const readyAt = world.tick + 1 + ((number++ * 3) % STREAM_TICKS);
      const at = { from: tile, tile, movedAt: world.tick, readyAt, progress: 0 };
      const { health } = CREATURES[kind];
      const creature = { kind, wave: id, health, ...at, prey: null, aim: null, breach: null };
      world.agenda(Creatures).wakeAt(world.commands.spawn(part(Creature, creature)), readyAt);
    }
  }
  world.agenda(Turrets).notify(CREATURES_ABOUT);
  wakePostedBots(world);
}

/** A bot at its post waits for creatures, and one that is shut out of it for a way through. */
export function wakePostedBots(world: World): void {
  for (const cue of [CREATURES_ABOUT, MAP_CHANGED]) world.agenda(Guards).notify(cue);
}

function standGuard(world: World, wave: WaveState): void {
  const disturbedAt = world.get(wave.hive, Hive)?.disturbedAt ?? 0;
  if (world.tick - Math.max(wave.busyAt, disturbedAt) > SEARCH_TICKS) wave.state = 'returning';
}

/** A wave holds to the source that it heard. Only there does it listen again. */
function pursue(world: World, wave: WaveState): void {
  const end = wave.route.at(-1) ?? 0;
  if (wave.barredAt !== null) extendRoute(world, wave, wave.barredAt, end);
  if (!wave.hasArrived && wave.struck === null) {
    wave.heardAt = world.tick;
    return;
  }
  const next = loudestFrom(world, end, HEARING);
  if (next && wave.route.length < LONGEST_ROUTE) wave.heardAt = world.tick;
  if (world.tick - wave.heardAt > SEARCH_TICKS) {
    wave.state = 'returning';
  } else if (next && wave.hasArrived && world.tick - wave.busyAt > IDLE_TICKS) {
    if (squaredDistance(boardOf(world).size, end, next.tile) === 0) return;
    extendRoute(world, wave, wave.route.length - 1, next.tile);
    wave.hasArrived = false;
  }
}
