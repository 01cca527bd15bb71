import type { Entity } from '../../ecs/definitions.ts';
import { access, system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS, type Gun } from '../../rules/content/buildings.ts';
import { squaredDistance } from '../../rules/geometry.ts';
import { weaponsOf } from '../../rules/research.ts';
import { seconds } from '../../rules/time.ts';
import { Research } from '../progress/research.ts';
import { Machine, Retooling } from '../sharing/machine.ts';
import { Creature, Swarm } from '../threat/components.ts';
import { strike, striking } from '../threat/creatures.ts';
import { Happened } from '../world/events.ts';
import { boardOf, middleTile, Site } from '../world/sites.ts';
import { CREATURES_ABOUT, Turret, Turrets } from './components.ts';

export const LOOKOUT_TICKS = seconds(0.5);

export const reloading = access({ reads: [Site], writes: [Turret, Turrets, Retooling] });

function gunOf(world: World, id: Entity): Gun {
  const { gun } = BUILDINGS[world.need(id, Site).kind];
  if (!gun) throw new Error(`entity ${id} has no gun`);
  return gun;
}

/** With one load in hand beyond the one that it is firing, a turret asks for no more. */
export function isSated(world: World, id: Entity): boolean {
  const turret = world.get(id, Turret);
  return turret !== undefined && turret.rounds > gunOf(world, id).rounds;
}

export function reload(world: World, id: Entity): void {
  world.patch(id, Turret, { rounds: world.need(id, Turret).rounds + gunOf(world, id).rounds });
  world.agenda(Turrets).wake(id);
  world.agenda(Retooling).wake(id);
}

export const fireTurrets = system(
  function fireTurrets(world: World): void {
    world.agenda(Turrets).visit((id) => fire(world, id));
  },
  reloading,
  striking,
  { reads: [Machine, Research] },
);

function fire(world: World, id: Entity): void {
  const turrets = world.agenda(Turrets);
  const turret = world.need(id, Turret);
  if (turret.readyAt > world.tick) {
    turrets.wakeAt(id, turret.readyAt);
    return;
  }
  const gun = gunOf(world, id);
  const tile = middleTile(world, id);
  const { off, damaged } = world.need(id, Machine);
  const isArmed = turret.rounds > 0 && !off && !damaged;
  const target = isArmed ? targetFor(world, turret.target, tile, gun.range) : undefined;
  if (target === undefined) {
    if (turret.target !== null) world.set(id, Turret, { ...turret, target: null });
    // A reload or a retooling wakes one that is not armed.
    if (isArmed && world.read(Swarm).count() > 0) turrets.wakeAt(id, world.tick + LOOKOUT_TICKS);
    else if (isArmed) turrets.waitFor(id, CREATURES_ABOUT);
    return;
  }

  world.send(Happened, { type: 'shot', by: id, tile: world.need(target, Creature).tile });
  strike(world, target, Math.round(gun.damage * weaponsOf(world.read(Research))), id, tile);
  world.set(id, Turret, { rounds: turret.rounds - 1, target, readyAt: world.tick + gun.ticks });
  turrets.wakeAt(id, world.tick + gun.ticks);
  if (turret.rounds - 1 === gun.rounds) world.agenda(Retooling).wake(id);
}

function targetFor(
  world: World,
  last: Entity | null,
  tile: number,
  range: number,
): Entity | undefined {
  const creature = last === null ? undefined : world.get(last, Creature);
  const isStillThere =
    creature &&
    creature.health > 0 &&
    squaredDistance(boardOf(world).size, tile, creature.tile) <= range * range;
  return isStillThere && last !== null ? last : world.read(Swarm).nearest(tile, range);
}
