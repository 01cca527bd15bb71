import { expect, test } from 'vitest';
import { part } from '../ecs/definitions.ts';
import { ROUSED } from '../rules/content/creatures.ts';
import { DUSK } from '../rules/daylight.ts';
import { pointOf } from '../rules/geometry.ts';
import type { WaveView } from '../rules/view.ts';
import { Damage, Mending } from '../sim/combat/components.ts';
import { ruin } from '../sim/combat/ruins.ts';
import { setQueue } from '../sim/factory/studies.ts';
import { erect } from '../sim/new-world.ts';
import { scenario } from '../sim/scenario.fixture.ts';
import { gatherWave } from '../sim/threat/waves.ts';
import { alertsIn } from './alerts.ts';
import { factoryStep } from './factory-step.ts';
import { hiveCondition } from './hives.ts';
import { Inspector } from './site-condition.ts';
import { tileCentre } from './space.ts';
import { sitDown } from './table.fixture.ts';
import { defenceStep } from './threat-step.ts';
import { DemolishTool } from './tools/demolish.ts';

const WAVE: WaveView = {
  id: 7,
  isGuard: false,
  state: 'gathering',
  leavesAt: 610,
  from: { x: 1, y: -1 },
  size: 5,
  dots: [],
  target: 1,
  struck: null,
  losses: 0,
  lossAt: null,
  severed: false,
};

test.each<[Partial<WaveView>, string[]]>([
  [{}, ['Wave from the north-east | 5 creatures · sets out in 30 s | 1']],
  [
    { state: 'attacking', from: { x: 0, y: 1 } },
    ['Wave from the south | 5 creatures · on its way | 1'],
  ],
  [{ state: 'attacking', struck: 2 }, ['Under attack | 5 creatures | 2']],
  [
    { state: 'attacking', struck: 2, losses: 9, lossAt: 3 },
    ['Under attack | 5 creatures · 9 of yours lost | 3'],
  ],
  [
    { state: 'attacking', losses: 9, lossAt: 3, severed: true },
    ['Something has gone terribly wrong |  | 3'],
  ],
  [
    { state: 'attacking', struck: 2, isGuard: true },
    ['A hive’s guards are biting | 5 creatures | 2'],
  ],
  [{ state: 'returning', struck: 2, isGuard: true }, []],
])('a wave with %j is at most one alert', (wave, expected) => {
  const threat = { difficulty: 'normal', defeat: null, waves: [{ ...WAVE, ...wave }] } as const;
  const alerts = alertsIn({ threat, tick: 10 });
  expect(alerts.map(({ title, detail, tile }) => `${title} | ${detail} | ${tile}`)).toEqual(
    expected,
  );
});

test('a wave slows the game when it is announced, and only then', () => {
  const s = scenario('1..........2');
  const hive = s.hive(s.mark('2'));
  const { game, deliver } = sitDown(s.game);
  game.setSpeed(8);
  gatherWave(s.world, hive, s.mark('1'));
  s.world.flush();
  deliver({ ticks: 1 });
  expect(game.speed).toBe(1);
  game.setSpeed(8);
  deliver({ ticks: 700 });
  expect(game.speed).toBe(8);
});

test('a hive says whether it hears the factory, by day and by night', () => {
  const s = scenario('1');
  const id = s.hive(s.mark('1'));
  const { world } = sitDown(s.game);
  const { hive } = world.directory.hives.get(id)!;
  const { x, y } = pointOf(world.board.size, hive.tile);
  world.noise = [{ x: x + 50, y, noise: 12 }];
  expect(hiveCondition(world, hive)).toMatchObject({
    text: 'Calm',
    help: expect.stringContaining('at night'),
  });
  expect(hiveCondition(world, { ...hive, agitation: 50 }).text).toBe('Calming down');
  world.tick = DUSK;
  expect(hiveCondition(world, hive).text).toBe('It hears your factory');
  expect(hiveCondition(world, { ...hive, agitation: ROUSED }).text).toMatch(/^Roused/);
});

test('the Demolish tool takes back a rebuilding, then clears the ruin, as the sim does', () => {
  const s = scenario('#');
  const wall = s.game.board.structureIdAt(s.at(0, 0));
  ruin(s.world, wall);
  s.world.flush();
  const { game, world, deliver, notices } = sitDown(s.game);
  const press = {
    ...tileCentre(world.board.size, s.at(0, 0)),
    touch: true,
    shift: false,
    reach: 0,
  };
  const demolish = () => new DemolishTool(game).grab(press)?.end(press, false);
  const state = () => [world.siteView(wall)?.site.ruined, world.directory.waitingRuins.size];
  const expectBeforeAndAfterAnswer = (expected: unknown[]) => {
    expect(state()).toEqual(expected);
    deliver();
    expect(state()).toEqual(expected);
  };

  game.send({ type: 'rebuild', sites: 'all' });
  expectBeforeAndAfterAnswer([true, 0]);
  demolish();
  expectBeforeAndAfterAnswer([true, 1]);
  demolish();
  expectBeforeAndAfterAnswer([undefined, 0]);
  expect(notices).toEqual([]);
});

test('a repair waits for its own cost, cannot be cancelled, and gives way to a demolition', () => {
  const s = scenario('#');
  const wall = s.game.board.structureIdAt(s.at(0, 0));
  s.unit(s.ship, 'crew');
  s.world.commands.insert(wall, part(Damage, { lost: 10, hitAt: 0 }));
  s.world.agenda(Mending).wake(wall);
  s.world.flush();
  s.until(() => s.job(wall));
  const { game, world } = sitDown(s.game);
  expect(new Inspector(world).conditionOf(world.siteView(wall)!)?.text).toBe(
    'Waiting for 1 Basalite',
  );
  game.send({ type: 'cancel', sites: [wall] });
  expect(world.siteView(wall)?.job?.repair).toBe(true);
  game.send({ type: 'demolish', tiles: [s.at(0, 0)] });
  expect(world.siteView(wall)?.job?.repair).toBe(false);
});

test('the hints lead past the nest', () => {
  const s = scenario(`
    SSSSSS......................e
    SSSSSS.......................
    SSSSSS.......................
    SSSSSS.......................`);
  s.hive(s.mark('e'), 0);
  setQueue(s.world, ['sample']);
  const { game, world, deliver } = sitDown(s.game);
  const hint = (ticks = 2) => {
    deliver({ ticks });
    return factoryStep(game, world.ship!)?.text;
  };

  expect(hint()).toBe('Plan a Barracks, for Sword Bots');
  const home = erect(s.world, s.site('barracks', 0, 6));
  expect(hint()).toBe('Make Sword Bots in the Barracks');
  s.unit(home, 'swordBot');
  expect(hint()).toBe('Fill the Barracks with Sword Bots');
  for (const berth of [1, 2, 3]) game.send({ type: 'fillBerth', home, berth, kind: 'swordBot' });
  expect(hint()).toBe('Sword Bots: 1 of 4 made');
  expect(hint(1500)).toBe('Attack the nest on the Evolite');
  game.send({
    type: 'order',
    home,
    berths: [0, 1, 2, 3],
    order: { type: 'attack', tile: s.mark('e') },
  });
  expect(hint()).toBe('Watch the attack on the nest');
  expect(hint(1000)).toBe('Bring Evolite to the ship');
});

test('after Tier 1 opens, the hints lead to noise and a first turret', () => {
  const s = scenario('.', { studied: ['sample'] });
  erect(s.world, s.site('lab', 0, 0));
  const { game, world, deliver } = sitDown(s.game);
  const { unlocked } = world;
  world.unlocked = [];
  expect(defenceStep(game)?.text).toMatch(/^Noise calls creatures/);
  defenceStep(game)?.start();
  expect(defenceStep(game)?.text).toBe('Study Munitions, for a Gun Turret');
  world.unlocked = unlocked;
  expect(defenceStep(game)?.text).toMatch(/^Plan a Gun Turret/);
  const turret = erect(s.world, s.site('gunTurret', 3, 0));
  deliver({ ticks: 2 });
  expect(defenceStep(game)?.text).toBe('Make Magazines for the Gun Turret');
  expect(new Inspector(world).conditionOf(world.siteView(turret)!)?.text).toBe('Out of Magazines');
});
