import { expect, test } from 'vitest';
import { DAY_TICKS, DUSK } from '../rules/daylight.ts';
import { seconds } from '../rules/time.ts';
import { darknessAt } from './darkness.ts';

const day = Array.from({ length: DAY_TICKS + 1 }, (_, tick) => darknessAt(tick));

test('a game opens in full day, and full day and full night hold still', () => {
  expect(new Set(day.slice(0, DUSK - seconds(10)))).toEqual(new Set([0]));
  expect(new Set(day.slice(DUSK + seconds(10), DAY_TICKS - seconds(20)))).toEqual(new Set([1]));
  expect(darknessAt(3 * DAY_TICKS + DUSK)).toBe(0.5);
});

test('dusk and dawn never jump', () => {
  const steps = day.slice(1).map((darkness, tick) => Math.abs(darkness - day[tick]));
  expect(Math.max(...steps)).toBeLessThan(0.02);
});
