import { BUILDINGS } from '../rules/content/buildings.ts';
import { CHUNK } from '../rules/geometry.ts';
import { centreOf } from '../rules/site.ts';
import type { BaseView } from './directory.ts';
import type { Game } from './game.ts';
import { least } from '../rules/least.ts';
import { around, gap, rectCentre } from './space.ts';

/** The base that the player is dealing with: the selected one, or the nearest to the view's middle. */
export function baseInView({ world, camera, selection }: Game): BaseView | undefined {
  if (selection?.type === 'base') return world.directory.bases.get(selection.id);
  const selected = selection?.type === 'site' ? world.siteView(selection.id) : undefined;
  const ownBase = selected && world.baseOf(selected);
  if (ownBase && ownBase.stock.buildings > 0) return ownBase;

  const middle = camera.toMap(rectCentre(camera.clearing));
  const nearest = least(world.directory.sitesNear(around(middle, CHUNK)), ({ site }) =>
    site.planned || BUILDINGS[site.kind].layer !== 'building'
      ? Infinity
      : gap(middle, centreOf(site)),
  );
  const building = nearest ?? world.ship;
  return building && world.baseOf(building);
}
