import { execFile } from 'node:child_process';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { writeSaveFile } from '../db/save-file.ts';
import { OPENING } from '../rules/setup.ts';
import { Game } from '../sim/game.ts';
import { FORMAT_VERSION } from '../sim/snapshot/migrations.ts';
import { readGames } from './import.ts';

const MEGABYTE = 1024 * 1024;

const game = Game.create(OPENING);
const [[ship]] = JSON.parse(game.snapshot()).components.home.map(({ id }) => id);
const refusals = [
  { type: 'order', home: ship, berths: [0], order: { type: 'gather', tile: 335 * 640 + 320 } },
  { type: 'order', home: ship, berths: [2], order: { type: 'explore' } },
  { type: 'place', sites: [{ kind: 'depot', facing: 'down', x: 329, y: 317 }] },
].map((command) => game.apply(command));
while (game.tick < 1800) game.step();

const fileOf = (worldJson) =>
  writeSaveFile({
    version: FORMAT_VERSION,
    name: '基地 🚀',
    savedAt: '2027-01-05T12:00:00Z',
    worldJson,
  });
const text = fileOf(game.snapshot());
const indented = JSON.stringify(JSON.parse(text), null, '\t');
const reversed = JSON.stringify(JSON.parse(text), (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value,
);

test.each([
  ['as written', new Blob([text])],
  ['with a byte-order mark', new Blob([`\uFEFF${text}`])],
  ['indented', new Blob([indented])],
  ['with CRLF', new Blob([`\r\n${indented.replaceAll('\n', '\r\n')}\r\n`])],
  ['with every key reordered', new Blob([reversed])],
  ['under any name and type', new File([text], 'photo.png', { type: 'image/png' })],
])('a save %s imports to the same hash', async (_how, file) => {
  expect(refusals).toEqual([null, null, null]);
  const [read] = await readGames(file);
  expect([read.name, read.game.hash()]).toEqual(['基地 🚀', game.hash()]);
});

const IMPORT_ONE = `
  import { openAsBlob } from 'node:fs';
  import { readGames } from '${import.meta.resolve('./import.ts')}';
  const file = await openAsBlob(process.argv[1]);
  const before = process.cpuUsage();
  const reason = await readGames(file).then(() => 'accepted', (error) => error.message);
  const { user, system } = process.cpuUsage(before);
  const peakMb = process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify({ reason, cpuMs: (user + system) / 1000, peakMb }));
`;

test.each([
  ['over 128 MB', () => fileOf(`"${'x'.repeat(128 * MEGABYTE)}"`), /too large/],
  [
    'of nested lists',
    () => fileOf('['.repeat(60 * MEGABYTE) + ']'.repeat(60 * MEGABYTE)),
    /nested/,
  ],
  ['of nested objects', () => '{"a":'.repeat(20 * MEGABYTE), /nested/],
  ['of 40 million objects', () => fileOf(`[${'{},'.repeat(40 * MEGABYTE)}0]`), /more things/],
  ['of 60 million numbers', () => fileOf(`[${'0,'.repeat(60 * MEGABYTE)}0]`), /more things/],
  ['with a vast map', () => text.replaceAll('"size":640', '"size":60000'), /size/],
])('a file %s is refused within 2 s and a 64 MB heap', async (_what, contents, cause) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'hushworks-'));
  const path = join(folder.path, 'file.json');
  await writeFile(path, contents());
  const flags = ['--max-old-space-size=64', '--input-type=module', '--eval', IMPORT_ONE, path];
  const outcome = JSON.parse((await promisify(execFile)(process.execPath, flags)).stdout);

  expect(outcome.reason).toMatch(cause);
  expect(outcome.cpuMs).toBeLessThan(2000);
  // Byte arrays lie outside the heap, and so outside its cap.
  expect(outcome.peakMb).toBeLessThan(256);
});
