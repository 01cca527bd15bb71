import type { World } from '../ecs/world.ts';
import { Motion, Searches } from './movement/components.ts';
import { Member } from './network/bases.ts';
import { canRun, Machine } from './sharing/machine.ts';
import { Ledger } from './storage/ledger.ts';
import { Swarm, Threat } from './threat/components.ts';
import { Site } from './world/sites.ts';

export interface Counts {
  /** Standing, without walls and foundation. */
  readonly buildings: number;
  readonly depots: number;
  readonly machinesRunning: number;
  readonly units: number;
  readonly creatures: number;
  readonly waves: number;
  readonly unitsWithNoPath: number;
  readonly failedSearches: number;
  readonly basaliteMined: number;
}

export function countsOf(world: World): Counts {
  const buildings = world.query(Member).map(([building]) => world.need(building, Site));
  const motions = world.query(Motion).map(([, motion]) => motion);
  return {
    buildings: buildings.length,
    depots: buildings.filter(({ kind }) => kind === 'depot').length,
    machinesRunning: world
      .query(Machine)
      .filter(([id, machine]) => machine.source === id && canRun(machine) && !machine.waiting)
      .length,
    units: motions.length,
    creatures: world.read(Swarm).count(),
    waves: world.read(Threat).waves,
    unitsWithNoPath: motions.filter(({ held }) => held === 'noPath').length,
    failedSearches: world.read(Searches).failed,
    basaliteMined: world.read(Ledger).mined.basalite ?? 0,
  };
}
