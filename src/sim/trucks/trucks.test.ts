import { describe, expect, test } from 'vitest';
import { flowOf } from '../../rules/routes.ts';
import { seconds } from '../../rules/time.ts';
import { scenario } from '../scenario.fixture.ts';
import { Haulage } from './components.ts';

const MINUTE = seconds(60);
const studied = ['sample', 'haulage'];
const rule = (item, keep = 0) => ({ item, keep });
const slot = (out = null, back = null) => ({ out, back });

function twoStops() {
  const s = scenario(
    `
    OOPP..............DDD
    OOPP>............<DDD
    ..................DDD`,
    { studied },
  );
  const [from, to] = [s.outposts[0], s.depots[0]];
  const truck = (...slots) => s.unit(to, 'truck', { type: 'route', from, to, slots });
  return { s, from, to, truck };
}

test('a remote mine joined only by a Truck supplies a base for an hour', () => {
  const s = scenario(
    `
    IIIIPP${'.'.repeat(50)}DDDCCRRRRRRFFF
    IIIIPP>${'.'.repeat(48)}<DDDCCRRRRRR.F.
    ${'.'.repeat(56)}DDD`,
    { studied },
  );
  const slots = [slot(rule('ferrite'), rule('colite', 10)), slot(rule('ferrite'))];
  const truck = s.unit(s.depots[0], 'truck', {
    type: 'route',
    from: s.outposts[0],
    to: s.depots[0],
    slots,
  });
  const iron = [];
  for (let minute = 0; minute < 60; minute++) {
    // Odd amounts are taken away, so that stacks are left partial everywhere.
    s.run(MINUTE, () => {
      if (s.world.tick % 100 > 0) return;
      for (const item of ['iron', 'bolts'])
        s.game.apply({ type: 'discard', from: s.base(56, 0), item, count: 17 });
    });
    iron.push(s.made('iron'));
  }
  // Two Refineries at full speed make 80 a minute.
  const eachFive = iron.slice(10).map((made, minute) => made - iron[minute + 5]);
  expect(Math.min(...eachFive)).toBeGreaterThan(5 * 70);
  expect(flowOf(s.world.need(truck, Haulage), s.world.tick).ferrite).toBeGreaterThan(100);
});

describe('a Truck', () => {
  test("loads from the source's whole base as it arrives, and leaves what it is told to", () => {
    const { s, to, truck } = twoStops();
    s.give(s.silos[0], 'iron', 130);
    const unit = truck(slot(rule('iron', 60)), slot(rule('iron', 60)));
    s.until(() => s.motion(unit).inside && s.tile(unit) === s.mark('>'));
    s.run(1);
    expect(s.held(unit)).toEqual({ iron: 70 });
    s.run(2 * MINUTE);
    expect([s.held(to), s.totals(0, 0), s.activity(unit)]).toEqual([
      { iron: 70 },
      { iron: 60 },
      'waitingForStock',
    ]);
  });

  test.each([
    [100, seconds(2)],
    [30, seconds(10)],
  ])('with %i to load leaves after %i ticks', (count, ticks) => {
    const { s, truck } = twoStops();
    s.give(s.silos[0], 'iron', count);
    const unit = truck(slot(rule('iron')), slot(rule('iron')));
    s.until(() => s.held(unit).iron);
    expect(s.until(() => s.activity(unit) === 'hauling')).toBe(ticks + 1);
  });

  test('keeps aboard what the far end cannot take, while its other slot works on', () => {
    const { s, to, truck } = twoStops();
    s.give(s.silos[0], 'iron', 200);
    s.give(s.silos[0], 'colite', 200);
    s.do({ type: 'setLimit', base: s.base(18, 0), item: 'iron', limit: 70 });
    s.do({ type: 'setLimit', base: s.base(18, 0), item: 'colite', limit: 'none' });
    const unit = truck(slot(rule('iron')), slot(rule('colite')));
    s.run(3 * MINUTE);
    expect([s.held(to), s.held(unit)]).toEqual([{ iron: 70, colite: 200 }, { iron: 50 }]);
  });

  test('waits its turn at an Outpost, but not at a Depot', () => {
    const { s, from, to, truck } = twoStops();
    const units = [0, 1].map(() => truck(slot(rule('iron'))));
    s.run(100);
    expect(units.map(s.activity)).toEqual(['waitingForStock', 'waitingForTurn']);
    s.run(200);
    expect(units.map(s.activity)).toEqual(['waitingForTurn', 'waitingForStock']);
    const order = { type: 'route', from: to, to: from, slots: [slot(rule('iron'))] };
    s.do({ type: 'order', home: to, berths: [0, 1], order });
    s.run(200);
    expect(units.map(s.activity)).toEqual(['waitingForStock', 'waitingForStock']);
  });

  test('brings its load home when recalled, and says so when an end is demolished', () => {
    const { s, to, truck } = twoStops();
    s.unit(to, 'crew');
    s.give(s.silos[0], 'iron', 30);
    const unit = truck(slot(rule('iron')));
    s.until(() => s.held(unit).iron);
    s.demolish(2, 0);
    s.finishWork();
    s.until(() => s.activity(unit) === 'routeBroken');
    expect(s.held(to).iron).toBe(30);
    s.do({ type: 'order', home: to, berths: [1], order: { type: 'recall' } });
    s.run(1);
    expect(s.activity(unit)).toBe('idle');
  });

  test('is refused a route that could not work', () => {
    const { s, from, to } = twoStops();
    s.unit(to, 'truck');
    const refusal = (route) =>
      s.game.apply({
        type: 'order',
        home: to,
        berths: [0],
        order: { type: 'route', from, to, slots: [slot(rule('iron'))], ...route },
      });
    expect(refusal({ from: s.silos[0] })).toBe('notReceiving');
    expect(refusal({ from: to })).toBe('sameEnds');
    expect(refusal({ slots: [slot()] })).toBe('nothingToCarry');
    expect(refusal({ slots: [slot(rule('iron')), slot(null, rule('iron'))] })).toBe('bothWays');
  });
});

test('a Truck that has been handed its load stops saying that it waits for stock', () => {
  const { s, from, truck } = twoStops();
  s.give(s.silos[0], 'iron', 46);
  const unit = truck(slot(rule('iron')));
  s.until(() => s.activity(unit) === 'waitingForStock');
  s.give(from, 'iron', 4);
  s.until(() => s.held(unit).iron === 50);
  s.run(1);
  expect(s.activity(unit)).toBe('loading');
});

test('fuel that a mine has enough of does not take the slots that bring its ore back', () => {
  const s = scenario(
    `
    IIPP..............DDDOO
    IIPP>............<DDDOO
    ..................DDD..`,
    { studied },
  );
  const [from, to] = [s.depots[0], s.outposts[0]];
  s.give(s.silos[0], 'colite', 600);
  s.do({ type: 'setLimit', base: s.base(18, 0), item: 'ferrite', limit: 500 });
  const both = slot(rule('colite'), rule('ferrite'));
  const unit = s.unit(from, 'truck', { type: 'route', from, to, slots: [both, both] });
  s.until(() => s.totals(18, 0).ferrite === 500, 10 * MINUTE);
  s.run(5 * MINUTE);
  expect([s.activity(unit), s.held(unit)]).toEqual(['atLimit', {}]);
});
