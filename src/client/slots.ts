import type { Order } from '../rules/commands.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import type { UnitKind } from '../rules/content/units.ts';
import { squaredDistance } from '../rules/geometry.ts';
import type { Berth } from '../rules/records.ts';
import { refuseOrder } from '../rules/orders.ts';
import { entranceOf } from '../rules/site.ts';
import type { HomeView, SiteView } from './directory.ts';
import type { Game } from './game.ts';
import { least } from '../rules/least.ts';
import { tileUnder } from './space.ts';
import type { World } from './world.ts';

/** Some unit slots of one home, which take an order together. */
export interface Squad {
  readonly home: number;
  readonly berths: readonly number[];
}

export function entranceTile(world: World, { site }: SiteView): number {
  return tileUnder(world.board.size, entranceOf(site) ?? site);
}

export function berthsOf(world: World, { home, berths }: Squad): Berth[] {
  const all = world.directory.homes.get(home)?.home.berths;
  return berths.flatMap((index) => all?.[index] ?? []);
}

/** The indexes of a home's slots that pass a test. */
export function berthsWhere({ home }: HomeView, test: (berth: Berth) => boolean): number[] {
  return home.berths.flatMap((berth, index) => (test(berth) ? [index] : []));
}

export function berthsHolding(home: HomeView, kind: UnitKind): number[] {
  return berthsWhere(home, (berth) => berth.kind === kind && !berth.clearing);
}

export function emptyBerthsFor(home: HomeView, kind: UnitKind): number[] {
  const accepted = BUILDINGS[home.site.kind].berths;
  return berthsWhere(home, (berth) => berth.kind === null).filter((index) =>
    accepted[index]?.includes(kind),
  );
}

export function isIdle(berth: Berth, kind: UnitKind): boolean {
  return berth.kind === kind && berth.mission === null && !berth.clearing;
}

/** The idle Harvesters of the nearest home that has any. */
export function idleHarvestersNear(world: World, tile: number): Squad | undefined {
  return squadNear(world, tile, (home) => berthsWhere(home, (berth) => isIdle(berth, 'harvester')));
}

/** The slots that `choose` picks, in the nearest working home where it picks any. */
export function squadNear(
  world: World,
  tile: number,
  choose: (home: HomeView) => number[],
): Squad | undefined {
  const home = least(world.directory.homes.values(), (candidate) =>
    !candidate.off && !candidate.site.ruined && choose(candidate).length > 0
      ? squaredDistance(world.board.size, entranceTile(world, candidate), tile)
      : Infinity,
  );
  return home && { home: home.id, berths: choose(home) };
}

/** Sends an order, or says why not. Returns whether it went. */
export function giveOrder(game: Game, squad: Squad, order: Order): boolean {
  const { world } = game;
  const [refusal] = berthsOf(world, squad).flatMap(
    (berth) => refuseOrder(world.board, berth, order) ?? [],
  );
  if (refusal) game.refuse(refusal);
  else game.send({ type: 'order', ...squad, order });
  return !refusal;
}
