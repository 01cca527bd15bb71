import { expect, test } from 'vitest';
import { METRES_PER_TILE } from '../rules/geometry.ts';
import { AUDIBLE, carryOf, loudnessAt } from '../rules/noise.ts';
import { scenario } from '../sim/scenario.fixture.ts';
import { describePush, NoiseZone, reachFrom, ZONE_SIDE } from './noise-zone.ts';
import { sitDown } from './table.fixture.ts';
import { previewBuilding } from './tools/preview.ts';

const SIZE = 640;
const mine = { x: 328, y: 328, noise: 50 };

test.each([false, true])('the zone holds just what can be heard (night: %s)', (night) => {
  const sources = [mine, { x: 120, y: 200, noise: 12 }];
  const zone = new NoiseZone(SIZE);
  zone.hear(sources, night);
  const step = SIZE / ZONE_SIDE;
  const wrong = [...zone.levels].filter((level, square) => {
    const at = {
      x: ((square % ZONE_SIDE) + 0.5) * step,
      y: (Math.floor(square / ZONE_SIDE) + 0.5) * step,
    };
    return level > 127 !== loudnessAt(sources, at, night) >= AUDIBLE;
  });
  expect(wrong).toEqual([]);
});

test('the same noise changes nothing, and more of it nothing deep inside or far away', () => {
  const zone = new NoiseZone(SIZE);
  zone.hear([mine], false);
  expect(zone.hear([{ ...mine }], false).size).toBe(0);

  const changed = zone.hear([{ ...mine, noise: 60 }], false);
  const changesAt = (x: number) =>
    zone.squaresFor({ x, y: 320, width: 16, height: 16 }).some((square) => changed.has(square));
  expect([320, 400, 600].map(changesAt)).toEqual([false, true, false]);
});

test.each([false, true])('one source reaches as far as the rules say (night: %s)', (night) => {
  const metres = carryOf(mine.noise, night) * METRES_PER_TILE;
  expect(Math.abs(reachFrom([mine], mine, night) - metres)).toBeLessThanOrEqual(5);
});

test('a push is told against what is heard now', () => {
  const drill = { ...mine, noise: 10 };
  expect(describePush([mine], drill, false)).toBe('Heard 360 m away, up from 330 m');
  expect(describePush([], drill, true)).toBe('Heard 210 m away at night');
  expect(describePush([mine], { ...mine, noise: 1 }, false)).toBe('Heard 330 m away, much as now');
});

test('only a building that makes noise says how far it will be heard', () => {
  const s = scenario('.', { studied: ['sample'] });
  const { world } = sitDown(s.game);
  const heard = (kind) => previewBuilding(world, s.site(kind, 4, 4), false).heard;
  expect(heard('refinery')).toBe('Heard 90 m away');
  expect(heard('depot')).toBeUndefined();
});
