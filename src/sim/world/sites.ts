import * as v from 'valibot';
import { component, type Entity, index } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { Board } from '../../rules/board.ts';
import { tileAt } from '../../rules/geometry.ts';
import * as records from '../../rules/records.ts';
import { entranceOf, middleOf } from '../../rules/site.ts';
import { Ground } from './ground.ts';

export const Site = component('site', records.site);
export const Off = component('off', v.object({}));

export { SHIP } from '../../rules/site.ts';

export const Tiles = index('tiles', [Ground, Site], (world) => {
  const { size, bytes } = world.read(Ground);
  const board = new Board(size, bytes);
  world.observe(Site, (entity, _, site) => board.setSite(entity, site));
  return { board };
});

export function boardOf(world: World): Board {
  return world.read(Tiles).board;
}

export function entranceTile(world: World, building: Entity): number {
  const entrance = entranceOf(world.need(building, Site));
  if (!entrance) throw new Error(`entity ${building} has no entrance`);
  return tileAt(boardOf(world).size, entrance);
}

export function middleTile(world: World, site: Entity): number {
  return tileAt(boardOf(world).size, middleOf(world.need(site, Site)));
}
