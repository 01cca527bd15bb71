import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { forEachRowInSight } from '../rules/vision.ts';
import { Sight } from './sight.ts';

const SIZE = 24;
const coordinate = fc.nat(SIZE - 1).map((tile) => tile + 0.5);
const move = fc.record({
  id: fc.nat(3),
  at: fc.option(fc.record({ x: coordinate, y: coordinate }), { nil: undefined }),
});

test('a copy kept from the reported runs equals a rebuild, however seers move', async () => {
  await fc.assert(
    fc.property(fc.array(move), (moves) => {
      const sight = new Sight(SIZE);
      const copy = new Uint8Array(SIZE * SIZE);
      const seers = new Map<number, { x: number; y: number; radius: number } | undefined>();
      for (const { id, at } of moves) {
        seers.set(id, at && { ...at, radius: 3 + 2 * id });
        sight.set(id, seers.get(id));
        const run = sight.resolve();
        if (run) copy.set(sight.visible.subarray(run.start, run.end), run.start);
      }
      const rebuilt = new Uint8Array(SIZE * SIZE);
      for (const seer of seers.values()) {
        if (!seer) continue;
        forEachRowInSight(SIZE, seer, seer.radius, (first, last) =>
          rebuilt.fill(255, first, last + 1),
        );
      }
      expect(copy).toEqual(rebuilt);
    }),
  );
});
