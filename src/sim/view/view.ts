import type { Component, Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { ITEM_KINDS, type ItemKind } from '../../rules/content/items.ts';
import { chunkRect, tilesIn } from '../../rules/geometry.ts';
import type { BaseStock, ChunkView, EntityView, MachineView } from '../../rules/view.ts';
import { Damage, Turret } from '../combat/components.ts';
import { Job } from '../construction/jobs.ts';
import { Setting } from '../factory/components.ts';
import { Motion } from '../movement/components.ts';
import { Base, BuildingCounts } from '../network/bases.ts';
import { Machine, type MachineState } from '../sharing/machine.ts';
import { totalsOf } from '../sharing/supply.ts';
import { limitOn, Limits } from '../storage/limits.ts';
import { Stock, Storage } from '../storage/stock.ts';
import { Creature, Hive } from '../threat/components.ts';
import { Haulage } from '../trucks/components.ts';
import { winningSource } from '../units/arbiter.ts';
import { Claim, Home, Status, Unit } from '../units/components.ts';
import { Ground } from '../world/ground.ts';
import { boardOf, Off, Site } from '../world/sites.ts';
import { viewOfCreature } from './threat.ts';

// What the player may know. Each component here appears in an `EntityView` under its own name.

export const OUTLINE: readonly Component[] = [Site, Job, Off, Home, Unit, Base, Limits, Setting];
/** These change often, and are sent only for what the page is watching. */
export const DETAIL: readonly Component[] = [
  Storage,
  Motion,
  Status,
  Claim,
  Haulage,
  Machine,
  Damage,
  Turret,
];
const SHOWN = [...OUTLINE, ...DETAIL].filter((component) => !component.inPlace);

/** Undefined for what no longer exists. */
export function viewOfEntity(world: World, id: Entity): EntityView | undefined {
  const parts: Record<string, unknown> = {};
  let exists = false;
  for (const component of SHOWN) {
    const value = world.get(id, component);
    if (value === undefined) continue;
    parts[component.name] = value;
    exists = true;
  }
  if (world.has(id, Base)) parts.stock = viewOfStock(world, id);
  const hive = world.get(id, Hive);
  if (hive)
    return {
      id,
      hive: { tile: hive.tile, size: hive.size, health: hive.health, agitation: hive.agitation },
    };
  const creature = world.get(id, Creature);
  if (creature) return { id, creature: viewOfCreature(creature) };
  const status = world.get(id, Status);
  if (status && winningSource(world, id) === 'flee') {
    parts.status = { ...status, activity: world.need(id, Motion).inside ? 'mending' : 'fleeing' };
  }
  const machine = world.get(id, Machine);
  if (machine) parts.machine = viewOfMachine(machine);
  return exists ? { id, ...parts } : undefined;
}

/** A copy, since the sim edits machines in place. The clocks stay hidden. */
function viewOfMachine(machine: MachineState): MachineView {
  const { source: _, outputAt: __, left: ___, urgent: ____, inputs, ...shown } = machine;
  return {
    ...shown,
    inputs: inputs.map(({ item, need, ticks, have }) => ({ item, need, ticks, have })),
  };
}

function viewOfStock(world: World, base: Entity): BaseStock {
  const { slots, usedSlots, overCapacity } = world.read(Stock).of(base);
  const buildings = world.read(BuildingCounts).of(base);
  const limits: Partial<Record<ItemKind, number>> = {};
  for (const item of ITEM_KINDS) {
    const limit = limitOn(world, base, item);
    if (limit < Infinity) limits[item] = limit;
  }
  return { totals: totalsOf(world, base), limits, buildings, slots, usedSlots, overCapacity };
}

/** Undefined while none of it is explored. */
export function viewOfChunk(world: World, chunk: number): ChunkView | undefined {
  const board = boardOf(world);
  const rect = chunkRect(board.size, chunk);
  if (world.read(Ground).unexplored[chunk] === rect.width * rect.height) return undefined;
  const tiles = tilesIn(board.size, rect);
  const ground = new Uint8Array(tiles.length);
  let bases: Int32Array | null = null;
  for (const [index, tile] of tiles.entries()) {
    if (board.isExplored(tile)) ground[index] = board.ground[tile] ?? 0;
    if (board.baseAt(tile) !== 0)
      (bases ??= new Int32Array(tiles.length))[index] = board.baseAt(tile);
  }
  return { chunk, ground, bases };
}
