import { expect, test } from 'vitest';
import { opening } from '../../tools/sim/opening.ts';
import { play } from '../../tools/sim/play.ts';
import { findClashes } from '../ecs/checks.ts';
import { OPENING } from '../rules/setup.ts';
import { Game } from './game.ts';
import { findFault } from './invariants/index.ts';
import { Progress } from './progress/progress.ts';
import { SCHEDULE } from './schedule.ts';
import { Storage } from './storage/stock.ts';
import { SHIP } from './world/sites.ts';

test('no two systems clash', () => {
  expect(findClashes(SCHEDULE)).toEqual([]);
});

test('the opening lands on its ticks', () => {
  const game = Game.create(OPENING, { checked: true });
  const player = opening.player();
  const stacksInShip = () => game.world.need(SHIP, Storage).stacks.length;
  const unlocked = () => game.world.read(Progress).unlocked;

  play(game, 2005, player);
  expect([stacksInShip(), unlocked()]).toEqual([2, ['depot']]);
  play(game, 1);
  expect(stacksInShip()).toBe(0);
  play(game, 400);
  expect(unlocked()).toEqual(['depot', 'foundation']);
  play(game, 5000);

  expect(game.world.read(Progress).milestones).toEqual({
    firstLoad: 1153,
    secondLoad: 2005,
    firstDepot: 2362,
    storageFull: 7117,
  });
  expect(unlocked()).toEqual(['depot', 'foundation', 'silo']);
  expect(findFault(game.world)).toBeUndefined();
});

test('an exploring Scout finds the outcrop, which brings the Barracks and the wall', () => {
  const game = Game.create(OPENING, { checked: true });
  game.apply({ type: 'order', home: SHIP, berths: [2], order: { type: 'explore' } });
  play(game, 12_000);
  expect(game.world.read(Progress).unlocked).toEqual(['depot', 'barracks', 'wall']);
});
