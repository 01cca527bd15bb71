import { expect, test } from 'vitest';
import { formatClock } from './format.ts';

test.each([
  [19, '0:00'],
  [1150, '0:57'],
  [71_999, '59:59'],
  [72_000, '1:00:00'],
  [7_273_300, '101:01:05'],
])('tick %i reads %s', (tick, clock) => {
  expect(formatClock(tick)).toBe(clock);
});
