import { type Entity, part } from '../../ecs/definitions.ts';
import { access, system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { HIVES } from '../../rules/content/creatures.ts';
import { isNight } from '../../rules/daylight.ts';
import { distance, pointOf, tilesAround } from '../../rules/geometry.ts';
import { HIVE } from '../../rules/ground.ts';
import { AUDIBLE, loudnessAt } from '../../rules/noise.ts';
import { patchAt } from '../../rules/patch.ts';
import { seconds } from '../../rules/time.ts';
import { Turrets } from '../combat/components.ts';
import { Guards } from '../missions/brains.ts';
import { isOnTheSecond, sourcesOf } from '../noise/noise.ts';
import { Research } from '../progress/research.ts';
import { Happened } from '../world/events.ts';
import { Ground } from '../world/ground.ts';
import { seeing, visibility } from '../world/sight.ts';
import { boardOf } from '../world/sites.ts';
import { listen } from './agitation.ts';
import { Creatures, Hive, HiveMap, Hives, Threat } from './components.ts';
import { turnOut } from './garrison.ts';
import { mustering, wakePostedBots } from './waves.ts';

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
  return [...patchAt(board, tile), ...tilesAround(board.size, tile, 1)];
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
