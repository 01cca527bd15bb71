import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Command } from '../rules/commands.ts';
import { FACINGS } from '../rules/site.ts';
import { Replica } from './replica.ts';
import { selectionOf } from './selection.ts';
import { depotAt, sitDown, tile } from './table.fixture.ts';

test('a plan shows at once, outlasts other updates, and stays selected under its real id', () => {
  const { game, world, deliver } = sitDown();
  game.send({ type: 'place', sites: [depotAt(4, 4)] });
  const expected = world.siteOn(tile(5, 5))!;
  expect(expected.site.planned).toBe(true);
  game.select(selectionOf(world, expected));

  deliver({ commands: 0, ticks: 3 });
  expect(world.siteOn(tile(5, 5))?.id).toBeLessThan(0);
  deliver();
  const real = world.siteOn(tile(5, 5))!;
  expect(real.id).toBeGreaterThan(0);
  expect([...world.directory.jobs.keys()]).toEqual([real.id]);
  expect(game.selection).toMatchObject({ id: real.id });
});

test('a refused plan is undone with its reason, and harms nothing that took its place', () => {
  const { sim, game, world, notices, deliver } = sitDown();
  game.send({ type: 'place', sites: [depotAt(4, 4)] });
  sim.apply({ type: 'place', sites: [depotAt(6, 4)] });
  deliver({ commands: 0 });
  deliver();
  expect(notices).toEqual(["There's a plan in the way"]);
  expect(world.siteOn(tile(4, 4))).toBeUndefined();
  expect(world.siteOn(tile(6, 4))?.site).toMatchObject(depotAt(6, 4));
});

test('a switch flipped twice does not flicker while its answers come in', () => {
  const { game, world, ship, deliver } = sitDown();
  game.send({ type: 'switch', building: ship, on: false });
  expect(world.ship?.off).toBeDefined();
  game.send({ type: 'switch', building: ship, on: true });
  deliver({ commands: 1 });
  expect(world.ship?.off).toBeUndefined();
});

test('stock changes only when the sim says so', () => {
  const { game, world, ship, deliver } = sitDown();
  game.send({
    type: 'order',
    home: ship,
    berths: [0],
    order: { type: 'gather', tile: tile(0, 15) },
  });
  deliver({ ticks: 900 });
  const totals = () => world.baseOf(world.ship!)?.stock.totals;
  game.send({ type: 'discard', from: ship, item: 'basalite', count: 20 });
  expect(totals()).toEqual({ basalite: 50 });
  deliver();
  expect(totals()).toEqual({ basalite: 30 });
});

test('a pause shows at once, and an update from before it does not undo it', () => {
  const { game, deliver } = sitDown();
  game.setPaused(true);
  deliver({ ticks: 1 });
  expect(game.paused).toBe(true);
});

const near = fc.integer({ min: -3, max: 6 });
const move = fc.record({
  type: fc.constantFrom('place', 'place', 'cancel', 'turn', 'buildNext', 'switch', 'deliver'),
  x: near,
  y: near,
  facing: fc.constantFrom(...FACINGS),
});

test('once all is answered, the page holds exactly what the sim does', async () => {
  await fc.assert(
    fc.property(fc.array(move, { minLength: 20, maxLength: 40 }), (moves) => {
      const { sim, game, world, ship, deliver } = sitDown();
      for (const { type, x, y, facing } of moves) {
        const site = world.siteOn(tile(x, y))?.id ?? ship;
        const commands: Record<string, Command> = {
          place: { type: 'place', sites: [depotAt(x, y, facing)] },
          cancel: { type: 'cancel', sites: [site] },
          turn: { type: 'turn', site, facing },
          buildNext: { type: 'buildNext', site },
          switch: { type: 'switch', building: site, on: x > 0 },
        };
        const command = commands[type];
        if (command) game.send(command);
        else deliver({ commands: Math.abs(x), ticks: 1 });
      }
      deliver();

      const truth = new Replica(world.board.size);
      truth.apply(sim.view().update());
      expect(world.entities).toEqual(truth.entities);
      const around = ({ board }: Replica) =>
        Array.from({ length: 24 * 24 }, (_, index) => {
          const at = tile((index % 24) - 10, Math.floor(index / 24) - 10);
          return [board.structureIdAt(at), board.entrancesAt(at)];
        });
      expect(around(world)).toEqual(around(truth));
    }),
    { numRuns: 60 },
  );
});
