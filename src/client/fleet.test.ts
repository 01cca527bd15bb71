import { expect, test } from 'vitest';
import { rectOf } from '../rules/site.ts';
import { scenario } from '../sim/scenario.fixture.ts';
import { placeOf } from './fleet.ts';
import { contains } from './space.ts';
import { sitDown } from './table.fixture.ts';

test('a Truck that waits at a stop is shown there, and only there', () => {
  const s = scenario(
    `
    DDD.....PP
    DDD.....PP
    DDD.....v.
    .v........`,
    { studied: ['sample', 'gearing', 'haulage'] },
  );
  const slots = [{ out: { item: 'iron', keep: 0 }, back: null }];
  const route = { type: 'route', from: s.outposts[0], to: s.depots[0], slots };
  const truck = s.unit(s.depots[0], 'truck', route);
  s.until(() => s.activity(truck) === 'waitingForStock');
  const { game, world } = sitDown(s.game);
  game.camera.resize(1280, 800);
  game.camera.shot = { x: 12, y: 10, scale: 32 };
  game.advance(16);

  const outpost = rectOf(world.siteView(s.outposts[0])!.site);
  expect(game.fleet.shown.map(({ pose }) => contains(outpost, pose))).toEqual([true]);
  const [{ view }] = game.fleet.shown;
  expect(contains(outpost, placeOf(world, view, game.clock.time))).toBe(true);
});
