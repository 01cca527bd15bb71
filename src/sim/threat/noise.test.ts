import { describe, expect, test } from 'vitest';
import { ROUSED } from '../../rules/content/creatures.ts';
import { STUDY_IDS } from '../../rules/content/studies.ts';
import { DUSK } from '../../rules/daylight.ts';
import { distance } from '../../rules/geometry.ts';
import { OPENING } from '../../rules/setup.ts';
import { seconds } from '../../rules/time.ts';
import { Game } from '../game.ts';
import { Noise, sourcesOf } from '../noise/noise.ts';
import { scenario } from '../scenario.fixture.ts';
import { viewOfThreat } from '../view/threat.ts';
import { Hive, Threat, Wave } from './components.ts';

const MINUTE = seconds(60);
const studied = ['sample'];
const total = (s) => sourcesOf(s.world).reduce((sum, { noise }) => sum + noise, 0);

/** Drills on Colite, 60 tiles from a hive. Something always takes the Colite away. */
function drilling(drills, options) {
  const s = scenario(`${'CC'.repeat(drills)}OO\n`.repeat(2), { studied, ...options });
  const hive = s.hive(s.at(4, 60));
  s.world.edit(Threat).calmUntil = 0;
  const drain = () => {
    if (s.world.tick % 100 === 0)
      s.game.apply({ type: 'discard', from: s.base(0, 0), item: 'colite', count: 999 });
  };
  const flip = (on) => s.drills.map((building) => s.do({ type: 'switch', building, on }));
  const waves = () => s.world.query(Wave).map(([, wave]) => wave);
  const playUntil = (isDone, limit) => s.until(() => (drain(), isDone()), limit);
  return {
    s,
    hive,
    drain,
    flip,
    waves,
    playUntil,
    agitation: () => s.world.need(hive, Hive).agitation,
  };
}

describe('noise', () => {
  test('builds and dies away over several seconds', () => {
    const { s, flip, drain } = drilling(3);
    const heard = [1, 3, 20].map((wait) => (s.run(seconds(wait), drain), Math.round(total(s))));
    flip(false);
    const fading = [1, 3, 30].map((wait) => (s.run(seconds(wait)), Math.round(total(s))));
    expect([heard, fading]).toEqual([
      [10, 24, 30],
      [20, 6, 0],
    ]);
  });

  test('comes only from what works, and a study quietens it', () => {
    const loudest = (studies) => {
      const s = scenario('CCRRR.DDD.b\nCCRRR.DDD>.\n......DDD..', { studied: studies });
      s.unit(s.depots[0], 'harvester', { type: 'gather', tile: s.mark('b') });
      // By now the Drill is Blocked, and the Refinery has never had its Ferrite.
      s.run(seconds(26));
      s.until(() => s.conditions(s.drills[0])[0] === 'blocked');
      s.run(seconds(27));
      return Math.round(total(s) * 2) / 2;
    };
    expect([loudest(studied), loudest(STUDY_IDS)]).toEqual([2, 1.5]);
  });

  test('carries further at night', () => {
    const { s, drain, agitation } = drilling(2);
    s.run(DUSK - 1, drain);
    expect(agitation()).toBe(0);
    s.run(seconds(10), drain);
    expect(agitation()).toBeGreaterThan(0);
  });
});

describe('a hive', () => {
  test('never attacks a silent base', () => {
    const { s, flip } = drilling(6);
    flip(false);
    s.run(30 * MINUTE);
    expect([s.world.read(Threat).waves, s.world.read(Noise).made]).toEqual([0, 0]);
  });

  test('attacks a loud one, 30 s after a warning that gives its direction and route', () => {
    const { s, waves, playUntil } = drilling(6);
    playUntil(() => waves().length > 0);
    const [warning] = viewOfThreat(s.world).waves;
    expect(warning).toMatchObject({ state: 'gathering', from: { x: 0, y: 1 }, size: 5 });
    expect(warning.dots.length).toBeGreaterThan(15);
    expect(playUntil(() => s.creatures().length > 0)).toBe(seconds(30));
    playUntil(() => s.ruins().length > 0);
  });

  test('is calmed by shutting down in time, at 0.8% a second', () => {
    const { s, flip, playUntil, agitation } = drilling(4);
    playUntil(() => agitation() > 0.8 * ROUSED);
    flip(false);
    s.run(seconds(10));
    const before = agitation();
    s.run(seconds(60));
    expect(agitation() / before).toBeCloseTo(0.62, 2);
    s.run(20 * MINUTE);
    expect([agitation(), s.world.read(Threat).waves]).toEqual([0, 0]);
  });

  function secondWave(drills, options) {
    const { s, waves, playUntil } = drilling(drills, options);
    s.world.edit(Threat).waves = 1;
    playUntil(() => waves().length > 0);
    return waves()[0].muster.skitter;
  }

  test('sends a clearly larger wave for twice the noise, and on Harsh', () => {
    const [quiet, loud, harsh] = [
      secondWave(8),
      secondWave(16),
      secondWave(8, { difficulty: 'harsh' }),
    ];
    expect(Math.min(loud, harsh)).toBeGreaterThan(quiet * 1.5);
  });

  test('sends a clearly larger wave for twice the noise at a small mine too', () => {
    expect(secondWave(6)).toBeGreaterThan(secondWave(3) * 1.5);
  });

  test('sends larger kinds as all the noise made adds up', () => {
    const kindsAfter = (made) => {
      const { s, waves, playUntil } = drilling(16);
      Object.assign(s.world.edit(Threat), { waves: 1 });
      s.world.edit(Noise).made = made;
      playUntil(() => waves().length > 0);
      return Object.keys(waves()[0].muster);
    };
    expect(kindsAfter(100_000)).toEqual(['skitter', 'brute']);
    expect(kindsAfter(500_000)).toEqual(['skitter', 'brute', 'spitter', 'gnawer']);
  });

  test('sends no wave until ten minutes after Tier 1, when a defence can stand', () => {
    const { s, waves, playUntil } = drilling(10);
    s.world.edit(Threat).calmUntil = null;
    expect(playUntil(() => waves().length > 0, 20 * MINUTE)).toBe(10 * MINUTE + 20);
  });
});

describe('a new map', () => {
  const hivesOn = (setup) => {
    const { world } = Game.create({ ...OPENING, opening: false, ...setup });
    const { size } = setup;
    return world
      .query(Hive)
      .map(([, hive]) => ({ ...hive, away: distance(size, hive.tile, (size * size + size) / 2) }));
  };

  test.each([320, 640, 1280])(
    '%i across has only the nest within 70 tiles, and larger hives further out',
    (size) => {
      for (const seed of [1, 2, 3]) {
        const hives = hivesOn({ size, seed }).toSorted((a, b) => a.away - b.away);
        expect(hives.filter(({ away }) => away < 70).map((hive) => hive.size)).toEqual([0]);
        expect(hives.map((hive) => hive.size)).toEqual(
          hives.map((hive) => hive.size).toSorted((a, b) => a - b),
        );
        expect(hives).toHaveLength({ 320: 8, 640: 26, 1280: 156 }[size]);
      }
    },
  );

  test('has none on Peaceful', () => {
    expect(hivesOn({ size: 320, difficulty: 'peaceful' })).toEqual([]);
  });
});

test('a sandbox builds at once and for nothing, and sends waves only when called', () => {
  const game = Game.create({ ...OPENING, difficulty: 'sandbox' }, { checked: true });
  const tile = 325 * 640 + 325;
  expect(
    game.apply({ type: 'place', sites: [{ kind: 'lab', x: 325, y: 325, facing: 'down' }] }),
  ).toBeNull();
  expect(game.board.structureAt(tile)).toMatchObject({ planned: false });
  expect(game.apply({ type: 'callWave' })).toBeNull();
  expect(viewOfThreat(game.world).waves).toHaveLength(1);
  expect(game.apply({ type: 'demolish', tiles: [tile] })).toBeNull();
  expect([game.board.structureAt(tile), game.board.baseAt(tile)]).toEqual([undefined, 0]);
  expect(Game.create(OPENING).apply({ type: 'callWave' })).toBe('onlyInSandbox');
});
