import { expect, test } from 'vitest';
import type { Motion } from '../rules/records.ts';
import { Clock } from './clock.ts';
import { Glider, placeAt } from './glide.ts';

const SIZE = 100;

function motion(start: number, end: number, ...corners: [number, number][]): Motion {
  return { path: corners.map(([x, y]) => y * SIZE + x), start, end, inside: false, held: null };
}

function planOf(one: Motion) {
  return (time: number) => placeAt(SIZE, one, time);
}

test('a ground unit keeps an even pace round a corner, and stops at both ends', () => {
  const drive = planOf(motion(100, 150, [0, 0], [3, 0], [3, 2]));
  expect(drive(90)).toMatchObject({ x: 0.5, y: 0.5 });
  expect(drive(115)).toEqual({ x: 2, y: 0.5, heading: 0 });
  expect(drive(140)).toEqual({ x: 3.5, y: 1.5, heading: Math.PI / 2 });
  expect(drive(999)).toEqual({ x: 3.5, y: 2.5 });
});

test('a flyer is on its true straight line', () => {
  expect(placeAt(SIZE, motion(0, 20, [0, 0], [10, 3]), 10)).toMatchObject({ x: 5.5, y: 2 });
});

test('a unit that has to wait settles on its tile, and creeps no further', () => {
  const drive = planOf(motion(0, 50, [0, 0], [5, 0]));
  const glider = new Glider(drive(19), 19);
  const wait = planOf(motion(20, 20, [2, 0]));
  const xs = Array.from({ length: 20 }, (_, frame) => {
    glider.follow(wait, 19 + frame / 3, 16);
    return glider.pose.x;
  });
  expect(xs[0]).toBeLessThan(2.45);
  expect(Math.max(...xs)).toBe(2.5);
  expect(glider.isSettling).toBe(false);
});

test.each([
  [1, true],
  [2, false],
])('a jump of %i tiles is smoothed: %s', (tiles, isSmoothed) => {
  const glider = new Glider(placeAt(SIZE, motion(0, 0, [0, 0]), 0), 0);
  glider.follow(planOf(motion(1, 1, [tiles, 0])), 1, 16);
  expect(glider.pose.x < tiles + 0.5).toBe(isSmoothed);
});

test('fast play along one plan is followed exactly', () => {
  const flight = planOf(motion(0, 100, [0, 0], [50, 0]));
  const glider = new Glider(flight(0), 0);
  glider.follow(flight, 2, 16);
  expect(glider.pose.x).toBe(1.5);
});

test('the clock runs between ticks, never passes the latest, and never lags far', () => {
  const clock = new Clock(10);
  clock.hear(11, 1);
  clock.advance(25);
  expect(clock.time).toBe(10.5);
  clock.advance(500);
  expect(clock.time).toBe(11);
  expect(clock.isBehind).toBe(false);
  clock.hear(500, 1);
  clock.advance(16);
  expect(clock.time).toBeGreaterThan(497);
});
