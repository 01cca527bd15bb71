import { expect, test } from 'vitest';
import { thin } from './trail.ts';

test('over 100 hours of autosaves the trail stays short, and has no great gap', () => {
  let kept: number[] = [];
  for (let newest = 1; newest <= 40_000; newest++) {
    kept.push(newest);
    const dropped = thin(kept);
    kept = kept.filter((number) => !dropped.includes(number));

    const ages = kept.map((number) => newest - number).toReversed();
    expect(ages.slice(0, 4)).toEqual([0, 1, 2, 3].slice(0, newest));
    expect(kept[0]).toBe(1);
    expect(kept.length).toBeLessThanOrEqual(18);
    const steps = ages.slice(4).map((age, index) => age / ages[index + 3]);
    expect(Math.max(...steps)).toBeLessThanOrEqual(4);
  }
});
