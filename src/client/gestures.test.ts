import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type Contact, Gestures, HOVER_MS, LONG_PRESS_MS } from './gestures.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function finger(x: number, y: number, more: Partial<Contact> = {}): Contact {
  return { id: 1, x, y, timeMs: Date.now(), touch: true, shift: false, secondary: false, ...more };
}

function setUp({ grabs = false } = {}) {
  const drag = { move: vi.fn(), end: vi.fn(), cancel: vi.fn() };
  const target = {
    grab: vi.fn(() => (grabs ? drag : undefined)),
    tap: vi.fn(),
    hover: vi.fn(),
    explain: vi.fn((at: Contact | null) => at !== null),
    pan: vi.fn(),
    fling: vi.fn(),
    zoom: vi.fn(),
  };
  return { gestures: new Gestures(target), target, drag };
}

test('a finger that drifts a little still taps', () => {
  const { gestures, target } = setUp();
  gestures.down(finger(100, 100));
  gestures.move(finger(106, 105));
  gestures.up(finger(106, 105));
  expect(target.tap).toHaveBeenCalledOnce();
  expect(target.pan).not.toHaveBeenCalled();
});

test('a pan loses none of the way that it drifted, and flings at its last speed', () => {
  const { gestures, target } = setUp();
  gestures.down(finger(0, 0));
  for (let x = 8; x <= 160; x += 8) {
    vi.advanceTimersByTime(16);
    gestures.move(finger(x, 0));
  }
  gestures.up(finger(160, 0));
  expect(target.pan.mock.calls.reduce((sum, [by]) => sum + by.x, 0)).toBe(160);
  expect(target.fling).toHaveBeenCalledWith({ x: 0.5, y: 0 });
  expect(target.tap).not.toHaveBeenCalled();
});

test('a finger that rests before it lifts flings nothing', () => {
  const { gestures, target } = setUp();
  gestures.down(finger(0, 0));
  gestures.move(finger(80, 0));
  vi.advanceTimersByTime(200);
  gestures.up(finger(80, 0));
  expect(target.fling).not.toHaveBeenCalled();
});

test('a long press explains until it lifts, and is no tap', () => {
  const { gestures, target } = setUp();
  const start = finger(5, 5);
  gestures.down(start);
  vi.advanceTimersByTime(LONG_PRESS_MS);
  expect(target.explain).toHaveBeenLastCalledWith(start);
  gestures.up(finger(5, 5));
  expect(target.explain).toHaveBeenLastCalledWith(null);
  expect(target.tap).not.toHaveBeenCalled();
});

test('a quick tap that a busy page hears of late is still a tap', () => {
  const { gestures, target } = setUp();
  const start = finger(5, 5);
  gestures.down(start);
  vi.advanceTimersByTime(2 * LONG_PRESS_MS);
  gestures.up(finger(5, 5, { timeMs: start.timeMs + 60 }));
  expect(target.tap).toHaveBeenCalledOnce();
});

test('a mouse explains only once it has rested', () => {
  const { gestures, target } = setUp();
  gestures.move(finger(1, 1, { touch: false }));
  vi.advanceTimersByTime(HOVER_MS - 1);
  const rest = finger(2, 2, { touch: false });
  gestures.move(rest);
  vi.advanceTimersByTime(HOVER_MS);
  expect(target.explain.mock.calls.filter(([at]) => at)).toEqual([[rest]]);
});

test('a second finger cancels a drag and pinches, and the one left behind pans', () => {
  const { gestures, target, drag } = setUp({ grabs: true });
  gestures.down(finger(0, 0));
  gestures.move(finger(100, 0));
  gestures.down(finger(200, 0, { id: 2 }));
  gestures.down(finger(50, 50, { id: 3 }));
  gestures.move(finger(60, 60, { id: 3 }));
  gestures.up(finger(60, 60, { id: 3 }));
  gestures.move(finger(300, 0, { id: 2 }));
  expect(target.zoom.mock.calls).toEqual([[{ x: 200, y: 0 }, 2]]);

  gestures.up(finger(300, 0, { id: 2 }));
  gestures.move(finger(103, 0));
  gestures.up(finger(103, 0));
  expect(target.pan).toHaveBeenLastCalledWith({ x: 3, y: 0 });
  expect(drag.cancel).toHaveBeenCalledOnce();
  expect(drag.end).not.toHaveBeenCalled();
  expect(target.tap).not.toHaveBeenCalled();
});

test('the right button pans even when a tool would draw', () => {
  const { gestures, target } = setUp({ grabs: true });
  gestures.down(finger(0, 0, { touch: false, secondary: true }));
  gestures.move(finger(30, 0, { touch: false }));
  expect(target.pan).toHaveBeenCalledWith({ x: 30, y: 0 });
});

test.each([
  ['pressing', false, [finger(0, 0)]],
  ['dragging', true, [finger(0, 0)]],
  ['pinching', true, [finger(0, 0), finger(50, 0, { id: 2 })]],
])('a cancel while %s does nothing, and leaves nothing stuck', (_, grabs, fingers) => {
  const { gestures, target, drag } = setUp({ grabs });
  for (const contact of fingers) gestures.down(contact);
  gestures.cancel();
  vi.runAllTimers();
  for (const contact of fingers) gestures.up(contact);
  expect(target.explain.mock.calls.filter(([at]) => at)).toEqual([]);
  expect(drag.cancel).toHaveBeenCalledTimes(grabs ? 1 : 0);
  const finished = () => target.tap.mock.calls.length + drag.end.mock.calls.length;
  expect(finished()).toBe(0);

  gestures.down(finger(9, 9, { id: 7 }));
  gestures.up(finger(9, 9, { id: 7 }));
  expect(finished()).toBe(1);
});
