import { type BuildingType, BUILDINGS } from '../../rules/content/buildings.ts';
import { isSite, type SiteView } from '../directory.ts';
import type { World } from '../world.ts';

/** The finished buildings of some types. It walks the whole world, so it is not for every frame. */
export function builtWhere(world: World, test: (type: BuildingType) => boolean): SiteView[] {
  return [...world.entities.values()]
    .filter(isSite)
    .filter(({ site }) => !site.planned && test(BUILDINGS[site.kind]));
}
