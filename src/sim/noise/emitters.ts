import { type Entity, index } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { UNITS } from '../../rules/content/units.ts';
import { cellOf } from '../../rules/noise.ts';
import { Turret } from '../combat/components.ts';
import { Position, Travel } from '../movement/components.ts';
import { canRun, Machine } from '../sharing/machine.ts';
import { Status, Unit } from '../units/components.ts';
import { Ground } from '../world/ground.ts';
import { middleTile, Site, Tiles } from '../world/sites.ts';

export interface Emitter {
  readonly id: Entity;
  readonly tile: number;
  readonly noise: number;
}

/** Whatever is making noise, by cell. It is updated where work starts and stops. */
export const Emitters = index(
  'emitters',
  [Machine, Turret, Status, Position, Travel, Tiles],
  (world) => {
    const { size } = world.read(Ground);
    const emitters = new Map<Entity, Emitter>();
    const cells = new Map<number, { noise: number; readonly members: Set<Emitter> }>();

    function count(emitter: Emitter, sign: 1 | -1): void {
      const at = cellOf(size, emitter.tile);
      const cell = cells.get(at) ?? { noise: 0, members: new Set<Emitter>() };
      cell.noise += sign * emitter.noise;
      if (sign > 0) cell.members.add(emitter);
      else cell.members.delete(emitter);
      if (cell.noise > 0) cells.set(at, cell);
      else cells.delete(at);
    }

    function set(id: Entity, noise: number, tile: number): void {
      const old = emitters.get(id);
      if (old) count(old, -1);
      emitters.delete(id);
      if (noise === 0) return;
      const emitter = { id, tile, noise };
      emitters.set(id, emitter);
      count(emitter, 1);
    }

    function hearBuilding(id: Entity, works: boolean): void {
      if (works === emitters.has(id)) return;
      const site = works ? world.get(id, Site) : undefined;
      set(id, site ? BUILDINGS[site.kind].noise : 0, site ? middleTile(world, id) : 0);
    }

    world.observe(Machine, (id, _, machine) => {
      // A turret's machine only loads it.
      if (!machine?.urgent)
        hearBuilding(id, machine !== undefined && canRun(machine) && !machine.waiting);
    });
    world.observe(Turret, (id, _, turret) => hearBuilding(id, Boolean(turret?.target)));
    const hearUnit = (id: Entity): void =>
      set(id, noiseOfUnit(world, id), world.get(id, Position)?.tile ?? 0);
    for (const component of [Status, Position, Travel]) world.observe<unknown>(component, hearUnit);
    return cells;
  },
);

function noiseOfUnit(world: World, id: Entity): number {
  const unit = world.get(id, Unit);
  const noise = unit && world.has(id, Position) ? UNITS[unit.kind].noise : null;
  if (!noise) return 0;
  const isMoving = world.get(id, Travel)?.state === 'moving';
  const works =
    noise.while === 'moving' ? isMoving : world.get(id, Status)?.activity === noise.while;
  return works ? noise.level : 0;
}
