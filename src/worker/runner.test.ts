import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { Game } from '../sim/game.ts';
import { openPage, valueOf } from './page.fixture.ts';

const DEPOT = { type: 'place', sites: [{ kind: 'depot', facing: 'down', x: 329, y: 317 }] };
/** Long enough for several beats, so that a silence means something. */
const BEATS_MS = 200;

afterEach(() => vi.restoreAllMocks());

test('a paused game answers an order with its effect, and refuses with a reason', async () => {
  const page = await openPage();
  await page.start();
  expect(await page.send(DEPOT)).toBeNull();
  expect(page.updates.at(-1)).toMatchObject({
    paused: true,
    world: { tick: 0, entities: [{ site: { kind: 'depot', planned: true } }] },
  });
  expect(await page.send(DEPOT)).toBe('planInWay');
  expect(await page.send({ type: 'nonsense' })).toBe('malformed');
});

test('an order given while paused is saved with no further word from the page', async () => {
  const page = await openPage();
  const id = await page.start();
  const snapshots = async () => valueOf(await page.host.history(id)).length;
  const before = await snapshots();
  await page.send(DEPOT);
  // Too soon for the running game's autosave to be the one that stores it.
  await expect.poll(snapshots, { timeout: 8000 }).toBe(before + 1);

  const later = await openPage(page.databaseName);
  valueOf(await later.host.load(id));
  await later.control({ type: 'subscribe' });
  await later.until(() => later.updates.length > 0);
  expect(later.updates[0].paused).toBe(true);
  expect(later.replica.entities).toEqual(page.replica.entities);
});

test('after the first update only changes are sent, and nothing while nothing changes', async () => {
  const page = await openPage();
  await page.start();
  expect(page.updates[0].world.chunks).not.toEqual([]);

  await page.control({
    type: 'watch',
    watch: { area: { x: 0, y: 0, width: 9, height: 9 }, open: null },
  });
  await page.control({ type: 'speed', speed: 1 });
  await sleep(BEATS_MS);
  expect(page.updates).toHaveLength(1);

  await page.step();
  expect(page.updates.at(-1).world).toMatchObject({ tick: 1, entities: [], chunks: [] });
});

test('a page that falls behind gets one update for all that it missed', async () => {
  const page = await openPage();
  await page.start();
  const taken = Promise.withResolvers();
  page.busy = taken.promise;
  await page.step();

  for (let step = 0; step < 30; step++) await page.control({ type: 'step' });
  await page.control({ type: 'command', sequence: 7, command: DEPOT });
  expect(page.updates).toHaveLength(2);

  taken.resolve();
  await page.until(() => page.updates.length > 2);
  expect(page.updates[2]).toMatchObject({ world: { tick: 31 }, answers: [{ sequence: 7 }] });
});

test('a hold saves and stills a running game, which then goes on at its speed', async () => {
  const page = await openPage();
  await page.start();
  await page.control({ type: 'speed', speed: 16 });
  await page.control({ type: 'pause', paused: false });
  await page.until(() => page.replica.tick > 40);

  await page.host.hold(true);
  await page.until(() => page.updates.at(-1).paused);
  const { tick } = page.replica;
  await page.until(() => page.status.saving.tick === tick);
  await sleep(BEATS_MS);
  expect(page.replica.tick).toBe(tick);

  await page.host.hold(false);
  await page.until(() => page.replica.tick > tick);
  expect(page.updates.at(-1)).toMatchObject({ paused: false, speed: 16 });
});

test('a control meant for the last game does not reach the next', async () => {
  const page = await openPage();
  await page.start();
  const { session } = page.opened;
  await page.start();
  await page.host.control(session, { type: 'command', sequence: 1, command: DEPOT });
  expect(await page.send(DEPOT)).toBeNull();
});

test('a game that throws is reported, and never saved again', async () => {
  const page = await openPage();
  const id = await page.start();
  await page.step(5);
  vi.spyOn(Game.prototype, 'step').mockImplementation(() => {
    throw new Error('a system failed');
  });
  await page.control({ type: 'step' });
  await page.until(() => page.crash);

  expect(page.crash).toBe('a system failed');
  expect((await page.host.save()).ok).toBe(false);
  expect(valueOf(await page.host.history(id))[0].tick).toBe(0);
});
