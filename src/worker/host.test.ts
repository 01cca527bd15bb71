import { expect, test } from 'vitest';
import { compress } from '../db/gzip.ts';
import { BUILDING_KINDS } from '../rules/content/buildings.ts';
import { EXPLORED } from '../rules/ground.ts';
import { FORMAT_VERSION } from '../sim/snapshot/migrations.ts';
import { hashOf, openPage, valueOf } from './page.fixture.ts';

/** A closed save whose last snapshots are at ticks 10 and 20. */
async function playedSave(page, name) {
  const id = await page.start(name);
  for (const ticks of [10, 10]) {
    await page.step(ticks);
    valueOf(await page.host.save());
  }
  await page.host.close();
  const [newest] = valueOf(await page.host.history(id));
  return { id, key: [id, newest.number] };
}

const dump = (page) =>
  page.database.transact('r', (tables) =>
    Promise.all(Object.values(tables).map((table) => table.toArray())),
  );

test('a new or imported game never overwrites another of the same name', async () => {
  const page = await openPage();
  const { id } = await playedSave(page, 'Base');
  await page.start('Base');
  valueOf(await page.host.importFile(await page.exported(id)));
  expect(await page.list()).toMatchObject([
    { name: 'Base (3)', tick: 20, played: false },
    { name: 'Base (2)', tick: 0, played: true },
    { name: 'Base', tick: 20, id },
  ]);
});

test('a copy and an import are the same game as their original', async () => {
  const page = await openPage();
  const { id } = await playedSave(page);
  const file = await page.exported(id);
  const [copy] = valueOf(await page.host.duplicate(id));
  const [imported] = valueOf(await page.host.importFile(file));
  expect(await hashOf(await page.exported(copy.id))).toBe(await hashOf(file));
  expect(await hashOf(await page.exported(imported.id))).toBe(await hashOf(file));
});

test('going back opens a new save and leaves the old one as it was', async () => {
  const page = await openPage();
  const { id, key } = await playedSave(page);
  valueOf(await page.host.goBack(id, key[1] - 1, 'Earlier'));
  expect(await page.list()).toMatchObject([
    { name: 'Earlier', tick: 10 },
    { id, tick: 20 },
  ]);
});

test('a snapshot that unpacks to an impossible world is passed over, and kept', async () => {
  const page = await openPage();
  const { id, key } = await playedSave(page);
  const gzip = await compress('{"tick":20}');
  await page.database.transact('rw', ({ worlds }) => worlds.update(key, { gzip }));

  valueOf(await page.host.load(id));
  expect(page.opened.recoveredTick).toBe(10);
  expect(valueOf(await page.host.history(id))[0]).toMatchObject({ tick: 20, unreadable: true });
});

test('a save from a newer version is refused and left untouched', async () => {
  const page = await openPage();
  const { id, key } = await playedSave(page);
  const version = FORMAT_VERSION + 1;
  await page.database.transact('rw', ({ snapshots }) => snapshots.update(key, { version }));
  const before = await dump(page);

  expect((await page.host.load(id)).reason).toMatch(/update the game/);
  expect(JSON.parse(await (await page.exported(id)).text())).toMatchObject({ version });
  expect(await dump(page)).toEqual(before);
});

test('Export all reads back whole, with a damaged save set apart in its own file', async () => {
  const page = await openPage();
  await playedSave(page, 'First');
  const broken = await playedSave(page, 'Broken');
  await page.database.transact('rw', ({ worlds }) => worlds.where({ save: broken.id }).delete());
  await page.start('Open');
  await page.step(7);

  const [backup, ...others] = valueOf(await page.host.exportAll()).files;
  expect(others.map(({ name }) => name)).toEqual(['Broken.hushworks.json']);
  const elsewhere = await openPage();
  valueOf(await elsewhere.host.importFile(backup));
  expect(await elsewhere.list()).toMatchObject([
    { name: 'Open', tick: 7 },
    { name: 'First', tick: 20 },
  ]);
});

test('a backup with one bad save names it, and adds nothing', async () => {
  const page = await openPage();
  await playedSave(page, 'Good');
  await playedSave(page, 'Bad');
  const backup = JSON.parse(await valueOf(await page.host.exportAll()).files[0].text());
  backup.saves[1].world = {};
  const before = await dump(page);

  const result = await page.host.importFile(new Blob([JSON.stringify(backup)]));
  expect(result.reason).toMatch(/“Bad” in this backup: .*damaged/);
  expect(await dump(page)).toEqual(before);
});

test('a thumbnail shows the ship, and nothing that fog hides', async () => {
  const page = await openPage();
  await page.start();
  const [{ thumbnail }] = await page.list();
  const ship = BUILDING_KINDS.indexOf('ship') + 1;
  expect(thumbnail.structures.filter((kind) => kind === ship)).toHaveLength(6 * 4);
  const seen = (ground) => ground.filter((tile) => tile !== 0).toSorted();
  expect(seen(thumbnail.ground)).toEqual(seen(page.replica.board.ground));
  expect(seen(thumbnail.ground).every((tile) => tile & EXPLORED)).toBe(true);
});
