import { expect, test } from 'vitest';
import { Camera } from './camera.ts';

function phone(): Camera {
  const camera = new Camera(640, { x: 320, y: 320 });
  camera.resize(400, 800);
  camera.clearing = { x: 0, y: 50, width: 400, height: 350 };
  return camera;
}

test('the first view is 16 tiles across a phone, and resizing keeps its centre and zoom', () => {
  const camera = phone();
  expect(camera.view.width).toBe(16);
  camera.resize(800, 400);
  expect(camera.shot).toEqual({ x: 320, y: 320, scale: 25 });
});

test('a zoom keeps the tile under the pointer, even at its limit', () => {
  const camera = phone();
  const pointer = { x: 30, y: 700 };
  const before = camera.toMap(pointer);
  camera.zoom(pointer, 1000);
  expect(camera.toMap(pointer).x).toBeCloseTo(before.x);
  expect(camera.toMap(pointer).y).toBeCloseTo(before.y);
});

test('a fling comes to rest at the same place at any frame rate', () => {
  const [slow, fast] = [50, 8].map((frameMs) => {
    const camera = phone();
    camera.fling({ x: 2, y: 0 });
    while (camera.isMoving) camera.advance(frameMs);
    return camera.shot.x;
  });
  expect(slow).toBeLessThan(310);
  expect(slow).toBeCloseTo(fast!, 0);
});

test('revealing moves only as far as clears the panel, and not at all for what is clear', () => {
  const camera = phone();
  camera.reveal({ x: 318, y: 310, width: 3, height: 3 }, camera.shot);
  expect(camera.isMoving).toBe(false);
  camera.reveal({ x: 318, y: 322, width: 3, height: 3 }, camera.shot);
  camera.advance(1000);
  expect(camera.shot).toEqual({ x: 320, y: 325, scale: 25 });
});
