import { type Entity, part } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { HIVES } from '../../rules/content/creatures.ts';
import { seconds } from '../../rules/time.ts';
import { Hive, Wave } from './components.ts';
import { newWave, setOut } from './waves.ts';

const BREEDING_TICKS = seconds(20);

/** Sends a disturbed hive's guards out, or keeps them out. */
export function turnOut(world: World, id: Entity): void {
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
