import { describe, expect, test } from 'vitest';
import { scenario } from '../scenario.fixture.ts';
import { deliver, takeBack, withdraw } from './transfers.ts';

const SHIP_AND_SILOS = `
  SSSSSSOOOO
  SSSSSSOOOO
  SSSSSS>..b
  SSSSSS....
  .........c`;

const filter = (s, building, items) => s.do({ type: 'filter', building, items });
const gather = (s, ore) => ({ type: 'gather', tile: s.mark(ore) });

function fullShip(drawing = SHIP_AND_SILOS) {
  const s = scenario(drawing);
  s.give(s.ship, 'colite', 50);
  s.give(s.ship, 'ferrite', 250);
  return s;
}

describe('a full receiving building', () => {
  test('passes its oldest stack on whole, keeping its age', () => {
    const s = fullShip();
    s.give(s.silos[0], 'ferrite', 50);
    expect(deliver(s.world, s.ship, 'basalite', 50)).toBe(true);
    expect(s.held(s.ship)).toEqual({ ferrite: 250, basalite: 50 });
    expect(s.stacks(s.silos[0])).toEqual(['50 colite', '50 ferrite']);
  });

  test('prefers a partial stack, then a Silo that filters for the item', () => {
    const s = fullShip();
    s.give(s.silos[0], 'colite', 30);
    filter(s, s.silos[1], ['colite']);
    deliver(s.world, s.ship, 'basalite', 50);
    expect(s.silos.map(s.stacks)).toEqual([['50 colite'], ['30 colite']]);
  });

  test('takes nothing and moves nothing when its oldest stack has nowhere to go', () => {
    const s = fullShip();
    filter(s, s.silos[0], ['ferrite']);
    s.do({ type: 'switch', building: s.silos[1], on: false });
    const before = s.stacks(s.ship);
    expect(deliver(s.world, s.ship, 'basalite', 50)).toBe(false);
    expect([s.stacks(s.ship), ...s.silos.map(s.stacks)]).toEqual([before, [], []]);
  });

  test('keeps a Harvester waiting, and saying so, until a filter opens', () => {
    const s = fullShip();
    for (const silo of s.silos) filter(s, silo, []);
    const harvester = s.unit(s.ship, 'harvester', gather(s, 'b'));
    s.run(1000);
    expect([s.activity(harvester), s.held(harvester)]).toEqual([
      'waitingForRoom',
      { basalite: 50 },
    ]);
    filter(s, s.silos[1], null);
    expect(s.until(() => s.deliveries(s.ship).length > 0)).toBe(1);
  });
});

test('setting a filter moves nothing', () => {
  const s = scenario(SHIP_AND_SILOS);
  s.give(s.silos[0], 'colite', 70);
  filter(s, s.silos[0], ['basalite']);
  filter(s, s.silos[1], ['colite']);
  s.run(5);
  expect(s.silos.map(s.held)).toEqual([{ colite: 70 }, {}]);
});

test('crews take the oldest stacks, wherever they are', () => {
  const s = scenario(SHIP_AND_SILOS);
  for (const building of [s.silos[1], s.ship, s.silos[0]]) s.give(building, 'basalite', 50);
  withdraw(s.world, s.game.board.baseAt(s.at(0, 0)), 'basalite', 67);
  expect([s.silos[1], s.ship, s.silos[0]].map(s.stacks)).toEqual([
    [],
    ['33 basalite'],
    ['50 basalite'],
  ]);
});

test('a returned load goes to its home first, then to the base', () => {
  const s = scenario(SHIP_AND_SILOS);
  s.give(s.ship, 'basalite', 280);
  takeBack(s.world, s.ship, [{ item: 'basalite', count: 50, born: 0 }]);
  expect([s.held(s.ship), s.held(s.silos[0])]).toEqual([{ basalite: 300 }, { basalite: 30 }]);
});

describe('demolishing a Silo', () => {
  test('can leave its base over capacity, which spends but accepts nothing', () => {
    const s = fullShip(SHIP_AND_SILOS.replaceAll('OOOO', 'OO..'));
    s.unit(s.ship, 'crew');
    s.give(s.silos[0], 'basalite', 133);
    s.demolish(6, 0);
    s.finishWork();
    expect(s.totals(0, 0)).toEqual({ basalite: 200, colite: 50, ferrite: 250 });
    expect(s.stock(0, 0).overCapacity).toBe(true);

    const harvester = s.unit(s.ship, 'harvester', gather(s, 'b'));
    s.until(() => s.activity(harvester) === 'waitingForRoom');
    s.plan('silo', 0, 4);
    s.finishWork();
    expect(s.stock(0, 0).overCapacity).toBe(false);
    expect(s.deliveries(s.ship).length).toBeGreaterThan(0);
  });

  test("that stands alone sends its stock to the crew's home", () => {
    const s = scenario('OO\nOO');
    s.unit(s.ship, 'crew');
    s.give(s.silos[0], 'colite', 120);
    s.demolish(0, 0);
    s.finishWork();
    expect(s.held(s.ship)).toEqual({ basalite: 67, colite: 120 });
  });
});

describe('a base full of the wrong ore', () => {
  function clogged() {
    const s = scenario(SHIP_AND_SILOS.replaceAll('OOOO', '....'));
    s.unit(s.ship, 'crew');
    const harvester = s.unit(s.ship, 'harvester', gather(s, 'c'));
    s.until(() => s.activity(harvester) === 'waitingForRoom', 10_000);
    return { s, harvester, silo: s.plan('silo', 0, 4) };
  }

  test('recovers by a new order and a discard', () => {
    const { s, harvester, silo } = clogged();
    s.do({ type: 'order', home: s.ship, berths: [0], order: gather(s, 'b') });
    s.until(() => s.activity(harvester) === 'mining');
    expect(s.events.at(-1)).toMatchObject({ type: 'dropped', item: 'colite', count: 50 });
    s.do({ type: 'discard', from: s.ship, item: 'colite', count: 100 });
    s.until(() => s.stands(silo));
    expect(s.totals(0, 0).colite).toBe(200);
  });

  test('can be emptied from the base as a whole', () => {
    const { s } = clogged();
    const from = s.game.board.baseAt(s.at(0, 0));
    s.do({ type: 'discard', from, item: 'colite', count: 9999 });
    expect(s.totals(0, 0)).toEqual({});
    expect(s.game.apply({ type: 'discard', from, item: 'colite', count: 1 })).toBe('noStock');
  });
});
