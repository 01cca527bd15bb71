import { describe, expect, test } from 'vitest';
import { distance } from '../../rules/geometry.ts';
import { OPENING } from '../../rules/setup.ts';
import { Game } from '../game.ts';
import { Position } from '../movement/components.ts';
import { scenario } from '../scenario.fixture.ts';
import { Claim, Home, Status, Unit } from '../units/components.ts';

const gather = (tile) => ({ type: 'gather', tile });

describe('a Harvester', () => {
  const FIELD = `
    DDD..........bbb
    DDD>.........bbb
    DDD.............
    ........c......e`;

  test('mines the nearest free tile of the patch, whichever was named', () => {
    const s = scenario(FIELD);
    const units = [0, 1].map(() => s.unit(s.depots[0], 'harvester', gather(s.at(15, 0))));
    s.until(() => units.every((unit) => s.activity(unit) === 'mining'));
    expect(units.map(s.tile).toSorted((a, b) => a - b)).toEqual([s.at(13, 0), s.at(13, 1)]);
  });

  test('queues when all tiles are taken, first come first served', () => {
    const s = scenario(FIELD);
    const units = [0, 1, 2].map(() => s.unit(s.depots[0], 'harvester', gather(s.mark('c'))));
    s.run(200);
    expect(units.map(s.activity)).toEqual(['mining', 'queueing', 'queueing']);
    const turns = [];
    s.run(3200, () => {
      const miner = units.find((unit) => s.activity(unit) === 'mining');
      if (miner && miner !== turns.at(-1)) turns.push(miner);
    });
    expect(turns.slice(0, 6)).toEqual([...units, ...units]);
  });

  test('brings Evolite five at a time, one in five seconds', () => {
    const s = scenario(FIELD);
    const unit = s.unit(s.depots[0], 'harvester', gather(s.mark('e')));
    s.until(() => s.activity(unit) === 'mining');
    expect(s.until(() => s.activity(unit) === 'returning')).toBe(500);
    expect(s.held(unit)).toEqual({ evolite: 5 });
  });

  test('given a new patch, turns at once if empty and unloads first if not', () => {
    const s = scenario(FIELD);
    const [home] = s.depots;
    const unit = s.unit(home, 'harvester', gather(s.mark('b')));
    s.run(30);
    s.do({ type: 'order', home, berths: [0], order: gather(s.mark('c')) });
    s.until(() => s.activity(unit) === 'mining', 100);
    s.run(100);
    s.do({ type: 'order', home, berths: [0], order: gather(s.mark('b')) });
    s.until(() => s.held(unit).basalite);
    expect(s.held(home)).toEqual({ colite: 10 });
  });

  test('mines what is left of a patch whose named tile is built over', () => {
    const s = scenario(FIELD);
    s.unit(s.ship, 'crew');
    s.give(s.ship, 'basalite', 67);
    const unit = s.unit(s.depots[0], 'harvester', gather(s.at(13, 1)));
    const silo = s.plan('silo', 13, 0);
    s.until(() => s.stands(silo));
    s.until(() => s.activity(unit) === 'mining');
    expect(s.tile(unit) % 96).toBe(s.at(15, 0) % 96);
  });

  test('is refused bare, unexplored and the wrong kind of orders', () => {
    const s = scenario(`${FIELD}\n?`);
    s.unit(s.depots[0], 'harvester');
    const refusal = (order, at = 0) =>
      s.game.apply({ type: 'order', home: s.depots[0], berths: [at], order });
    expect(refusal(gather(s.at(5, 0)))).toBe('noOre');
    expect(refusal(gather(s.mark('?')))).toBe('unexplored');
    expect(refusal(gather(96 * 96))).toBe('offMap');
    expect(refusal({ type: 'explore' })).toBe('wrongMission');
    expect(refusal(gather(s.mark('b')), 1)).toBe('berthEmpty');
  });
});

describe('a unit slot', () => {
  const TWO_DEPOTS = `
    DDD.....b.....DDD
    DDD>.........<DDD
    DDD...........DDD`;

  test('takes its mission while the unit is still being made', () => {
    const s = scenario(TWO_DEPOTS);
    const [home] = s.depots;
    s.do({ type: 'fillBerth', home, berth: 1, kind: 'harvester' });
    s.do({ type: 'order', home, berths: [0, 1, 2], order: gather(s.mark('b')) });
    expect(s.game.apply({ type: 'fillBerth', home, berth: 1, kind: 'crew' })).toBe('berthTaken');
    expect(s.game.apply({ type: 'fillBerth', home, berth: 0, kind: 'scout' })).toBe('wrongBerth');
    expect(s.until(() => s.berths(home)[1].unit)).toBe(301);
    s.until(() => s.deliveries(home).length > 0);
  });

  test('is cleared once its unit has come home and unloaded', () => {
    const s = scenario(TWO_DEPOTS);
    const [home] = s.depots;
    const unit = s.unit(home, 'harvester', gather(s.mark('b')));
    s.until(() => s.held(unit).basalite === 20);
    s.do({ type: 'clearBerth', home, berth: 0 });
    expect(s.until(() => s.berths(home)[0].kind === null)).toBeGreaterThan(60);
    expect([s.world.has(unit, Unit), s.held(home)]).toEqual([false, { basalite: 20 }]);
  });

  test('can hand its unit and mission to another building', () => {
    const s = scenario(TWO_DEPOTS);
    const [home, other] = s.depots;
    s.unit(home, 'harvester', gather(s.mark('b')));
    s.until(() => s.deliveries(home).length > 0);
    const move = (to) => s.game.apply({ type: 'moveUnit', home, berth: 0, to });
    expect(move({ home: s.ship, berth: 2 })).toBe('wrongBerth');
    expect(move({ home: other, berth: 2 })).toBeNull();
    s.until(() => s.deliveries(other).length === 2);
    expect([s.deliveries(home).length, s.berths(home)[0].kind]).toEqual([1, null]);
  });

  test('rests its unit while its building is off, and keeps the mission', () => {
    const s = scenario(TWO_DEPOTS);
    const [building] = s.depots;
    const unit = s.unit(building, 'harvester', gather(s.mark('b')));
    s.until(() => s.held(unit).basalite === 20);
    s.do({ type: 'switch', building, on: false });
    s.run(1000);
    expect([s.activity(unit), s.motion(unit).inside]).toEqual(['idle', true]);
    expect(s.held(building)).toEqual({ basalite: 20 });
    s.do({ type: 'switch', building, on: true });
    s.until(() => s.held(building).basalite === 70);
  });
});

describe('Sword Bots', () => {
  function squad() {
    const s = scenario(`
      BBB.............
      BBB>....1.....2.
      BBB.............`);
    const [home] = s.barracks;
    const bots = [0, 1, 2, 3].map(() => s.unit(home, 'swordBot'));
    return {
      s,
      bots,
      order: (order) => s.do({ type: 'order', home, berths: [0, 1, 2, 3], order }),
    };
  }

  test('spread round the tile that they guard, and go in when recalled', () => {
    const { s, bots, order } = squad();
    order({ type: 'guard', tile: s.mark('2') });
    s.until(() => bots.every((bot) => s.activity(bot) === 'guarding'), 200);
    const gaps = bots.map((bot) => distance(96, s.tile(bot), s.mark('2')));
    expect(gaps.toSorted((a, b) => a - b)).toEqual([0, 1, 1, 1]);
    order({ type: 'recall' });
    s.until(() => bots.every((bot) => s.motion(bot).inside), 200);
  });

  test('patrol between two tiles', () => {
    const { s, bots, order } = squad();
    order({ type: 'patrol', from: s.mark('1'), to: s.mark('2') });
    const ends = new Map(bots.map((bot) => [bot, '']));
    s.run(1200, () => {
      for (const bot of bots) {
        const end = ['1', '2'].find((mark) => distance(96, s.tile(bot), s.mark(mark)) <= 1.5);
        if (end && !ends.get(bot).endsWith(end)) ends.set(bot, ends.get(bot) + end);
      }
    });
    for (const visited of ends.values()) expect(visited).toContain('12'.repeat(8));
    expect(s.world.need(bots[0], Claim).tile).not.toBeNull();
  });
});

describe('the Scout', () => {
  function aloft() {
    const game = Game.create(OPENING, { checked: true });
    const scout = game.world.need(1, Home).berths[2].unit;
    const at = (x, y) => (320 + y) * 640 + 320 + x;
    const order = (given) => game.apply({ type: 'order', home: 1, berths: [2], order: given });
    const activity = () => game.world.need(scout, Status).activity;
    const out = () => distance(640, game.world.need(scout, Position).tile, at(0, 0));
    function until(wanted, eachTick) {
      const start = game.tick;
      do {
        game.step();
        eachTick?.();
      } while (activity() !== wanted && game.tick < start + 30_000);
      expect(activity()).toBe(wanted);
      return game.tick - start;
    }
    return { game, at, order, until, out };
  }

  test('flies out and back, sees 12 tiles, and recharges 2 s for each 100 flown', () => {
    const { game, at, order, until } = aloft();
    order({ type: 'scout', tile: at(0, 50) });
    expect(until('returning')).toBe(102);
    const seen = [at(12, 40), at(13, 40), at(0, 62), at(0, 63)];
    expect(seen.map((tile) => game.board.isExplored(tile))).toEqual([true, false, true, false]);
    expect([until('recharging'), until('idle')]).toEqual([101, 40]);
  });

  test('takes three ticks over a diagonal', () => {
    const { at, order, until } = aloft();
    order({ type: 'scout', tile: at(30, 10) });
    expect(until('returning')).toBe(2 + 10 * 3 + 20 * 2);
  });

  test('queues five trips, none beyond 75 tiles', () => {
    const { at, order, until, out } = aloft();
    const trip = () => order({ type: 'scout', tile: at(200, 0) });
    expect(Array.from({ length: 6 }, trip)).toEqual([...Array(5).fill(null), 'tooManyTrips']);
    let turns = 0;
    until('idle', () => (turns += out() === 75 ? 1 : 0));
    expect(turns).toBe(5 * 3);
  });

  test('explores all within reach, and then says so', () => {
    const { game, at, order, until } = aloft();
    order({ type: 'explore' });
    until('nothingToExplore');
    const fog = [];
    for (let y = -80; y <= 80; y++) {
      for (let x = -80; x <= 80; x++) {
        if (x * x + y * y <= 80 * 80 && !game.board.isExplored(at(x, y))) fog.push([x, y]);
      }
    }
    expect(fog).toEqual([]);
  });

  test('follows a finger until its battery turns it home', () => {
    const { game, at, order, until, out } = aloft();
    order({ type: 'fly', tile: at(40, 0) });
    for (let tick = 0; tick < 200; tick++) game.step();
    expect(out()).toBe(40);
    order({ type: 'fly', tile: at(40, 200) });
    let furthest = 0;
    until('returning', () => (furthest = Math.max(furthest, out())));
    // 40 out, 47 down and 62 back is all of its 150 tiles.
    expect(Math.round(furthest)).toBe(62);
    until('recharging');
    expect(until('idle')).toBe(60);
  });
});
