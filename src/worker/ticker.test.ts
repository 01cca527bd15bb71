import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SPEEDS } from '../rules/play.ts';
import { Ticker } from './ticker.ts';

/** Time that passes with no timer firing: work, or a sleep. */
let stalled;

beforeEach(() => {
  vi.useFakeTimers();
  stalled = 0;
  const start = Date.now();
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() - start + stalled);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function running(speed, tick = () => {}) {
  const ticks = vi.fn(tick);
  const ticker = new Ticker(ticks, () => {});
  ticker.speed = speed;
  ticker.setRunning(true);
  return { ticker, ticks };
}

test.each(SPEEDS)('at %ix a second is that many times 20 ticks', (speed) => {
  const { ticker, ticks } = running(speed);
  vi.advanceTimersByTime(1000);
  ticker.setRunning(false);
  vi.advanceTimersByTime(1000);
  expect(ticks).toHaveBeenCalledTimes(20 * speed);
});

test('a late timer is made up for', () => {
  const { ticks } = running(1);
  stalled = 100;
  vi.advanceTimersByTime(900);
  expect(ticks).toHaveBeenCalledTimes(20);
});

test("an hour's sleep brings no burst", () => {
  const { ticks } = running(1);
  stalled = 3_600_000;
  vi.advanceTimersByTime(1000);
  expect(ticks).toHaveBeenCalledTimes(20);
});

test('ticks that do not fit the budget are dropped, and not owed later', () => {
  let cost = 10;
  const { ticks } = running(16, () => (stalled += cost));
  vi.advanceTimersToNextTimer();
  expect(ticks).toHaveBeenCalledTimes(4);
  cost = 0;
  vi.advanceTimersToNextTimer();
  expect(ticks).toHaveBeenCalledTimes(4 + 16);
});
