import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { squaredDistance } from '../../rules/geometry.ts';
import { Ground } from '../world/ground.ts';
import { HiveMap, Hives } from './components.ts';

const NOTICE = 12;

export const disturbing = access({ reads: [HiveMap, Ground], writes: [Hives] });

/** Brings out the guards of any hive that a unit has come near. */
export function disturb(world: World, tile: number): void {
  const { near, tiles } = world.read(HiveMap);
  for (const hive of near(tile) ?? []) {
    const squared = squaredDistance(world.read(Ground).size, tile, tiles.get(hive) ?? 0);
    if (squared <= NOTICE * NOTICE) world.agenda(Hives).wake(hive);
  }
}
