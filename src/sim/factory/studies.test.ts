import { expect, test } from 'vitest';
import { withoutStudy } from '../../rules/research.ts';
import { OPENING } from '../../rules/setup.ts';
import { Game } from '../game.ts';
import { Progress } from '../progress/progress.ts';
import { Research } from '../progress/research.ts';
import { scenario } from '../scenario.fixture.ts';

const research = (s) => s.world.read(Research);
const queue = (s, ...studies) => s.do({ type: 'queueStudies', studies });

function twoLabs() {
  const s = scenario('OOLLLLLL\nOOLLLLLL\n..LLLLLL', { studied: ['sample'] });
  for (const item of ['iron', 'bolts', 'colite']) s.give(s.silos[0], item, 100);
  return s;
}

test('the ship studies the sample, even with its storage all but full, and that opens Tier 1', () => {
  const game = Game.create({ ...OPENING, difficulty: 'peaceful' }, { checked: true });
  const order = (berth, given) =>
    game.apply({ type: 'order', home: 1, berths: [berth], order: given });
  const playUntil = (isDone) => {
    while (!isDone() && game.tick < 40_000) game.step();
  };
  expect(game.apply({ type: 'queueStudies', studies: ['gearing'] })).toBe('locked');
  order(2, { type: 'explore' });
  order(0, { type: 'gather', tile: 335 * 640 + 320 });
  playUntil(() => research(game).queue.length > 0);
  playUntil(() => game.tick > 12_000);

  const tile = game.board.ground.findIndex(
    (_, at) => game.board.isExplored(at) && game.board.oreAt(at) === 'evolite',
  );
  expect(order(0, { type: 'gather', tile })).toBeNull();
  playUntil(() => game.world.read(Progress).milestones.tier1);
  expect([game.tier, game.tick < 16_000]).toEqual([1, true]);
  expect(game.world.read(Progress).unlocked.slice(-4)).toEqual([
    'drill',
    'refinery',
    'fabricator',
    'lab',
  ]);
});

test('Labs share a study, use exactly its cost, and go on to the next', () => {
  const s = twoLabs();
  queue(s, 'gearing', 'munitions');
  expect(s.until(() => research(s).done.includes('gearing'))).toBe(4 * 100);
  s.until(() => research(s).queue.length === 0);
  s.run(2);
  expect(s.totals(0, 0)).toEqual({ iron: 100 - 16 - 30, bolts: 100 - 24, colite: 100 - 20 });
  expect(s.labs.map(s.conditions)).toEqual([['idle'], ['idle']]);
});

test('a Lab that is too late for the last chunk gives it back', () => {
  const s = twoLabs();
  s.world.edit(Research).chunks = { gearing: 7 };
  queue(s, 'gearing');
  s.run(102);
  expect([research(s).done, s.totals(0, 0).iron]).toEqual([['sample', 'gearing'], 98]);
});

test('a study keeps its chunks while another goes first', () => {
  const s = twoLabs();
  queue(s, 'gearing');
  s.run(150);
  queue(s, 'munitions', 'gearing');
  s.until(() => research(s).done.includes('munitions'));
  expect(research(s)).toMatchObject({ queue: ['gearing'], chunks: { gearing: 2 } });
});

test('the queue takes in what a study needs, and loses what needs one', () => {
  const s = twoLabs();
  queue(s, 'drivetrains', 'munitions', 'sample');
  expect(research(s).queue).toEqual(['gearing', 'haulage', 'drivetrains', 'munitions']);
  expect(withoutStudy(research(s), 'haulage')).toEqual(['gearing', 'munitions']);
});

test('studies bring Trucks, speed and reach', () => {
  const drawing = `DDD\nDDD>${'.'.repeat(19)}b\nDDD`;
  const facts = (studied) => {
    const s = scenario(drawing, { studied });
    const harvester = s.unit(s.depots[0], 'harvester', { type: 'gather', tile: s.mark('b') });
    s.unit(s.ship, 'scout', { type: 'scout', tile: 0 });
    return [
      s.game.apply({ type: 'fillBerth', home: s.depots[0], berth: 1, kind: 'truck' }),
      s.until(() => s.activity(harvester) === 'mining'),
      s.berths(s.ship)[2].mission?.trips[0] === 0,
    ];
  };
  expect(facts(['sample'])).toEqual(['notStudied', 202, false]);
  expect(facts(['sample', 'haulage', 'drivetrains', 'farFlight'])).toEqual([null, 142, true]);
});
