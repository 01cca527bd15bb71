import { type Entity, part } from '../../ecs/definitions.ts';
import { access, system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { HIVES, ROUSED } from '../../rules/content/creatures.ts';
import { isNight } from '../../rules/daylight.ts';
import { distance, pointOf, squaredDistance, tilesIn } from '../../rules/geometry.ts';
import { HIVE } from '../../rules/ground.ts';
import { AUDIBLE, carryOf, loudnessAt, type NoiseSource } from '../../rules/noise.ts';
import { patchAt } from '../../rules/patch.ts';
import type { Refusal } from '../../rules/refusals.ts';
import { tierOf } from '../../rules/research.ts';
import { seconds } from '../../rules/time.ts';
import { Turrets } from '../combat/components.ts';
import { least } from '../least.ts';
import { Guards } from '../missions/brains.ts';
import { isOnTheSecond, loudestFrom, sourcesOf } from '../noise/noise.ts';
import { Research } from '../progress/research.ts';
import { Happened } from '../world/events.ts';
import { Ground } from '../world/ground.ts';
import { difficultyOf } from '../world/origin.ts';
import { seeing, visibility } from '../world/sight.ts';
import { boardOf, middleTile, SHIP } from '../world/sites.ts';
import { Creatures, Hive, HiveMap, Hives, Threat, Wave } from './components.ts';
import { gatherWave, mustering, newWave, setOut, wakePostedBots } from './waves.ts';

/** What is left of a hive's agitation after a second. */
const CALMING = 0.992;
/** At the edge of the noise zone, a hive is roused in about three minutes. */
const AGITATION_PER_LOUDNESS = 10;
const BREEDING_TICKS = seconds(20);
const [RESETTLE_TICKS, RESETTLE_INTERVAL] = [seconds(900), seconds(30)];
/** The distances from the ship at which each size of hive begins. */
const SIZES_FROM = [0, 70, 160, 280];

/** Puts a hive on every outcrop of a new map. */
export function settleOutcrops(world: World): void {
  const board = boardOf(world);
  for (let tile = 0; tile < board.ground.length; tile++) {
    if (board.oreAt(tile) === 'evolite' && !board.has(tile, HIVE))
      settle(world, tile, sizeAt(world, tile));
  }
}

function sizeAt(world: World, tile: number): number {
  const { size } = boardOf(world);
  const away = distance(size, tile, (size * size + size) / 2);
  return SIZES_FROM.findLastIndex((from) => away >= from);
}

export function settle(world: World, tile: number, size: number): Entity {
  const { health, guards } = HIVES[size] ?? HIVES[0];
  for (const one of groundOf(world, tile)) world.edit(Ground).setFlag(one, HIVE, true);
  const hive = {
    tile,
    size,
    health,
    agitation: 0,
    guards,
    band: null,
    disturbedAt: 0,
    breedsAt: 0,
  };
  return world.commands.spawn(part(Hive, hive));
}

function groundOf(world: World, tile: number): number[] {
  const board = boardOf(world);
  const { x, y } = pointOf(board.size, tile);
  return [
    ...patchAt(board, tile),
    ...tilesIn(board.size, { x: x - 1, y: y - 1, width: 3, height: 3 }),
  ];
}

export const runHives = system(
  function runHives(world: World): void {
    world.agenda(Hives).visit((id) => {
      if (world.need(id, Hive).health === 0) die(world, id);
      else turnOut(world, id);
    });
    if (isOnTheSecond(world)) listen(world);
    if (world.tick % RESETTLE_INTERVAL === 0) resettle(world);
  },
  mustering,
  seeing,
  { reads: [HiveMap, Research], writes: [Hive, Hives, Ground, Creatures, Turrets, Guards] },
);

function die(world: World, id: Entity): void {
  const { tile, size } = world.need(id, Hive);
  for (const one of groundOf(world, tile)) world.edit(Ground).setFlag(one, HIVE, false);
  const threat = world.edit(Threat);
  if (size > 0) threat.freed = [...threat.freed, { tile, since: world.tick }];
  world.send(Happened, { type: 'hiveKilled', size, tile });
  wakePostedBots(world);
  world.commands.despawn(id);
}

function turnOut(world: World, id: Entity): void {
  const hive = world.need(id, Hive);
  const band = hive.band === null ? undefined : world.get(hive.band, Wave);
  if (hive.band !== null && band) {
    band.state = 'attacking';
    world.touch(hive.band, Wave);
    world.set(id, Hive, { ...hive, disturbedAt: world.tick, breedsAt: world.tick });
    return;
  }
  const bred = Math.floor(Math.max(0, world.tick - hive.breedsAt) / BREEDING_TICKS);
  const skitter = Math.min(hive.guards + bred, (HIVES[hive.size] ?? HIVES[0]).guards);
  if (skitter === 0) return;
  const wave = { ...newWave(id, [hive.tile], { skitter }, world.tick), isGuard: true };
  const guards = world.commands.spawn(part(Wave, wave));
  setOut(world, guards, wave);
  world.set(id, Hive, {
    ...hive,
    guards: 0,
    band: guards,
    disturbedAt: world.tick,
    breedsAt: world.tick,
  });
}

function listen(world: World): void {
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
    // It is capped, so that falling silent calms even a hive that has long been roused.
    const agitation = Math.min(Math.floor(hive.agitation * CALMING + more), ROUSED * 1.1);
    if (agitation !== hive.agitation)
      world.set(id, Hive, { ...hive, agitation: Math.floor(agitation) });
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

function resettle(world: World): void {
  const threat = world.edit(Threat);
  if (threat.freed.length === 0) return;
  const board = boardOf(world);
  const isVisible = visibility(world);
  const sources = sourcesOf(world);
  threat.freed = threat.freed.flatMap(({ tile, since }) => {
    const isLoud = loudnessAt(sources, pointOf(board.size, tile), isNight(world.tick)) >= AUDIBLE;
    const isTaken = groundOf(world, tile).some(
      (one) => board.structureAt(one) ?? board.foundationJobAt(one) ?? board.hasFoundation(one),
    );
    if (isLoud || isTaken || isVisible(tile)) return [{ tile, since: world.tick }];
    if (world.tick - since < RESETTLE_TICKS) return [{ tile, since }];
    settle(world, tile, 1);
    return [];
  });
}

export const besieging = access({ writes: [Hive, Hives] });

export function strikeHive(world: World, id: Entity, damage: number): void {
  world.patch(id, Hive, { health: Math.max(0, world.need(id, Hive).health - damage) });
  world.agenda(Hives).wake(id);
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
