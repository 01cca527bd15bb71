import { listed } from '../../client/figures/wording.ts';
import type { Game } from '../../client/game.ts';
import { haulOf, rectAround, stopName } from '../../client/routes/routes.ts';
import { ITEMS } from '../../rules/content/items.ts';
import { overlaps } from '../../rules/geometry.ts';
import type { Route } from '../../rules/records.ts';
import { drawRoute } from '../draw-route.ts';
import type { Overlay } from './overlay.ts';

function routesInView({ world, camera }: Game): Route[] {
  return [...world.directory.homes.values()]
    .flatMap((home) => home.home.berths.flatMap((_, index) => haulOf(home, index)?.route ?? []))
    .filter(({ from, to }) => {
      const stops = [from, to].flatMap((id) => world.siteView(id) ?? []);
      return stops.length > 0 && overlaps(camera.view, rectAround(stops));
    });
}

export const ROUTES: Overlay = {
  name: 'Truck routes',

  draw(sketch, game) {
    for (const route of routesInView(game)) drawRoute(sketch, game.world, route);
  },

  legend(game) {
    const lines = routesInView(game).flatMap((route) =>
      (['out', 'back'] as const).flatMap((way) => {
        const names = route.slots.flatMap(({ [way]: rule }) => (rule ? ITEMS[rule.item].name : []));
        const stop = stopName(game.world, way === 'out' ? route.to : route.from);
        return names.length > 0 ? `${listed([...new Set(names)])} to ${stop}` : [];
      }),
    );
    if (lines.length === 0) return [{ text: 'No routes in view' }];
    return [...new Set(lines)].map((text) => ({ text }));
  },
};
