import { describe, expect, test } from 'vitest';
import { seconds } from '../../rules/time.ts';
import { scenario } from '../scenario.fixture.ts';
import { Searches } from './components.ts';

const MINUTE = seconds(60);
const gather = (s, ore) => ({ type: 'gather', tile: s.mark(ore) });
const guard = (s, mark) => ({ type: 'guard', tile: s.mark(mark) });
const crew = (s, depot, order) => [0, 1, 2].map(() => s.unit(depot, 'harvester', order));

/** Plays ten minutes with room always made. Gives the loads, and any Depot's longest wait for one. */
function tenMinutes(s) {
  s.run(10 * MINUTE, () => {
    if (s.events.at(-1)?.tick !== s.world.tick) return;
    for (const from of s.depots) {
      for (const item of ['basalite', 'colite'])
        s.game.apply({ type: 'discard', from, item, count: 99 });
    }
  });
  const gaps = s.depots.flatMap((depot) => {
    const ticks = [0, ...s.deliveries(depot).map(({ tick }) => tick), 10 * MINUTE];
    return ticks.slice(1).map((tick, index) => tick - ticks[index]);
  });
  return { loads: s.events.length, longestWait: Math.max(...gaps) };
}

describe('traffic never locks', () => {
  test('a row of ten Depots feeds from one small patch', () => {
    const s = scenario(
      [
        ...Array(3).fill('DDD'.repeat(10)),
        '.v.'.repeat(10),
        ...Array(7).fill('.'),
        `${'.'.repeat(13)}bbbb`,
        `${'.'.repeat(13)}bbb`,
      ].join('\n'),
    );
    for (const depot of s.depots) crew(s, depot, gather(s, 'b'));
    const { loads, longestWait } = tenMinutes(s);
    // Seven tiles that were never idle would give 168 loads, and each Harvester a turn in 107 s.
    expect(loads).toBeGreaterThan(135);
    expect(longestWait).toBeLessThan(2.5 * MINUTE);
  });

  test('two-way traffic shares a one-tile lane', () => {
    const s = scenario(`
      ##########################
      #DDD.cc############bb.DDD#
      #DDD>................<DDD#
      #DDD.cc############bb.DDD#
      ##########################`);
    crew(s, s.depots[0], gather(s, 'b'));
    crew(s, s.depots[1], gather(s, 'c'));
    expect(tenMinutes(s).longestWait).toBeLessThan(1.5 * MINUTE);
  });

  test('a dead-end lane serves one ore tile', () => {
    const s = scenario(`
      DDD.#########
      DDD>.......b#
      DDD.#########`);
    crew(s, s.depots[0], gather(s, 'b'));
    expect(tenMinutes(s).longestWait).toBeLessThan(1.5 * MINUTE);
  });

  test('four Depots share one entrance lane', () => {
    const s = scenario(`
      #DDDDDD######
      #DDDDDD######
      #DDDDDD######
      ##v..v....bbb
      ##.##.###.bbb
      ##^##^###.bbb
      #DDDDDD######
      #DDDDDD######
      #DDDDDD######`);
    for (const depot of s.depots) crew(s, depot, gather(s, 'b'));
    expect(tenMinutes(s).longestWait).toBeLessThan(2 * MINUTE);
  });

  test('a guard in a lane is swapped with, and goes back', () => {
    const s = scenario(`
      #################
      #DDD############b#
      #DDD>.....1......#
      #DDD##.###########
      ######^###########
      #####BBB##########
      #####BBB##########
      #####BBB##########`);
    const bot = s.unit(s.barracks[0], 'swordBot', guard(s, '1'));
    s.until(() => s.activity(bot) === 'guarding');
    const harvester = s.unit(s.depots[0], 'harvester', gather(s, 'b'));
    s.until(() => s.activity(harvester) === 'mining', 130 + 45);
    expect([s.tile(bot), s.activity(bot)]).toEqual([s.mark('1'), 'guarding']);
  });
});

describe('meeting', () => {
  function headOn(drawing) {
    const s = scenario(drawing);
    const units = [
      s.unit(s.depots[0], 'harvester', gather(s, 'b')),
      s.unit(s.depots[1], 'harvester', gather(s, 'c')),
    ];
    const trails = units.map(() => new Set());
    const ticks = s.until(() => {
      for (const [index, unit] of units.entries()) trails[index].add(s.tile(unit));
      return units.every((unit) => s.activity(unit) === 'mining');
    });
    const leftLane = trails.map((trail) => [...trail].some((tile) => Math.floor(tile / 96) !== 9));
    return { ticks, leftLane };
  }
  const lane = (side) => `
    DDD${'#'.repeat(18)}DDD
    DDD>.c............b.<DDD
    DDD${side}DDD
    ${'#'.repeat(24)}`;
  const UNHINDERED = 152;

  test('head-on, the higher id goes round', () => {
    const { ticks, leftLane } = headOn(lane('.'.repeat(18)));
    expect(leftLane).toEqual([false, true]);
    expect(ticks).toBeLessThanOrEqual(UNHINDERED + 21);
  });

  test('or backs into a niche', () => {
    const { ticks, leftLane } = headOn(lane('##########.#######'));
    expect(leftLane).toEqual([false, true]);
    expect(ticks).toBeLessThanOrEqual(UNHINDERED + 60);
  });

  test('or, with no room at all, they swap after 2 s', () => {
    const { ticks, leftLane } = headOn(lane('#'.repeat(18)));
    expect([ticks, leftLane]).toEqual([UNHINDERED + 40, [false, false]]);
  });

  test('a follower takes a tile on the tick that its leader leaves it', () => {
    const s = scenario('DDD...........bb\nDDD>..........bb\nDDD.............');
    const [first, second] = crew(s, s.depots[0], { type: 'gather', tile: s.at(14, 1) });
    s.run(15);
    s.run(40, () => expect(s.tile(first) - s.tile(second)).toBe(1));
  });

  test('a new path bends round a standing unit, so nobody has to stop', () => {
    const s = scenario(`
      DDD...........
      DDD>....1....b
      DDD...........
      ......^.......
      .....BBB......
      .....BBB......
      .....BBB......`);
    s.unit(s.barracks[0], 'swordBot', guard(s, '1'));
    s.run(50);
    const harvester = s.unit(s.depots[0], 'harvester', gather(s, 'b'));
    s.run(1);
    const plan = s.motion(harvester);
    s.run(119, () => expect(s.motion(harvester)).toBe(plan));
    expect(plan.end - plan.start).toBe(120);
  });
});

describe('when the map changes', () => {
  function withCrew(drawing) {
    const s = scenario(drawing);
    const home = s.depots[0];
    s.unit(home, 'crew');
    s.give(home, 'basalite', 100);
    return { s, home };
  }

  test('a path that is built over is found again at once', () => {
    const { s, home } = withCrew(`DDD\nDDD>${'.'.repeat(40)}b\nDDD`);
    const harvester = s.unit(home, 'harvester', gather(s, 'b'));
    const wall = s.plan('wall', 30, 1);
    s.until(() => s.stands(wall));
    s.run(10);
    expect(s.tile(harvester) % 96).toBeLessThan(s.at(25, 1) % 96);
    expect(s.motion(harvester).path.length).toBeGreaterThan(2);
  });

  test('a unit where a wall finishes ends up on the side of its home', () => {
    const { s, home } = withCrew(`
      ....#####
      DDD..1..#
      DDD>#####
      DDD......
      ....BBB..
      ...<BBB..
      ....BBB..`);
    const bot = s.unit(s.barracks[0], 'swordBot', guard(s, '1'));
    s.until(() => s.activity(bot) === 'guarding');
    const wall = s.plan('wall', 5, 1);
    s.until(() => s.stands(wall));
    expect([s.tile(bot), s.held(home)]).toEqual([s.at(4, 1), { basalite: 97 }]);
  });

  test('a shut-in unit costs nothing until a way opens, and then goes', () => {
    const { s, home } = withCrew('DDD#...\nDDD>#.b\nDDD#...');
    const harvester = s.unit(home, 'harvester', gather(s, 'b'));
    s.run(2000);
    expect([s.motion(harvester).held, s.world.read(Searches).failed]).toEqual(['noPath', 1]);
    s.demolish(4, 1);
    s.until(() => s.deliveries(home).length > 0, 700);
  });
});
