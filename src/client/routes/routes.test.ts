import { expect, test } from 'vitest';
import { seconds } from '../../rules/time.ts';
import { scenario } from '../../sim/scenario.fixture.ts';
import { World } from '../world.ts';
import { loadedFirst, stopsBeyond, usualRoute, withEnd } from './routes.ts';

/** A Ferrite mine, a works with its own Colite and two Depots, and a bare Outpost by Cuprite. */
function threeBases() {
  const s = scenario(
    `
    IIIIPP${'.'.repeat(30)}DDDCCRRRRRR
    IIIIPP>${'.'.repeat(28)}<DDDCCRRRRRR
    ${'.'.repeat(36)}DDD
    ${'.'.repeat(36)}DDD
    ${'.'.repeat(20)}uuPP${'.'.repeat(11)}<DDD
    ${'.'.repeat(20)}uuPP>${'.'.repeat(11)}DDD`,
    { studied: ['sample', 'haulage'] },
  );
  s.run(seconds(20));
  const world = new World(s.game.board.size);
  world.apply(s.game.view().update());
  const [mine, bare, depot, annex] = [...s.outposts, ...s.depots].map((id) => world.siteView(id));
  return { s, world, mine, bare, depot, annex };
}

const cargoOf = ({ slots }) => slots.map(({ out, back }) => [out?.item, back?.item]);

test('the usual route fuels a mine and feeds the Refineries, with no editing', () => {
  const { s, world, mine, depot } = threeBases();
  const route = loadedFirst(usualRoute(world, depot, mine));
  expect(route).toMatchObject({ from: mine.id, to: depot.id });
  expect(cargoOf(route)).toEqual([
    ['ferrite', 'colite'],
    ['ferrite', undefined],
  ]);
  s.unit(depot.id, 'truck', route);
  s.until(() => s.made('iron') >= 100, seconds(300));
});

test('a bare stop is taken for a mine on the nearest ore', () => {
  const { world, bare, depot } = threeBases();
  expect(cargoOf(usualRoute(world, bare, depot))[0]).toEqual(['cuprite', undefined]);
});

test('only stops on other bases are offered, nearest first', () => {
  const { s, world, mine, bare, depot } = threeBases();
  expect(stopsBeyond(world, depot).map(({ id }) => id)).toEqual([bare.id, mine.id, s.ship]);
});

test('moving an end keeps the cargo within a base, and chooses afresh on another', () => {
  const { world, mine, bare, depot, annex } = threeBases();
  const slots = [{ out: { item: 'gears', keep: 7 }, back: null }];
  const route = { type: 'route', from: mine.id, to: depot.id, slots };
  expect(withEnd(world, route, 'to', annex)).toEqual({ ...route, to: annex.id });
  expect(cargoOf(withEnd(world, route, 'from', bare))[0]).toEqual(['cuprite', undefined]);
});
