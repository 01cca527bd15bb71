import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seconds } from '../../rules/time.ts';
import { Setting } from '../factory/components.ts';
import { scenario } from '../scenario.fixture.ts';
import { Unit } from '../units/components.ts';
import { viewOfThreat } from '../view/threat.ts';
import { viewOfEntity } from '../view/view.ts';
import { Damage, Hits, Turret } from './components.ts';

const MINUTE = seconds(60);
const studied = ['sample', 'gearing', 'munitions'];

/** Bites something once, as a creature of a far-off wave would. */
function bite(s, victim, amount) {
  s.hiveId ??= s.hive(s.at(85, 0));
  s.wave(s.hiveId, s.at(85, 1), { skitter: 1 });
  const wave = s.creatures().at(-1).wave;
  s.world.edit(Hits).onThings.set(victim, { amount, wave });
  s.run(1);
}

describe('a base that is bitten through', () => {
  function bitten(bridge) {
    const s = scenario(
      [`OOOOOOOO${bridge[0]}OOOOOO`, `OOOOOOOO${bridge[1]}OOOOOO`, ...bridge.slice(2)].join('\n'),
    );
    s.give(s.silos[0], 'iron', 5);
    s.give(s.silos.at(-1), 'bolts', 7);
    const wave = s.wave(s.hive(s.at(14, 30)), s.at(14, 1), { gnawer: 1 });
    s.until(() => s.ruins().length > 0);
    wave.state = 'returning';
    return s;
  }

  test('splits if it is thin, each half with its own stock and name, and merges when rebuilt', () => {
    const s = bitten(['='.repeat(14), '.'.repeat(14)]);
    expect([s.baseName(0, 0), s.totals(0, 0)]).toEqual(['Base 2', { iron: 5 }]);
    expect([s.baseName(22, 0), s.totals(22, 0)]).toEqual(['Base 3', { bolts: 7 }]);
    s.run(1);
    expect(viewOfThreat(s.world).waves).toMatchObject([{ severed: true, losses: 1 }]);

    s.unit(s.ship, 'crew');
    s.give(s.ship, 'basalite', 10);
    s.do({ type: 'rebuild', sites: 'all' });
    s.finishWork();
    expect([s.baseName(22, 0), s.totals(22, 0)]).toEqual(['Base 2', { iron: 5, bolts: 7 }]);
  });

  test('survives whole if it is wide', () => {
    const s = bitten(['='.repeat(14), '='.repeat(14)]);
    s.run(1);
    expect([s.baseName(22, 0), viewOfThreat(s.world).waves[0].severed]).toEqual(['Base 2', false]);
  });
});

describe('a Harvester', () => {
  function mining() {
    const s = scenario('DDD..........b\nDDD>\nDDD');
    const unit = s.unit(s.depots[0], 'harvester', { type: 'gather', tile: s.mark('b') });
    s.until(() => s.held(unit).basalite === 10);
    return { s, unit, shown: () => viewOfEntity(s.world, unit).status.activity };
  }

  test('flees when hurt, mends at home and resumes, with no word of it in its brain', () => {
    const { s, unit, shown } = mining();
    bite(s, unit, 40);
    expect(shown()).toBe('fleeing');
    s.until(() => shown() === 'mending');
    s.until(() => shown() === 'mining');
    expect([s.world.has(unit, Damage), s.held(s.depots[0])]).toEqual([false, { basalite: 10 }]);
    for (const file of ['harvester', 'find-ore']) {
      expect(readFileSync(new URL(`../missions/${file}.ts`, import.meta.url), 'utf8')).not.toMatch(
        /flee|hurt|damage/i,
      );
    }
  });

  test('is made again when destroyed, with its mission and without its cargo', () => {
    const { s, unit } = mining();
    bite(s, unit, 80);
    expect([s.world.has(unit, Unit), s.count('unitLost')]).toEqual([false, 1]);
    s.until(() => s.deliveries(s.depots[0]).length > 0);
    expect(s.held(s.depots[0])).toEqual({ basalite: 50 });
  });

  test('stops where it is while its home is a ruin, and goes on when that is rebuilt', () => {
    const { s, unit } = mining();
    bite(s, s.depots[0], 600);
    s.run(MINUTE);
    expect([s.activity(unit), s.tile(unit), s.held(unit)]).toEqual([
      'stranded',
      s.mark('b'),
      { basalite: 10 },
    ]);
    s.unit(s.ship, 'crew');
    s.give(s.ship, 'basalite', 100);
    s.do({ type: 'rebuild', sites: s.depots });
    s.until(() => s.deliveries(s.depots[0]).length > 0);
  });
});

describe('a building', () => {
  function workshop() {
    const s = scenario('DDDOOFFF\nDDDOO.F.\nDDD.....\n.v......', { studied });
    for (const item of ['iron', 'colite', 'basalite']) s.give(s.silos[0], item, 200);
    s.make('gears', ...s.fabricators);
    return { s, machine: s.fabricators[0] };
  }

  test('stops when badly hurt, and a crew repairs it for materials once that is safe', () => {
    const { s, machine } = workshop();
    s.unit(s.depots[0], 'crew');
    bite(s, machine, 200);
    s.run(seconds(7));
    expect([s.conditions(machine), s.job(machine)]).toEqual([['damaged'], undefined]);
    s.until(() => s.conditions(machine)[0] === 'running');
    expect([s.world.has(machine, Damage), s.totals(0, 0).basalite]).toEqual([false, 200 - 12]);
  });

  test('leaves a ruin that holds its place and recipe until it is rebuilt or cleared', () => {
    const { s, machine } = workshop();
    s.unit(s.depots[0], 'crew');
    bite(s, machine, 250);
    expect(s.game.apply({ type: 'place', sites: [s.site('wall', 6, 0)] })).toBe('ruinInWay');
    s.do({ type: 'rebuild', sites: [machine] });
    s.do({ type: 'cancel', sites: [machine] });
    s.do({ type: 'rebuild', sites: 'all' });
    s.until(() => s.made('gears') > 0);
    expect(s.world.need(machine, Setting).recipe).toBe('gears');
    bite(s, machine, 250);
    s.demolish(6, 0);
    expect(s.game.board.site(machine)).toBeUndefined();
  });

  test('that is destroyed leaves its stock to the base, over capacity if need be', () => {
    const { s } = workshop();
    s.do({ type: 'switch', building: s.fabricators[0], on: false });
    bite(s, s.silos[0], 400);
    expect([s.totals(0, 0).basalite, s.stock(0, 0).overCapacity]).toEqual([200, true]);
  });
});

test('the game is lost only when the ship and every Depot are ruins, and the ship can be rebuilt', () => {
  const s = scenario(`
    SSSSSS=DDD
    SSSSSS.DDD>
    SSSSSS>DDD
    SSSSSS....`);
  s.unit(s.depots[0], 'crew');
  s.give(s.depots[0], 'basalite', 200);
  bite(s, s.ship, 2000);
  expect([viewOfThreat(s.world).defeat, s.baseName(7, 0)]).toEqual([null, 'Base 2']);
  s.do({ type: 'rebuild', sites: 'all' });
  s.until(() => s.stands(s.ship));
  expect(s.baseName(7, 0)).toBe('Crashed Ship');
  const began = s.world.tick;
  s.run(MINUTE);
  bite(s, s.ship, 2000);
  bite(s, s.depots[0], 600);
  expect(viewOfThreat(s.world).defeat.attackBegan).toBe(began + MINUTE);
});

describe('Gun Turrets', () => {
  const FORT = 'TTOOTT\nTTOOTT';

  test('fight off a wave with Magazines from their base, and are silent without', () => {
    const outcome = (magazines) => {
      const s = scenario(FORT, { studied });
      if (magazines > 0) s.give(s.silos[0], 'magazine', magazines);
      s.wave(s.hive(s.at(3, 40)), s.at(2, 0), { skitter: 20 });
      s.until(() => s.count('waveOver') > 0);
      return [s.count('killed'), s.ruins().length > 0];
    };
    expect([outcome(10), outcome(0)]).toEqual([
      [20, false],
      [0, true],
    ]);
  });

  test('share scarce Magazines evenly, and stop asking with one in hand', () => {
    const s = scenario(FORT, { studied });
    const rounds = () => s.turrets.map((turret) => s.world.need(turret, Turret).rounds);
    const after = (count) => (s.give(s.silos[0], 'magazine', count), s.run(50), rounds());
    expect([after(1), after(1), after(9), s.totals(0, 0)]).toEqual([
      [25, 0],
      [25, 25],
      [50, 50],
      { magazine: 7 },
    ]);
  });

  test('turn a creature on them', () => {
    const s = scenario(`TTOO${'.'.repeat(30)}OO\nTTOO${'.'.repeat(30)}OO`, { studied });
    s.give(s.silos[0], 'magazine', 1);
    s.wave(s.hive(s.at(-7, 9)), s.at(34, 9), { brute: 3 });
    s.until(() => s.creatures().some(({ prey }) => prey === s.turrets[0]), seconds(10));
  });
});

test('a gate lets units through and stops creatures', () => {
  const s = scenario('#######\n#DDD..#\n#DDD>.G...b\n#DDD..#\n#######');
  s.unit(s.depots[0], 'harvester', { type: 'gather', tile: s.mark('b') });
  s.until(() => s.deliveries(s.depots[0]).length > 0);
  s.do({ type: 'switch', building: s.depots[0], on: false });
  s.wave(s.hive(s.at(40, 2)), s.at(2, 2), { brute: 3 });
  s.until(() => s.world.has(s.depots[0], Damage));
  expect(s.ruins().length).toBeGreaterThan(0);
});

test('Sword Bots engage what comes near their post, do not chase far, and go back to it', () => {
  const s = scenario('BBB\nBBB>......1\nBBB');
  const bots = [0, 1, 2, 3].map(() =>
    s.unit(s.barracks[0], 'swordBot', { type: 'guard', tile: s.mark('1') }),
  );
  s.run(100);
  s.wave(s.hive(s.at(50, 6)), s.at(-7, 6), { skitter: 6 });
  let furthest = 0;
  s.until(() => {
    furthest = Math.max(
      furthest,
      ...bots.map((bot) => Math.abs((s.tile(bot) % 96) - (s.mark('1') % 96))),
    );
    return s.count('killed') === 6;
  });
  s.until(() => bots.every((bot) => s.activity(bot) === 'guarding'));
  expect(furthest).toBeLessThanOrEqual(10);
});

test('no Depot is demolished while the ship is a ruin, since that could lose the game', () => {
  const s = scenario('DDD\nDDD>\nDDD');
  s.unit(s.depots[0], 'crew');
  s.demolish(0, 0);
  bite(s, s.ship, 2000);
  s.run(MINUTE);
  expect(viewOfThreat(s.world).defeat).toBeNull();
  expect(s.game.apply({ type: 'demolish', tiles: [s.at(0, 0)] })).toBe('shipFirst');
});

test('in a sandbox, repairs too are free and need no crew', () => {
  const s = scenario('CCOO\nCCOO', { studied, difficulty: 'sandbox' });
  bite(s, s.drills[0], 200);
  expect(s.conditions(s.drills[0])).toEqual(['damaged']);
  s.run(seconds(9));
  expect([s.conditions(s.drills[0]), s.count('repaired')]).toEqual([['running'], 1]);
});

test("a defeat by a hive's guards dates from when they came out, whatever comes after", () => {
  const s = scenario('SSSSSS\nSSSSSS\nSSSSSS>\nSSSSSS');
  const hive = s.hive(s.at(10, 2), 3);
  s.run(MINUTE);
  s.unit(s.ship, 'scout', { type: 'scout', tile: s.at(12, 2) });
  s.until(() => viewOfThreat(s.world).defeat);
  s.wave(hive, s.at(0, 0), { skitter: 1 });
  s.run(MINUTE);
  expect(viewOfThreat(s.world).defeat.attackBegan).toBe(MINUTE + 2);
});
