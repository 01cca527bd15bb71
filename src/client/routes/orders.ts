import type { Route } from '../../rules/records.ts';
import { isRouteEnd } from '../../rules/routes.ts';
import type { SiteView } from '../directory.ts';
import type { Game } from '../game.ts';
import { selectionOf } from '../selection.ts';
import { giveOrder, type Squad } from '../slots.ts';
import { loadedFirst, rectAround, shareBase, usualRoute } from './routes.ts';

/** Opens a route's panel, with both of its ends in view. */
export function showRoute(game: Game, home: SiteView, berth: number, route: Route): void {
  const ends = [route.from, route.to].flatMap((id) => game.world.siteView(id) ?? []);
  game.select(selectionOf(game.world, home, berth));
  game.keepInView(rectAround(ends.length > 0 ? ends : [home]));
}

/** Sets Trucks hauling the usual cargo between their home and another stop, or says why not. */
export function routeTo(game: Game, squad: Squad, stop: SiteView | undefined): void {
  const { world } = game;
  const home = world.siteView(squad.home);
  if (!home) return game.refuse('gone');
  if (!stop || !isRouteEnd(world.board, stop.id)) return game.refuse('notReceiving');
  if (stop.id === home.id) return game.refuse('sameEnds');
  if (shareBase(world, home, stop)) {
    return game.notify('Those two are on one base, and share their stock already', 'bad');
  }
  const route = loadedFirst(usualRoute(world, home, stop));
  if (!giveOrder(game, squad, route)) return;
  game.takeTool(null);
  showRoute(game, home, squad.berths[0] ?? 0, route);
}
