import { describe, expect, onTestFinished, test } from 'vitest';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { Progress } from '../progress/progress.ts';
import { scenario } from '../scenario.fixture.ts';

const YARD = `
  SSSSSS..........
  SSSSSS..........
  SSSSSS>.........
  SSSSSS..........`;

function yard(basalite, drawing = YARD) {
  const s = scenario(drawing);
  if (basalite > 0) s.give(s.ship, 'basalite', basalite);
  return { s, crew: s.unit(s.ship, 'crew') };
}

const built = (s) => s.events.filter(({ type }) => type === 'built').map(({ site }) => site);

describe('placement', () => {
  const GROUND = `
    DDD..#..~..b..?
    DDD............
    DDD....=.......
    .v.............`;

  test.each([
    ['offMap', 'silo', -9, 5],
    ['entranceOffMap', 'depot', -8, 5, 'left'],
    ['unexplored', 'silo', 13, 0],
    ['entranceUnexplored', 'depot', 13, 1, 'up'],
    ['buildingInWay', 'silo', 2, 0],
    ['buildingInWay', 'foundation', 1, 1],
    ['wallInWay', 'silo', 4, 0],
    ['wallInWay', 'foundation', 5, 0],
    ['planInWay', 'wall', 21, 1],
    ['entranceCovered', 'depot', 3, 1, 'left'],
    ['entranceCovered', 'depot', 23, 0, 'left'],
    ['coversEntrance', 'silo', 1, 3],
    ['coversEntrance', 'wall', 21, 3],
    ['shallows', 'silo', 8, 0],
    ['wallOnOre', 'wall', 11, 0],
    ['foundationThere', 'foundation', 7, 2],
    ['locked', 'ship', 30, 0],
    [null, 'foundation', 8, 0],
    [null, 'foundation', 11, 0],
    [null, 'foundation', 1, 3],
    [null, 'silo', 7, 2],
    [null, 'silo', 11, 0],
    [null, 'wall', 7, 2],
  ])('%s: %s at %i, %i', (refusal, ...where) => {
    const s = scenario(GROUND);
    s.plan('depot', 20, 0);
    const before = s.game.hash();
    expect(s.game.apply({ type: 'place', sites: [s.site(...where)] })).toBe(refusal);
    expect(s.game.hash() === before).toBe(refusal !== null);
  });

  test('several are planned together or not at all', () => {
    const s = scenario('.');
    const sites = [s.site('silo', 0, 0), s.site('silo', 1, 1)];
    expect(s.game.apply({ type: 'place', sites })).toBe('planInWay');
    expect(s.game.board.structureAt(s.at(0, 0))).toBeUndefined();
  });

  test('waits for discovery', () => {
    const s = scenario('.');
    s.world.edit(Progress).unlocked = ['depot'];
    expect(s.game.apply({ type: 'place', sites: [s.site('silo', 0, 0)] })).toBe('locked');
  });

  test('shallows take a building once foundation is laid', () => {
    const { s } = yard(100, YARD.replace('SSSSSS..........', 'SSSSSS....~.....'));
    s.plan('foundation', 10, 0);
    expect(s.game.apply({ type: 'place', sites: [s.site('silo', 10, 0)] })).toBe('shallows');
    s.finishWork();
    const silo = s.plan('silo', 10, 0);
    s.finishWork();
    expect(s.stands(silo)).toBe(true);
  });

  test.each([null, 7, { type: 'explode' }, { type: 'place', sites: [{ kind: 'silo', x: 0.5 }] }])(
    'nonsense is refused: %j',
    (command) => expect(scenario('.').game.apply(command)).toBe('malformed'),
  );
});

describe('the queue', () => {
  test('takes the oldest plan that can be paid for in full', () => {
    const { s } = yard(70);
    const [depot, first] = [s.plan('depot', 9, 0), s.plan('silo', 9, 6), s.plan('silo', 12, 6)];
    s.run(1000);
    expect(built(s)).toEqual([first]);
    s.give(s.ship, 'basalite', 100);
    s.run(1000);
    expect(built(s)).toEqual([first, depot]);
  });

  test('Build next goes first, and nothing below it spends what it is saving for', () => {
    const { s } = yard(70);
    const [silo, depot] = [s.plan('silo', 9, 6), s.plan('depot', 9, 0)];
    s.do({ type: 'buildNext', site: depot });
    s.run(500);
    expect(s.totals(0, 0)).toEqual({ basalite: 70 });
    s.give(s.ship, 'basalite', 97);
    s.until(() => s.job(depot).crew);
    expect(s.job(depot).rank).toBe(0);
    expect(s.game.apply({ type: 'buildNext', site: depot })).toBe('alreadyTaken');
    s.finishWork();
    expect(built(s)).toEqual([depot, silo]);
  });

  test('of the crews whose base can pay, the nearest goes', () => {
    const s = scenario(`
      DDD.....DDD.....DDD
      DDD.....DDD.....DDD
      DDD.....DDD.....DDD
      .v.......v.......v.`);
    const crews = s.depots.map((depot) => s.unit(depot, 'crew'));
    s.give(s.depots[0], 'basalite', 67);
    s.give(s.depots[1], 'basalite', 67);
    const silo = s.plan('silo', 20, 5);
    s.run(3);
    expect(s.job(silo).crew).toBe(crews[1]);
  });

  test.each([
    ['foundation', 300, 10],
    ['foundation', 45, 4],
    ['wall', 300, 33],
  ])('%s with %i Basalite goes in a batch of %i, nearest next', (kind, basalite, batch) => {
    const { s, crew } = yard(basalite);
    const xs = Array.from({ length: 40 }, (_, index) => (index * 7) % 40);
    const plans = xs.map((x) => s.plan(kind, x, 8));
    s.until(() => s.activity(crew) === 'returning');
    const order = built(s).map((site) => xs[plans.indexOf(site)]);
    expect(order).toEqual(Array.from({ length: batch }, (_, x) => x));
  });

  test('foundation still planned under a finished building is dropped', () => {
    const { s } = yard(67);
    const [under, silo] = [s.plan('foundation', 9, 0), s.plan('silo', 9, 0)];
    s.do({ type: 'buildNext', site: silo });
    s.finishWork();
    expect([built(s), s.job(under)]).toEqual([[silo], undefined]);
  });
});

describe('a cost above two stacks', () => {
  function dearSilo() {
    const { cost } = BUILDINGS.silo;
    BUILDINGS.silo.cost = { basalite: 230, colite: 20 };
    onTestFinished(() => void (BUILDINGS.silo.cost = cost));
    const { s, crew } = yard(230);
    s.give(s.ship, 'colite', 20);
    return { s, crew, silo: s.plan('silo', 12, 0) };
  }

  test('is carried in several trips', () => {
    const { s, crew, silo } = dearSilo();
    const loads = [];
    s.run(1000, () => s.activity(crew) === 'loading' && loads.push(s.held(crew)));
    expect(loads).toEqual([{ basalite: 100 }, { basalite: 100 }, { basalite: 30, colite: 20 }]);
    expect(s.stands(silo)).toBe(true);
  });

  test('all comes back on a cancel', () => {
    const { s, silo } = dearSilo();
    s.until(() => s.job(silo).delivered.basalite === 100 && s.job(silo).crew);
    s.do({ type: 'cancel', sites: [silo] });
    s.finishWork();
    expect(s.totals(0, 0)).toEqual({ basalite: 230, colite: 20 });
  });
});

test.each([0, 1, 2, 3, 20, 200, 330])('cancelling after %i ticks loses nothing', (ticks) => {
  const { s, crew } = yard(100);
  const depot = s.plan('depot', 12, 0);
  s.run(ticks);
  s.do({ type: 'cancel', sites: [depot] });
  s.finishWork();
  expect([s.held(s.ship), s.activity(crew), built(s)]).toEqual([{ basalite: 100 }, 'idle', []]);
});

test('a crew whose home is switched off leaves its job and takes it up later', () => {
  const { s, crew } = yard(100);
  const depot = s.plan('depot', 12, 0);
  s.until(() => s.activity(crew) === 'building');
  s.do({ type: 'switch', building: s.ship, on: false });
  s.run(600);
  expect([s.held(s.ship), s.job(depot).crew]).toEqual([{ basalite: 100 }, null]);
  s.do({ type: 'switch', building: s.ship, on: true });
  s.until(() => s.stands(depot));
});

describe('demolishing', () => {
  test('refunds buildings, walls and foundation in full, and can be cancelled', () => {
    const { s } = yard(0, `${YARD}\nOO.#.=.OO\nOO.....OO`);
    for (const x of [0, 3, 5, 7]) s.demolish(x, 4);
    s.do({ type: 'cancel', sites: [s.silos[1]] });
    s.finishWork();
    expect(s.held(s.ship)).toEqual({ basalite: 67 + 3 + 10 });
    expect(s.silos.map(s.stands)).toEqual([false, true]);
    expect(s.game.board.hasFoundation(s.at(5, 4))).toBe(false);
  });

  test('a crew can take down its own home, and no cargo is lost with its units', () => {
    const s = scenario('DDD.b\nDDD>.\nDDD..');
    const harvester = s.unit(s.depots[0], 'harvester', { type: 'gather', tile: s.mark('b') });
    s.unit(s.depots[0], 'crew');
    s.demolish(0, 0);
    s.until(() => s.job(s.depots[0]).work?.end === s.world.tick + 1);
    const cargo = s.held(harvester).basalite;
    s.run(1);
    expect(cargo).toBeGreaterThan(0);
    expect(s.held(s.ship)).toEqual({ basalite: 100 + cargo });
  });

  test('never the ship', () => {
    const { s } = yard(0);
    expect(s.game.apply({ type: 'demolish', tiles: [s.at(0, 0)] })).toBe('shipStays');
    expect(s.game.apply({ type: 'turn', site: s.ship, facing: 'up' })).toBe('shipStays');
  });
});

test('turning a boxed-in Depot lets its Harvester out by the new entrance', () => {
  const s = scenario(`
    #DDD....b
    #DDD.....
    #DDD.....
    .#v#.....
    ..#......`);
  const [site] = s.depots;
  const harvester = s.unit(site, 'harvester', { type: 'gather', tile: s.mark('b') });
  s.run(50);
  expect(s.motion(harvester)).toMatchObject({ held: 'noPath', inside: true });
  expect(s.game.apply({ type: 'turn', site, facing: 'left' })).toBe('entranceCovered');
  s.do({ type: 'turn', site, facing: 'right' });
  s.until(() => s.deliveries(site).length > 0);
  expect(s.tile(harvester)).not.toBe(s.mark('v'));
});
