import { describe, expect, test } from 'vitest';
import { Replica } from '../../client/replica.ts';
import { distance } from '../../rules/geometry.ts';
import { seconds } from '../../rules/time.ts';
import { Damage } from '../combat/components.ts';
import { Progress } from '../progress/progress.ts';
import { scenario } from '../scenario.fixture.ts';
import { Site } from '../world/sites.ts';
import { Hive, Threat, Wave } from './components.ts';
import { strikeHive } from './hives.ts';

const MINUTE = seconds(60);
const hurt = (s, kind) =>
  s.world.query(Damage).filter(([id]) => s.world.get(id, Site)?.kind === kind);
const ruined = (s) => s.ruins().map((id) => s.game.board.site(id).kind);

function behindWall(length, muster) {
  const wall = '.'.repeat(40 - Math.floor(length / 2)) + '#'.repeat(length);
  const s = scenario(
    [`${'.'.repeat(40)}OO`, `${'.'.repeat(40)}OO`, '.', '.', '.', wall].join('\n'),
  );
  s.wave(s.hive(s.at(40, 30)), s.at(40, 0), muster);
  s.until(() => hurt(s, 'silo').length > 0);
  return s;
}

describe('creatures', () => {
  test('take a short way round a wall', () => {
    expect(hurt(behindWall(21, { skitter: 8 }), 'wall')).toEqual([]);
  });

  test('chew through a long one, and Brutes through one that Skitters walk round', () => {
    expect(ruined(behindWall(81, { skitter: 8 }))).toContain('wall');
    expect(ruined(behindWall(21, { brute: 4 }))).toContain('wall');
  });

  test('spit over a wall without touching it', () => {
    const s = scenario('######\n#....#\n#.OO.#\n#.OO.#\n#....#\n######');
    s.wave(s.hive(s.at(2, 30)), s.at(2, 2), { spitter: 2 });
    s.until(() => hurt(s, 'silo').length > 0);
    expect(hurt(s, 'wall')).toEqual([]);
  });

  test('spread over what is near instead of all biting one', () => {
    const s = scenario('OO.OO.OO.OO\nOO.OO.OO.OO');
    s.wave(s.hive(s.at(5, 30)), s.at(4, 0), { skitter: 20 });
    s.until(() => hurt(s, 'silo').length > 0);
    s.run(seconds(5));
    expect(hurt(s, 'silo').length).toBeGreaterThan(1);
  });

  test('plan again, once for all of them, when a wall goes up across their route', () => {
    const s = scenario('OO\nOO', { difficulty: 'sandbox' });
    const wave = s.wave(s.hive(s.at(0, 50)), s.at(0, 0), { skitter: 10 });
    s.do({ type: 'place', sites: [-2, -1, 0, 1, 2].map((x) => s.site('wall', x, 20)) });
    s.until(() => hurt(s, 'silo').length > 0);
    expect([ruined(s), wave.route.includes(s.at(0, 20))]).toEqual([[], false]);
  });

  test('move on to the next noise, search a while when all is quiet, and go home', () => {
    const s = scenario(`CC${'.'.repeat(30)}CCOO\nCC${'.'.repeat(30)}CCOO`, { studied: ['sample'] });
    s.wave(s.hive(s.at(0, 40)), s.at(0, 0), { skitter: 12 });
    s.until(() => s.count('waveOver') > 0);
    expect([ruined(s).slice(0, 2), s.creatures()]).toEqual([['drill', 'drill'], []]);
  });

  test('are never stuck, even when they are walled in on the way home', () => {
    const s = scenario('.', { difficulty: 'sandbox' });
    const wave = s.wave(s.hive(s.at(10, 50)), s.at(10, 10), { skitter: 6, brute: 1 });
    s.until(
      () =>
        wave.hasArrived &&
        s.creatures().every(({ progress }) => progress === wave.route.length - 1),
    );
    const ring = Array.from({ length: 441 }, (_, at) => [at % 21, Math.floor(at / 21)]);
    const sites = ring
      .filter(([x, y]) => x % 20 === 0 || y % 20 === 0)
      .map(([x, y]) => s.site('wall', x, y));
    s.do({ type: 'place', sites });
    s.until(() => s.count('waveOver') > 0);
    expect(ruined(s)).toContain('wall');
  });

  test('catch a Truck on the road', () => {
    const s = scenario(`DDD${'.'.repeat(60)}PP\nDDD>${'.'.repeat(58)}<PP\nDDD`, {
      studied: ['sample', 'haulage'],
    });
    const slots = [{ out: { item: 'iron', keep: 0 }, back: { item: 'bolts', keep: 0 } }];
    const truck = s.unit(s.depots[0], 'truck', {
      type: 'route',
      from: s.depots[0],
      to: s.outposts[0],
      slots,
    });
    s.run(seconds(10));
    s.wave(s.hive(s.at(35, 30)), s.at(35, 1), { skitter: 5 });
    s.until(() => s.world.has(truck, Damage), seconds(30));
  });

  test('are sent to the page only while they are visible', () => {
    const s = scenario('W');
    const scout = s.unit(s.ship, 'scout', { type: 'scout', tile: s.at(60, 15) });
    s.wave(s.hive(s.at(75, 0)), s.at(0, 0), { skitter: 9 });
    const [viewer, seen] = [s.game.view(), new Replica(96)];
    const sizes = new Set();
    s.run(seconds(12), () => {
      seen.apply(viewer.update());
      const apart = (a, b) =>
        Math.hypot((a % 96) - (b % 96), Math.floor(a / 96) - Math.floor(b / 96));
      const isSeen = ({ tile }) =>
        apart(tile, s.mark('W')) <= 30 ||
        (!s.motion(scout).inside && apart(tile, s.tile(scout)) <= 12);
      const sent = [...seen.entities.values()].flatMap(({ creature }) => creature?.tile ?? []);
      const visible = s
        .creatures()
        .filter(isSeen)
        .map(({ tile }) => tile);
      expect(sent.toSorted((a, b) => a - b)).toEqual(visible.toSorted((a, b) => a - b));
      sizes.add(sent.length);
    });
    expect([sizes.has(0), sizes.has(9)]).toEqual([true, true]);
  });
});

describe('a nest', () => {
  function nest() {
    const s = scenario('BBB.DDD\nBBB.DDD\nBBB.DDD\n.v...v.');
    const tile = s.at(13, 40);
    const bots = (count) =>
      Array.from({ length: count }, () =>
        s.unit(s.barracks[0], 'swordBot', { type: 'attack', tile }),
      );
    return { s, tile, bots };
  }

  test('has guards only while someone is near, and keeps Harvesters off its outcrop', () => {
    const { s, tile } = nest();
    const hive = s.hive(tile, 0);
    s.unit(s.depots[0], 'harvester');
    const gather = {
      type: 'order',
      home: s.depots[0],
      berths: [0],
      order: { type: 'gather', tile },
    };
    expect([
      s.game.apply(gather),
      s.game.apply({ type: 'place', sites: [s.site('silo', 13, 40)] }),
    ]).toEqual(['hiveInWay', 'hiveInWay']);
    s.unit(s.ship, 'scout', { type: 'scout', tile: s.at(22, 40) });
    s.until(() => s.creatures().length === 4);
    s.until(() => s.world.query(Wave).length === 0, MINUTE);
    expect(s.world.need(hive, Hive).guards).toBe(4);
  });

  test('falls to four Sword Bots, which frees the outcrop for good', () => {
    const { s, tile, bots } = nest();
    s.hive(tile, 0);
    const squad = bots(4);
    s.until(() => s.count('hiveKilled') > 0, MINUTE);
    s.until(() => squad.every((bot) => s.motion(bot).inside), MINUTE);
    expect([s.count('killed'), s.count('unitLost'), s.world.read(Threat).freed]).toEqual([
      4,
      0,
      [],
    ]);
    s.unit(s.depots[0], 'harvester', { type: 'gather', tile });
    s.until(() => s.held(s.depots[0]).evolite);
  });

  test('is far weaker than a hive, which beats them off', () => {
    const { s, tile, bots } = nest();
    const hive = s.hive(tile, 2);
    bots(4);
    s.run(MINUTE);
    expect([s.world.has(hive, Hive), s.count('unitLost') > 0]).toEqual([true, true]);
  });
});

test('a killed hive comes back after 15 quiet minutes, but not while it is watched', () => {
  const resettles = (drawing) => {
    const s = scenario(drawing);
    strikeHive(s.world, s.hive(s.at(20, 0)), 9999);
    s.run(14 * MINUTE);
    const early = s.world.query(Hive).length;
    s.run(2 * MINUTE);
    return [early, s.world.query(Hive).length];
  };
  expect([resettles('.'), resettles('W')]).toEqual([
    [0, 1],
    [0, 0],
  ]);
});

test('a Harvester gives up an outcrop that a hive has settled again', () => {
  const s = scenario('DDD\nDDD>....................e\nDDD');
  const [home] = s.depots;
  s.do({ type: 'switch', building: home, on: false });
  s.unit(home, 'harvester', { type: 'gather', tile: s.mark('e') });
  s.hive(s.mark('e'));
  s.do({ type: 'switch', building: home, on: true });
  s.run(MINUTE);
  expect([s.berths(home)[0].mission, s.creatures()]).toEqual([null, []]);
});

test('bots that found no place at a hive go home when it dies', () => {
  const s = scenario(`
    BBB..........#########
    BBB>.........#.......#
    BBB..........#.......#
    .............#.......#
    .............#...1...#
    .............#.......#
    .............#.......#
    .............#.......#
    .............#########`);
  const hive = s.hive(s.mark('1'), 0);
  s.unit(s.barracks[0], 'swordBot', { type: 'attack', tile: s.mark('1') });
  s.run(50);
  strikeHive(s.world, hive, 9999);
  s.run(50);
  expect(s.berths(s.barracks[0])[0].mission).toBeNull();
});

test('a creature that has arrived chews through a wall built between it and its source', () => {
  const s = scenario('.', { difficulty: 'sandbox' });
  const wave = s.wave(s.hive(s.at(10, 40)), s.at(10, 10), { brute: 1 });
  s.until(() => wave.hasArrived && distance(96, s.creatures()[0].tile, s.at(10, 10)) > 3);
  s.plan('watchtower', 10, 10);
  for (const x of [9, 10, 11]) {
    for (const y of [9, 10, 11]) if (x !== 10 || y !== 10) s.plan('wall', x, y);
  }
  s.until(() => ruined(s).includes('wall'), seconds(15));
});

test('the first creature seen brings the Barracks, and one out of sight does not', () => {
  const s = scenario('W');
  s.world.edit(Progress).unlocked = [];
  s.wave(s.hive(s.at(0, 70)), s.at(0, 20), { skitter: 1 });
  s.run(seconds(3));
  expect(s.world.read(Progress).unlocked).toEqual([]);
  s.run(seconds(7));
  expect(s.world.read(Progress).unlocked).toEqual(['barracks', 'wall']);
});
