import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Autosave } from './autosave.ts';

let write, autosave;

beforeEach(() => {
  vi.useFakeTimers();
  write = vi.fn(async () => true);
  autosave = new Autosave(write);
});
afterEach(() => vi.useRealTimers());

async function keepChanging(by, milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += 50) {
    autosave.changed(by);
    await vi.advanceTimersByTimeAsync(50);
  }
}

test('a running game is written within every 10 s, and a still one not at all', async () => {
  for (let round = 1; round <= 5; round++) {
    await keepChanging('tick', 10_000);
    expect(write).toHaveBeenCalledTimes(round);
  }
  await autosave.flush();
  write.mockClear();
  await vi.advanceTimersByTimeAsync(60_000);
  await autosave.flush();
  expect(write).not.toHaveBeenCalled();
});

test('an order is written within 2 s, however many follow it', async () => {
  await keepChanging('order', 1950);
  expect(write).toHaveBeenCalledOnce();
});

test('a pause is written at once', async () => {
  autosave.changed('pause');
  await vi.advanceTimersByTimeAsync(0);
  expect(write).toHaveBeenCalledOnce();
});

test('a change made during a write gets a write of its own, after that one', async () => {
  const slow = Promise.withResolvers();
  write.mockReturnValueOnce(slow.promise);
  autosave.changed('pause');
  await keepChanging('order', 5000);
  expect(write).toHaveBeenCalledOnce();
  slow.resolve(true);
  await vi.advanceTimersByTimeAsync(0);
  expect(write).toHaveBeenCalledTimes(2);
});

test('a failed write is reported, and tried again with no further change', async () => {
  write.mockResolvedValueOnce(false);
  autosave.changed('tick');
  expect(await autosave.flush()).toBe(false);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(write).toHaveBeenCalledTimes(2);
});

test('once stopped it writes nothing, and does not claim to have', async () => {
  autosave.changed('pause');
  autosave.stop();
  expect(await autosave.flush()).toBe(false);
  expect(write).not.toHaveBeenCalled();
});
