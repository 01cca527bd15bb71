import { baseName } from '../../rules/base-name.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { type Rect, squaredDistance } from '../../rules/geometry.ts';
import type { Berth, Route } from '../../rules/records.ts';
import { centreOf } from '../../rules/site.ts';
import type { HomeView, SiteView } from '../directory.ts';
import { builtWhere } from '../figures/sites.ts';
import { entranceTile } from '../slots.ts';
import { boundsOf, grown } from '../space.ts';
import type { World } from '../world.ts';
import { usualCargo } from './cargo.ts';
import { economyAt } from './economy.ts';

export type End = 'from' | 'to';

/** A Truck's slot, with the route that it holds. */
export interface Haul {
  readonly home: HomeView;
  readonly index: number;
  readonly berth: Berth;
  readonly route: Route;
}

export function haulOf(home: HomeView, index: number): Haul | undefined {
  const berth = home.home.berths[index];
  if (berth?.mission?.type !== 'route' || berth.clearing) return undefined;
  return { home, index, berth, route: berth.mission };
}

/** The Trucks that call at a stop, other than those that live there. */
export function visitorsOf({ directory }: World, stop: number): Haul[] {
  return [...directory.homes.values()]
    .filter(({ id }) => id !== stop)
    .flatMap((home) => home.home.berths.flatMap((_, index) => haulOf(home, index) ?? []))
    .filter(({ route }) => route.from === stop || route.to === stop);
}

export function shareBase(world: World, a: SiteView, b: SiteView): boolean {
  return world.baseOf(a)?.id === world.baseOf(b)?.id;
}

/** The stops that a route from this one is worth running to, nearest first. */
export function stopsBeyond(world: World, stop: SiteView): SiteView[] {
  const away = (other: SiteView): number =>
    squaredDistance(world.board.size, entranceTile(world, stop), entranceTile(world, other));
  return builtWhere(world, ({ receives }) => receives)
    .filter((other) => !shareBase(world, stop, other))
    .toSorted((a, b) => away(a) - away(b));
}

export function stopName(world: World, id: number): string {
  const stop = world.siteView(id);
  const base = stop && world.baseOf(stop);
  if (!stop || !base) return 'Demolished';
  return [...new Set([BUILDINGS[stop.site.kind].name, baseName(base.base.number)])].join(' at ');
}

export function rectAround(stops: readonly SiteView[]): Rect {
  return grown(boundsOf(stops.map(({ site }) => centreOf(site))), 4);
}

export function usualRoute(world: World, from: SiteView, to: SiteView): Route {
  const slots = usualCargo(economyAt(world, from), economyAt(world, to));
  return { type: 'route', from: from.id, to: to.id, slots };
}

/** The same route, starting at the end where there is more to load. */
export function loadedFirst(route: Route): Route {
  const { from, to, slots } = route;
  if (slots.filter(({ out }) => out).length >= slots.filter(({ back }) => back).length)
    return route;
  const turned = slots.map(({ out, back }) => ({ out: back, back: out }));
  return { ...route, from: to, to: from, slots: turned };
}

/** The route with one end moved. Its cargo stays unless that end is now on another base. */
export function withEnd(world: World, route: Route, end: End, stop: SiteView): Route {
  const moved = { ...route, [end]: stop.id };
  const [old, from, to] = [route[end], moved.from, moved.to].map((id) => world.siteView(id));
  if (!old || !from || !to || shareBase(world, old, stop)) return moved;
  const usual = usualRoute(world, from, to);
  return usual.slots.some(({ out, back }) => out ?? back) ? usual : moved;
}
