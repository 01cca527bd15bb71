import { describe, expect, test } from 'vitest';
import { findBottlenecks } from '../../rules/bottlenecks.ts';
import { ITEM_KINDS, ITEMS } from '../../rules/content/items.ts';
import { STUDY_IDS } from '../../rules/content/studies.ts';
import { seconds } from '../../rules/time.ts';
import { scenario } from '../scenario.fixture.ts';
import { reportOn } from '../view/report.ts';
import { viewOfEntity } from '../view/view.ts';

const MINUTE = seconds(60);
const factory = (drawing) => scenario(drawing, { studied: STUDY_IDS });
const noLimit = (s, ...items) => {
  for (const item of items) s.do({ type: 'setLimit', base: s.base(0, 0), item, limit: 'none' });
};

describe('with no storage at all', () => {
  test('Drills and a Refinery make Iron, and then the Refinery sleeps', () => {
    const s = factory('CCIIRRR\nCCIIRRR');
    s.run(MINUTE);
    expect([s.totals(0, 0).iron, s.conditions(s.refineries[0])]).toEqual([6, ['blocked']]);
  });

  test("a 10-Iron recipe runs from one Refinery's buffer", () => {
    const s = factory('CCIIRRRFFF\nCCIIRRR.F.');
    s.make('magazine', ...s.fabricators);
    s.run(2 * MINUTE);
    expect(s.made('magazine')).toBe(3);
  });
});

describe('a machine', () => {
  function stocked(stock, drawing = 'OORRRFFF\nOORRR.F.') {
    const s = factory(drawing);
    for (const [item, count] of Object.entries(stock)) s.give(s.silos[0], item, count);
    return s;
  }

  test('holds one chunk, which is left out of the totals, while its output counts', () => {
    const s = stocked({ ferrite: 50 }, 'OORRR\nOORRR');
    s.run(100);
    expect([s.totals(0, 0), s.conditions(s.refineries[0])]).toEqual([{ ferrite: 47 }, ['starved']]);
    s.give(s.silos[0], 'colite', 1);
    s.run(61);
    expect([s.totals(0, 0), s.held(s.silos[0])]).toEqual([
      { ferrite: 44, iron: 2 },
      { ferrite: 44 },
    ]);
  });

  test('passes on only its overflow', () => {
    const s = stocked({ ferrite: 15, colite: 5 }, 'OORRR\nOORRR');
    s.run(400);
    expect([s.machine(s.refineries[0]).output, s.held(s.silos[0])]).toEqual([4, { iron: 6 }]);
  });

  test('makes nothing that another can use on the same tick', () => {
    const s = stocked({ colite: 5, ferrite: 3 });
    s.until(() => s.made('iron') > 0);
    expect(s.machine(s.fabricators[0]).endsAt).toBe(0);
    s.run(1);
    expect(s.machine(s.fabricators[0]).startedAt).toBe(s.world.tick);
  });

  test('runs at 100% on enough, and a Fabricator burns one Colite in 20 s', () => {
    const s = stocked({ colite: 10, iron: 200 }, 'OOFFF\nOO.F.');
    noLimit(s, 'bolts');
    s.run(2 * MINUTE - 1);
    expect([s.efficiency(s.fabricators[0]), s.totals(0, 0).colite]).toEqual([100, 4]);
  });

  test('gives its buffers back when its recipe changes or it is demolished', () => {
    const s = stocked({ ferrite: 6, colite: 2 }, 'OORRR\nOORRR');
    s.unit(s.ship, 'crew');
    s.run(70);
    s.make('copper', ...s.refineries);
    s.run(1);
    expect(s.held(s.silos[0])).toEqual({ ferrite: 3, iron: 2 });
    s.demolish(2, 0);
    s.finishWork();
    expect(s.held(s.silos[0])).toEqual({ ferrite: 3, iron: 2, colite: 1 });
  });

  test('switched off, is also starved or blocked, and later finishes the craft that it began', () => {
    const s = stocked({ ferrite: 3, colite: 1 }, 'OORRR\nOORRR');
    const [building] = s.refineries;
    s.run(45);
    s.do({ type: 'switch', building, on: false });
    s.run(500);
    expect([s.conditions(building), s.made('iron')]).toEqual([['off'], 0]);
    s.do({ type: 'switch', building, on: true });
    expect(s.until(() => s.made('iron') > 0)).toBe(15);
  });

  test('is refused a recipe that is not its own, not studied, or for ore that it is not on', () => {
    const s = scenario('CCRRRFFF\nCCRRR.F.', { studied: ['sample'] });
    const refusal = (recipe, sites) => s.game.apply({ type: 'setRecipe', sites, recipe });
    expect(refusal('bolts', s.refineries)).toBe('wrongRecipe');
    expect(refusal('gears', s.fabricators)).toBe('notStudied');
    expect(refusal('drillFerrite', s.drills)).toBe('wrongRecipe');
    expect(s.game.apply({ type: 'place', sites: [s.site('drill', 0, 5)] })).toBe('needsOre');
  });
});

describe('shapes', () => {
  test('a T turns four ways, and others fit into its notches', () => {
    const s = factory('.');
    const site = s.plan('fabricator', 0, 0);
    const drawn = () =>
      [0, 1, 2]
        .map((y) =>
          [0, 1, 2]
            .map((x) => (s.game.board.structureIdAt(s.at(x, y)) === site ? '#' : '.'))
            .join(''),
        )
        .join(' ');
    const turns = ['left', 'up', 'right', 'down'].map((facing) => {
      s.do({ type: 'turn', site, facing });
      return drawn();
    });
    expect(turns).toEqual(['.#. ##. .#.', '.#. ### ...', '#.. ##. #..', '### .#. ...']);
    s.plan('silo', 2, 1);
    s.plan('wall', 0, 1);
    expect(s.game.apply({ type: 'turn', site, facing: 'up' })).toBe('planInWay');
  });

  test('a built one stays as it is', () => {
    const s = factory('RRR\nRRR');
    expect(s.game.apply({ type: 'turn', site: s.refineries[0], facing: 'left' })).toBe(
      'builtToStay',
    );
  });
});

describe('in a lasting shortage', () => {
  /** One Refinery makes 40 Iron a minute, and the Bolts and Gears want 105. */
  function shortOfIron() {
    const s = factory(`
      OOOOCCIIRRRFFFFFFDDD
      OOOOCCIIRRR.F..F.DDD>
      .................DDD`);
    s.make('gears', s.fabricators[1]);
    noLimit(s, 'bolts', 'gears');
    s.run(3 * MINUTE);
    return s;
  }

  test('all that use the item slow alike, and the base names the cure', () => {
    const s = shortOfIron();
    for (const machine of s.fabricators)
      expect(Math.abs(s.efficiency(machine) - 38)).toBeLessThanOrEqual(4);
    const report = reportOn(s.world, s.base(0, 0));
    expect(report.find(({ item }) => item === 'iron')).toMatchObject({
      made: 40,
      wanted: 105,
      capacity: 40,
    });
    expect(findBottlenecks(report)).toMatchObject([
      { item: 'iron', share: expect.closeTo(0.38, 1), cure: { kind: 'refinery', count: 2 } },
    ]);
  });

  test('the advice goes to the root: ore, when the Refinery itself is starved', () => {
    const s = shortOfIron();
    s.do({ type: 'switch', building: s.drills[1], on: false });
    s.do({ type: 'discard', from: s.base(0, 0), item: 'ferrite', count: 9999 });
    s.run(2 * MINUTE);
    expect(findBottlenecks(reportOn(s.world, s.base(0, 0)))).toMatchObject([
      { item: 'ferrite', share: 0, cure: { kind: 'drill', count: 1 } },
    ]);
  });

  test('one that was short and is then Blocked slows nobody', () => {
    const s = shortOfIron();
    s.do({ type: 'setLimit', base: s.base(0, 0), item: 'bolts', limit: 0 });
    s.run(2 * MINUTE);
    expect(s.conditions(s.fabricators[0])).toEqual(['blocked']);
    expect(Math.abs(s.efficiency(s.fabricators[1]) - 89)).toBeLessThanOrEqual(2);
  });

  test('a plan that costs the item is still built', () => {
    const s = shortOfIron();
    s.unit(s.depots[0], 'crew');
    s.give(s.silos[0], 'basalite', 45);
    const plan = s.plan('fabricator', 0, 4);
    s.until(() => s.stands(plan), MINUTE);
  });

  test('a Truck still gets loaded', () => {
    const s = shortOfIron();
    const slots = [{ out: { item: 'iron', keep: 0 }, back: null }];
    s.unit(s.depots[0], 'truck', { type: 'route', from: s.depots[0], to: s.ship, slots });
    s.run(3 * MINUTE);
    expect(s.held(s.ship).iron).toBeGreaterThanOrEqual(10);
    expect(s.efficiency(s.fabricators[0])).toBeGreaterThan(25);
  });
});

test('a steady machine that goes short late does not stop those that come and go', () => {
  const s = factory(`OOOOOO${'FFF'.repeat(4)}\nOOOOOO${'.F.'.repeat(4)}`);
  const [steady, ...fitful] = s.fabricators;
  s.make('magazine', ...s.fabricators);
  noLimit(s, 'magazine');
  s.give(s.silos[0], 'colite', 300);
  s.give(s.silos[1], 'iron', 1200);
  s.give(s.silos[2], 'iron', 1200);
  // Each return raises a clock to the highest, which so runs ahead of time.
  for (let round = 0; round < 150; round++) {
    for (const on of [false, true]) {
      s.do({ type: 'switch', building: fitful[round % 3], on });
      s.run(on ? 60 : 1);
    }
  }
  s.do({ type: 'discard', from: s.base(0, 0), item: 'iron', count: 9999 });
  s.run(400);
  s.give(s.silos[1], 'iron', 1200);
  s.run(2 * MINUTE);
  expect([steady, ...fitful].map(s.efficiency)).toEqual([100, 100, 100, 100]);
});

describe('stock limits', () => {
  const limits = (s) => viewOfEntity(s.world, s.base(0, 0)).stock.limits;

  test('follow storage and filters by default, and there are none before Tier 1', () => {
    const s = factory('OOOOOO\nOOOOOO');
    expect(limits(s)).toMatchObject({ iron: 14 * 50, bolts: 14 * 100 });
    s.do({ type: 'filter', building: s.silos[0], items: ['iron'] });
    expect(limits(s)).toMatchObject({ iron: (9 + 24) * 50, bolts: 9 * 100 });
    expect(limits(scenario('OO\nOO'))).toEqual({});
  });

  test('leave room for every item by default, however many the base handles', () => {
    const s = factory('OOOOOO\nOOOOOO');
    for (const item of ITEM_KINDS) {
      s.give(s.silos[0], item, 1);
      s.do({ type: 'discard', from: s.base(0, 0), item, count: 1 });
    }
    const stacks = ITEM_KINDS.reduce((sum, item) => sum + limits(s)[item] / ITEMS[item].stack, 0);
    expect(stacks).toBeLessThan(s.stock(0, 0).slots);
  });

  test('stop producers and Harvesters, until the player lifts them', () => {
    const s = factory('OOCCDDD..b\nOOCCDDD>..\n....DDD...');
    const limit = (item, to) => s.do({ type: 'setLimit', base: s.base(0, 0), item, limit: to });
    const harvester = s.unit(s.depots[0], 'harvester', { type: 'gather', tile: s.mark('b') });
    limit('colite', 35);
    limit('basalite', 100);
    s.run(3 * MINUTE);
    expect([s.totals(0, 0), s.activity(harvester)]).toEqual([
      { basalite: 100, colite: 42 },
      'atLimit',
    ]);
    limit('colite', 'default');
    limit('basalite', 'none');
    s.run(MINUTE);
    expect(s.totals(0, 0)).toEqual({ basalite: 250, colite: 119 });
  });

  test('stay with the name of a base when it splits', () => {
    const s = factory('OOOO=OO\nOOOO.OO');
    s.unit(s.ship, 'crew');
    s.do({ type: 'setLimit', base: s.base(0, 0), item: 'iron', limit: 7 });
    s.demolish(4, 0);
    s.finishWork();
    expect([limits(s).iron, viewOfEntity(s.world, s.base(5, 0)).stock.limits.iron]).toEqual([
      7, 200,
    ]);
  });

  test('keep an unattended base with little storage working once there is a use', () => {
    const s = factory(`
      DDDRRRFFFFFFFFF
      DDDRRR.F..F..F.
      DDD............
      .v.............
      bb.cc.ff.......`);
    s.make('gears', s.fabricators[1]);
    s.make('magazine', s.fabricators[2]);
    for (const ore of 'bcf')
      s.unit(s.depots[0], 'harvester', { type: 'gather', tile: s.mark(ore) });
    s.run(30 * MINUTE);
    const before = s.made('magazine');
    for (let minute = 0; minute < 20; minute++) {
      s.game.apply({ type: 'discard', from: s.base(0, 0), item: 'magazine', count: 99 });
      s.run(MINUTE);
    }
    expect(s.made('magazine') - before).toBeGreaterThan(30);
  });
});

test('graphs cover the last minute, the last ten and the whole game', () => {
  const s = factory('OOOOOOCC\nOOOOOOCC');
  noLimit(s, 'colite');
  s.run(35 * MINUTE);
  const [{ graphs }] = reportOn(s.world, s.base(0, 0));
  const spans = graphs.map(({ start, ticks, total }) => [
    start / MINUTE,
    (ticks * total.length) / MINUTE,
  ]);
  expect(spans).toEqual([
    [34, 1],
    [25, 10],
    [0, 35],
  ]);
  expect([graphs[2].made[20], graphs[2].total[20]]).toEqual([84, 21 * 84 - 7]);
});
