import type { Entity } from '../../ecs/definitions.ts';
import { access, system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { BITE_TICKS, CREATURES } from '../../rules/content/creatures.ts';
import { neighbours, squaredDistance } from '../../rules/geometry.ts';
import { type Hit, Hits } from '../combat/components.ts';
import { Occupants } from '../movement/components.ts';
import { Happened } from '../world/events.ts';
import { boardOf, Site } from '../world/sites.ts';
import {
  Creature,
  Creatures,
  type CreatureState,
  Hive,
  Swarm,
  Wave,
  type WaveState,
} from './components.ts';
import {
  commit,
  dice,
  hasClearRun,
  hunting,
  isInReach,
  keepsAim,
  lookForPrey,
  stepTowards,
} from './prey.ts';
import { isSolid } from './route.ts';

/** How far it notices prey on the march, and once it has arrived. */
const [IN_PASSING, SEARCHING] = [3, 7];
/** How far from the end of its route it roams. */
const ROAM = 4;
const LOOK_TICKS = 10;

export const runCreatures = system(
  function runCreatures(world: World): void {
    const creatures = world.agenda(Creatures);
    creatures.visit((id) => {
      const creature = world.need(id, Creature);
      if (creature.health === 0) {
        world.commands.despawn(id);
        return;
      }
      if (creature.readyAt <= world.tick) {
        act(world, id, creature, world.need(creature.wave, Wave));
        world.touch(id, Creature);
      }
      creatures.wakeAt(id, creature.readyAt);
    });
  },
  hunting,
  { writes: [Creature, Creatures, Wave, Hive, Hits] },
);

function act(world: World, id: Entity, creature: CreatureState, wave: WaveState): void {
  const wasMoving = creature.from !== creature.tile;
  creature.from = creature.tile;
  const isLeaving = wave.state === 'returning';
  const last = wave.route.length - 1;
  creature.progress = Math.min(creature.progress, last);
  if (isLeaving && creature.breach === null) commit(creature, null, null, null);

  const radius = creature.progress === last ? SEARCHING : IN_PASSING;
  // Looking is most of what a creature costs, so on the move, a biter looks only every few steps.
  const { range, ticksPerTile } = CREATURES[creature.kind];
  const isDue = !wasMoving || range > 1 || (world.tick + id) % LOOK_TICKS < ticksPerTile;
  const looks = isDue && !isLeaving;
  const hasPrey =
    keepsAim(world, creature) || (looks && lookForPrey(world, id, creature, radius, null));
  if (hasPrey && creature.aim !== null) {
    if (isInReach(boardOf(world), creature, creature.aim, creature.tile))
      bite(world, creature, wave);
    else walk(world, id, creature, creature.aim);
    return;
  }

  const { size } = boardOf(world);
  const end = isLeaving ? 0 : last;
  const toward = (): number => wave.route[creature.progress] ?? creature.tile;
  if (creature.progress !== end && creature.tile === toward())
    creature.progress += isLeaving ? -1 : 1;
  // A wall may have gone up since it arrived, and roaming would never take it through that.
  const isWanted = (): boolean => !isLeaving && isTaken(world, toward());
  const isNear = (): boolean => squaredDistance(size, creature.tile, toward()) <= ROAM * ROAM;
  if (creature.progress !== end || !isNear() || isWanted()) {
    const barrier = walk(world, id, creature, toward());
    const isNews = barrier !== undefined && !isLeaving && !wave.breaches.includes(barrier);
    if (isNews && wave.barredAt === null && barrier === toward()) {
      wave.barredAt = Math.max(0, creature.progress - 1);
      world.touch(creature.wave, Wave);
    }
  } else if (isLeaving) {
    goIn(world, id, creature, wave);
  } else {
    roam(world, id, creature, wave);
  }
}

function isTaken(world: World, tile: number): boolean {
  return isSolid(boardOf(world), tile) || world.read(Occupants).on(tile) !== 0;
}

/** Takes a step, or turns on what bars the way and returns its tile. */
function walk(world: World, id: Entity, creature: CreatureState, goal: number): number | undefined {
  const board = boardOf(world);
  const next = stepTowards(board, creature.tile, goal);
  if (!isSolid(board, next)) {
    stepOnto(world, creature, next);
    return undefined;
  }
  // Another tile of its prey may be nearer than the one that it aimed at.
  const isPrey = board.structureIdAt(next) === creature.prey;
  if (isPrey || !lookForPrey(world, id, creature, IN_PASSING, next)) {
    commit(creature, board.structureIdAt(next), next, isPrey ? creature.breach : next);
  }
  creature.readyAt = world.tick + 1;
  return next;
}

function stepOnto(world: World, creature: CreatureState, tile: number): void {
  const length = Math.sqrt(squaredDistance(boardOf(world).size, creature.tile, tile)) || 1;
  creature.tile = tile;
  creature.movedAt = world.tick;
  creature.readyAt = world.tick + Math.round(CREATURES[creature.kind].ticksPerTile * length);
}

function roam(world: World, id: Entity, creature: CreatureState, wave: WaveState): void {
  const board = boardOf(world);
  const open = neighbours(board.size, creature.tile).filter((tile) => !isSolid(board, tile));
  stepOnto(world, creature, open[Math.floor(dice(id, world.tick) * open.length)] ?? creature.tile);
  if (wave.hasArrived) return;
  wave.hasArrived = true;
  world.touch(creature.wave, Wave);
}

function goIn(world: World, id: Entity, creature: CreatureState, wave: WaveState): void {
  const hive = wave.isGuard ? world.get(wave.hive, Hive) : undefined;
  if (hive) world.set(wave.hive, Hive, { ...hive, guards: hive.guards + 1 });
  creature.readyAt = world.tick + 1;
  world.commands.despawn(id);
}

function bite(world: World, creature: CreatureState, wave: WaveState): void {
  const { prey, aim } = creature;
  const { damage, againstWalls } = CREATURES[creature.kind];
  const site = prey === null ? undefined : world.get(prey, Site);
  const amount = damage * (site && BUILDINGS[site.kind].layer === 'wall' ? againstWalls : 1);
  const { onThings, onFoundation } = world.edit(Hits);
  addHit(prey === null ? onFoundation : onThings, prey ?? aim ?? 0, amount, creature.wave);
  creature.movedAt = world.tick;
  creature.readyAt = world.tick + BITE_TICKS;
  if (wave.busyAt === world.tick) return;
  wave.busyAt = world.tick;
  wave.struck ??= aim;
  world.touch(creature.wave, Wave);
}

function addHit(hits: Map<number, Hit>, victim: number, amount: number, wave: Entity): void {
  const hit = hits.get(victim);
  if (hit) hit.amount += amount;
  else hits.set(victim, { amount, wave });
}

export const striking = access(hunting, {
  reads: [Swarm],
  writes: [Creature, Creatures, Happened],
});

/** Hurts a creature, which turns on its attacker if it can get at it. */
export function strike(
  world: World,
  id: Entity,
  damage: number,
  attacker: Entity,
  from: number,
): void {
  const creature = world.need(id, Creature);
  creature.health = Math.max(0, creature.health - damage);
  world.touch(id, Creature);
  if (creature.health === 0) {
    world.agenda(Creatures).wake(id);
    world.send(Happened, { type: 'killed', kind: creature.kind, tile: creature.tile });
  } else if (hasClearRun(boardOf(world), creature, from)) {
    commit(creature, attacker, from, null);
  }
}
