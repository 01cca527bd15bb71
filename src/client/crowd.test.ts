import { expect, test } from 'vitest';
import { Board } from '../rules/board.ts';
import { BITE_TICKS } from '../rules/content/creatures.ts';
import { bitePhase, Crowd } from './crowd.ts';
import { gap } from './space.ts';

const SIZE = 100;
const standing = {
  kind: 'skitter',
  health: 20,
  from: 505,
  tile: 505,
  start: 0,
  end: 0,
  biting: null,
} as const;

/** Where one creature is shown on each frame, at three frames to the tick. */
function follow(creatureAt, ticks: number) {
  const crowd = new Crowd(new Board(SIZE));
  return Array.from({ length: ticks * 3 }, (_, frame) => {
    crowd.advance(new Map([[7, creatureAt(frame / 3)]]), frame / 3);
    return { ...crowd.shown.get(7)! };
  });
}

test('a creature glides the way that it walks, even when news runs ahead of the clock', () => {
  const poses = follow((time) => {
    const step = Math.floor((time + 1) / 3);
    const from = 505 + step * SIZE;
    return { ...standing, from, tile: from + SIZE, start: step * 3, end: step * 3 + 3 };
  }, 30);
  const strides = poses.slice(1).map((pose, frame) => pose.y - poses[frame].y);
  expect(Math.min(...strides)).toBeGreaterThan(0);
  expect(Math.max(...strides)).toBeLessThan(0.2);
  expect(poses.at(-1)!.heading).toBe(Math.PI / 2);
});

test('it turns to what it bites, and comes wholly to rest', () => {
  const poses = follow(
    (time) => (time < 3 ? { ...standing, from: 504, end: 3 } : { ...standing, biting: 405 }),
    30,
  );
  expect(poses.at(-1)!.heading).toBe(-Math.PI / 2);
  expect(poses.at(-1)).toEqual(poses.at(-20));
});

test('creatures on one tile stand apart, and go when they are out of sight', () => {
  const crowd = new Crowd(new Board(SIZE));
  crowd.advance(new Map([1, 2, 3].map((id) => [id, standing])), 0);
  const [first, ...others] = crowd.shown.values();
  for (const other of others) {
    expect(gap(first, other)).toBeGreaterThan(0.05);
    expect(gap(other, { x: 5.5, y: 5.5 })).toBeLessThan(0.6);
  }
  crowd.advance(new Map([[2, standing]]), 1);
  expect([...crowd.shown.keys()]).toEqual([2]);
});

test('bites keep their beat before and after the one that was announced', () => {
  const times = [100 - BITE_TICKS / 4, 100, 100 + 2.5 * BITE_TICKS];
  expect(times.map((time) => bitePhase({ ...standing, end: 100 }, time))).toEqual([0.75, 0, 0.5]);
});

test('a heap of creatures spills over open ground, but not over a wall', () => {
  const board = new Board(SIZE);
  for (let y = 0; y < 12; y++) {
    board.setSite(y + 1, { kind: 'wall', x: 6, y, facing: 'down', planned: false, ruined: false });
  }
  const crowd = new Crowd(board);
  crowd.advance(new Map(Array.from({ length: 100 }, (_, id) => [id, standing])), 0);
  const across = [...crowd.shown.values()].map(({ x }) => x);
  expect(Math.min(...across)).toBeLessThan(4);
  expect(Math.max(...across)).toBeLessThan(6);
});
