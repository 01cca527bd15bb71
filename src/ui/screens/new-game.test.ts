import { expect, test } from 'vitest';
import { seedFrom, suggestName } from './new-game.ts';

test('a number is its own seed', () => {
  expect(['0', ' 42 ', '4294967295'].map(seedFrom)).toEqual([0, 42, 4294967295]);
});

test('a word gives its published FNV-1a hash, however its accents were typed', () => {
  expect(seedFrom('foobar')).toBe(0xbf9cf968);
  expect(seedFrom('e\u0301')).toBe(seedFrom('\u00E9'));
});

test.each(['', '-1', '1.5', '4294967296', '基地 🚀'])('"%s" gives a seed in range', (text) => {
  const seed = seedFrom(text);
  expect(seed >>> 0).toBe(seed);
});

test('the suggested name is the first that is free', () => {
  expect(suggestName(['Landing 1', 'Landing 3'])).toBe('Landing 2');
});
