import type { Entity } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import type { Board } from '../../rules/board.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { CREATURES } from '../../rules/content/creatures.ts';
import { squaredDistance } from '../../rules/geometry.ts';
import { Job } from '../construction/jobs.ts';
import { Occupants, Position } from '../movement/components.ts';
import { boardOf, Site, Tiles } from '../world/sites.ts';
import type { CreatureState } from './components.ts';
import { Quarry } from './quarry.ts';
import { isSolid } from './route.ts';

// How a creature picks what to attack, and how it gets there without a path of its own.

export const hunting = access({ reads: [Tiles, Site, Occupants, Position, Job, Quarry] });

/** It gives up on prey that is further off than this. */
const LEASH = 14;
/** Each creature judges each prey up to this many tiles further than it is, which spreads them. */
const WHIM = 3;

/** The next tile of the plainest way to a goal. It is solid when every way that is nearer is. */
export function stepTowards(board: Board, from: number, goal: number): number {
  const { size } = board;
  const across = (goal % size) - (from % size);
  const down = Math.floor(goal / size) - Math.floor(from / size);
  const sideways = from + Math.sign(across);
  const along = from + Math.sign(down) * size;
  if (across === 0 || down === 0) return across === 0 ? along : sideways;
  const first = Math.abs(across) >= Math.abs(down) ? sideways : along;
  const second = sideways + along - first;
  if (isSolid(board, first)) return isSolid(board, second) ? first : second;
  const diagonal = sideways + along - from;
  return isSolid(board, second) || isSolid(board, diagonal) ? first : diagonal;
}

export function isInReach(
  board: Board,
  creature: CreatureState,
  tile: number,
  from: number,
): boolean {
  const { range } = CREATURES[creature.kind];
  const squared = squaredDistance(board.size, from, tile);
  if (range > 1) return squared <= range * range;
  // A bite does not reach between two walls that meet at a corner.
  return squared <= 1 || (squared === 2 && !isSolid(board, stepTowards(board, from, tile)));
}

/** Whether it can get within reach of a tile without chewing through anything else. */
export function hasClearRun(board: Board, creature: CreatureState, goal: number): boolean {
  let tile = creature.tile;
  for (let steps = 0; steps < 2 * LEASH; steps++) {
    if (isInReach(board, creature, goal, tile)) return true;
    tile = stepTowards(board, tile, goal);
    if (isSolid(board, tile)) return board.structureIdAt(tile) === board.structureIdAt(goal);
  }
  return false;
}

/** Keeps its aim on its prey, and returns whether it still has one. */
export function keepsAim(world: World, creature: CreatureState): boolean {
  const { prey, breach } = creature;
  const board = boardOf(world);
  const unit = prey === null ? undefined : world.get(prey, Position);
  const aim = unit?.tile ?? creature.aim;
  if (aim === null) return false;
  const isThere = unit
    ? unit.level !== 'inside'
    : prey === null
      ? board.hasFoundation(aim) && !isSolid(board, aim)
      : world.get(prey, Site)?.planned === false;
  const isWanted = breach === null || isSolid(board, breach);
  creature.aim = aim;
  if (isThere && isWanted && squaredDistance(board.size, creature.tile, aim) <= LEASH * LEASH)
    return true;
  commit(creature, null, null, null);
  return false;
}

export function commit(
  creature: CreatureState,
  prey: Entity | null,
  aim: number | null,
  breach: number | null,
): void {
  creature.prey = prey;
  creature.aim = aim;
  creature.breach = breach;
}

/** Commits to something near that it can get at. Walls count only when one at `breach` bars the way. */
export function lookForPrey(
  world: World,
  id: Entity,
  creature: CreatureState,
  radius: number,
  breach: number | null,
): boolean {
  const board = boardOf(world);
  const occupants = world.read(Occupants);
  const { size } = board;
  const { eatsFoundation } = CREATURES[creature.kind];
  const x = creature.tile % size;
  const y = Math.floor(creature.tile / size);
  const left = Math.max(0, x - radius);
  const right = Math.min(size - 1, x + radius);
  const top = Math.max(0, y - radius);
  const bottom = Math.min(size - 1, y + radius);
  const isChoosy = breach === null && !eatsFoundation;
  if (isChoosy && !world.read(Quarry).mayBeIn(left, top, right, bottom)) return false;
  let best = Infinity;

  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const tile = row * size + column;
      const structure = board.structureIdAt(tile);
      const unit = occupants.on(tile);
      if (structure === 0 && unit === 0 && !(eatsFoundation && board.hasFoundation(tile))) continue;
      const away = Math.sqrt((row - y) * (row - y) + (column - x) * (column - x));
      if (away >= best && !eatsFoundation) continue;
      const prey = unit || (structure && preyIn(world, structure, breach !== null));
      const isFood = !prey && eatsFoundation && board.hasFoundation(tile) && !isSolid(board, tile);
      if (!prey && !isFood) continue;
      const score = away + whimFor(id, prey || tile) - (isFood ? radius + WHIM : 0);
      if (score >= best || !hasClearRun(board, creature, tile)) continue;
      best = score;
      commit(creature, prey || null, tile, breach);
    }
  }
  return best < Infinity;
}

/** A standing building, or the crew that hovers over a plan. Zero for neither. */
function preyIn(world: World, structure: Entity, wallsCount: boolean): Entity {
  const site = world.need(structure, Site);
  if (!site.planned) return wallsCount || BUILDINGS[site.kind].layer !== 'wall' ? structure : 0;
  const job = world.get(structure, Job);
  return job?.work ? (job.crew ?? 0) : 0;
}

/** A number from 0 to 1 that is always the same for the same two. It needs no saved generator. */
export function dice(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 0) / 0x1_0000_0000;
}

function whimFor(id: Entity, prey: number): number {
  return dice(id, prey) * WHIM;
}
