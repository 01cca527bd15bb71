import { expect, test } from 'vitest';
import { Replica } from '../../client/replica.ts';
import { OPENING } from '../../rules/setup.ts';
import { Game } from '../game.ts';
import { scenario } from '../scenario.fixture.ts';

const ids = (update) => update.entities.map(({ id }) => id);

test('the page learns nothing of unexplored ground', () => {
  const game = Game.create(OPENING);
  const seen = new Replica(640);
  seen.apply(game.view().update());
  const leaks = seen.board.ground.filter((byte, tile) => byte && !game.board.isExplored(tile));
  const [near, hidden] = [335 * 640 + 320, 320 * 640 + 360];
  expect([leaks.length, seen.board.oreAt(near)]).toEqual([0, 'basalite']);
  expect([game.board.oreAt(hidden), seen.board.oreAt(hidden)]).toEqual(['ferrite', undefined]);
});

function longDrive() {
  const s = scenario(`DDD\nDDD>${'.'.repeat(50)}b\nDDD`);
  const unit = s.unit(s.depots[0], 'harvester');
  const viewer = s.game.view();
  s.run(1);
  viewer.update();
  s.do({
    type: 'order',
    home: s.depots[0],
    berths: [0],
    order: { type: 'gather', tile: s.mark('b') },
  });
  return { s, unit, viewer };
}

test('a drive is sent once, as a plan', () => {
  const { s, unit, viewer } = longDrive();
  s.run(1);
  const { motion } = viewer.update().entities.find(({ id }) => id === unit);
  expect([motion.path, motion.end - motion.start]).toEqual([[s.mark('>'), s.mark('b')], 510]);
  s.run(400);
  expect(viewer.update()).toMatchObject({ entities: [], removed: [], chunks: [], events: [] });
});

test.each([
  ['looks there', () => ({ area: { x: 50, y: 0, width: 20, height: 20 }, open: null })],
  ['opens its home', (s) => ({ area: { x: 0, y: 80, width: 9, height: 9 }, open: s.depots[0] })],
])('detail out of sight waits until the page %s', (_, watch) => {
  const { s, unit, viewer } = longDrive();
  viewer.watch({ area: { x: 0, y: 80, width: 9, height: 9 }, open: null });
  s.run(600);
  expect(ids(viewer.update())).toEqual(s.depots);
  viewer.watch(watch(s));
  expect(viewer.update().entities).toMatchObject([{ id: unit, status: { activity: 'mining' } }]);
});

test('a new view ends the one before', () => {
  const { s, viewer } = longDrive();
  viewer.update();
  s.game.view();
  s.plan('silo', 0, 8);
  expect(ids(viewer.update())).toEqual([]);
});
