import { type Entity, index } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { makesCrews } from '../../rules/site.ts';
import { Site } from '../world/sites.ts';

/** The standing buildings that could make a crew: the ship and the Depots. */
export const CrewHomes = index('crewHomes', [Site], (world) => {
  const homes = new Set<Entity>();
  world.observe(Site, (id, _, site) => {
    if (site && makesCrews(site.kind) && !site.planned) homes.add(id);
    else homes.delete(id);
  });
  return homes;
});

export function isDefeated(world: World): boolean {
  return world.read(CrewHomes).size === 0;
}
