import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Database } from './database.ts';
import { Library, newId, pack } from './library.ts';
import { firstReadable, salvage } from './recover.ts';

const DAY = 24 * 60 * 60 * 1000;
const thumbnail = { ground: new Uint8Array(4), structures: new Uint8Array(4) };
let name, database, library;

beforeEach(() => {
  name = newId();
  database = new Database(name);
  library = new Library(database);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const packed = (tick, savedAt = 0) =>
  pack({ version: 1, worldJson: `{"tick":${tick}}`, tick, tier: 0, savedAt, thumbnail });

/** A tab with a save open. */
function tab(id, revision = 0) {
  const lease = { id, name: id, revision, writer: newId() };
  return async (tick, savedAt) => {
    const save = await library.write(lease, await packed(tick, savedAt), false);
    if (save) lease.revision = save.revision;
    return save;
  };
}

async function newestWorld(id) {
  const { history } = await library.read(id);
  return (await firstReadable(library, history, (_version, world) => world)).value;
}

const failWith = (error) => () => {
  throw new DOMException('', error);
};

test('snapshots and saves are ordered by counters, even when the clock runs backwards', async () => {
  const [a, b] = [tab('a'), tab('b')];
  await a(1, 5000);
  await b(1, 4000);
  await a(2, 3000);
  expect((await library.list()).map(({ id }) => id)).toEqual(['a', 'b']);
  expect(await newestWorld('a')).toEqual({ tick: 2 });
});

test('thinning drops worlds with their snapshots, but never one marked unreadable', async () => {
  const write = tab('a');
  for (let tick = 1; tick <= 6; tick++) await write(tick);
  await library.markOpened('a', (await library.read('a')).history[0]);
  for (let tick = 7; tick <= 100; tick++) await write(tick);

  const { history } = await library.read('a');
  expect(history.length).toBeLessThan(12);
  expect(history.filter(({ unreadable }) => unreadable)).toMatchObject([{ tick: 6 }]);
  expect(await database.transact('r', ({ worlds }) => worlds.count())).toBe(history.length);
});

test('a tab that is behind cannot write, nor can one whose save was taken or deleted', async () => {
  const first = tab('a');
  const second = tab('a', (await first(1)).revision);
  await second(2);
  expect(await first(3)).toBeNull();

  const third = tab('a', (await library.reclaim('a')).revision);
  expect(await second(4)).toBeNull();
  await library.remove('a');
  expect(await third(5)).toBeNull();
  expect(await newestWorld('a')).toEqual({ tick: 2 });
});

test('a write that landed unacknowledged is no conflict with its own writer', async () => {
  const lease = { id: 'a', name: 'a', revision: 0, writer: 'me' };
  await library.write(lease, await packed(1), false);
  expect(await library.write(lease, await packed(2), false)).toMatchObject({ tick: 2 });
});

test('the open game writes its save anew if the browser has evicted it', async () => {
  const write = tab('a');
  await write(1);
  await database.transact('rw', (tables) =>
    Promise.all(Object.values(tables).map((table) => table.clear())),
  );
  await write(2);
  expect(await newestWorld('a')).toEqual({ tick: 2 });
});

test('a write that fails half way changes nothing', async () => {
  const write = tab('a');
  await write(1);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(failWith('UnknownError'));
  await expect(write(2)).rejects.toThrow("couldn't be written");
  expect((await library.read('a')).history).toMatchObject([{ tick: 1 }]);
});

test('a lost connection is reopened, and the write tried again', async () => {
  const write = tab('a');
  await write(1);
  const open = vi.spyOn(indexedDB, 'open');
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementationOnce(failWith('UnknownError'));
  expect(await write(2)).toMatchObject({ tick: 2 });
  expect(open).toHaveBeenCalledOnce();
});

test('an opening that never answers is timed out and tried again', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const open = vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => ({}));
  const listing = library.list();
  await vi.waitUntil(() => open.mock.calls.length > 0);
  await vi.advanceTimersByTimeAsync(6000);
  expect(await listing).toEqual([]);
  expect(open).toHaveBeenCalledTimes(2);
});

test('a failed read is an error, and never an empty list', async () => {
  await tab('a')(1);
  vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(failWith('UnknownError'));
  await expect(library.list()).rejects.toThrow("couldn't be read");
});

test('a database that a newer version has used is read but never written', async () => {
  const write = tab('a');
  await write(1);
  const upgrade = indexedDB.open(name, 20);
  await new Promise((resolve) => (upgrade.onsuccess = resolve));
  await expect(write(2)).rejects.toThrow('update the game');
  await expect(library.remove('a')).rejects.toThrow('update the game');
  expect(await newestWorld('a')).toEqual({ tick: 1 });
});

test('a deleted save is kept for a week', async () => {
  await tab('a')(1);
  await library.remove('a');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 6 * DAY });
  expect(await library.purge()).toBe(0);
  vi.setSystemTime(Date.now() + 2 * DAY);
  expect(await library.purge()).toBe(1);
  expect(await database.transact('r', ({ worlds }) => worlds.count())).toBe(0);
});

test('deleted saves give up their room when storage is full, once Undo has passed', async () => {
  await tab('old')(1);
  await library.remove('old');
  const add = vi.spyOn(IDBObjectStore.prototype, 'add');
  add.mockImplementationOnce(failWith('QuotaExceededError'));
  await expect(tab('new')(1)).rejects.toThrow('Storage is full');

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 20_000 });
  add.mockImplementationOnce(failWith('QuotaExceededError'));
  await tab('new')(1);
  expect((await library.list()).map(({ id }) => id)).toEqual(['new']);
});

test('a save damaged in every field is still listed, salvaged and deleted', async () => {
  await tab('a')(1);
  await database.transact('rw', async ({ saves, worlds }) => {
    await saves.put({ id: 'a', name: 7, order: 'x', savedAt: NaN, thumbnail: 'x' });
    await worlds.put({ save: 'a', number: 1, gzip: new Uint8Array([1, 2]).buffer });
  });
  await tab('b')(1);
  expect((await library.list()).map((save) => save.name)).toEqual(['b', 'Damaged save']);
  const file = await salvage(library, 'a');
  expect(JSON.parse(await file.text()).world).toEqual({ damagedGzip: [1, 2] });
  expect((await library.remove('a')).deletedAt).not.toBeNull();
});
