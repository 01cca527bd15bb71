import { expect, test } from 'vitest';
import { readSaveFiles, writeBackups, writeSaveFile } from './save-file.ts';

const savedAt = '2027-01-05T12:00:00.000Z';
const fileOf = (name = 'Base', world = {}) =>
  writeSaveFile({ version: 1, name, savedAt, worldJson: JSON.stringify(world) });
const edited = (changes) => JSON.stringify({ ...JSON.parse(fileOf()), ...changes });
const read = (text) => readSaveFiles(new Blob([text]));

test('a file holds the five documented fields', () => {
  expect(JSON.parse(fileOf('a "b" \\', { tick: 3 }))).toEqual({
    format: 'hushworks-save',
    version: 1,
    name: 'a "b" \\',
    savedAt,
    world: { tick: 3 },
  });
});

test('brackets and quotes inside text are not counted as nesting', async () => {
  const name = `\\"${'[{'.repeat(38)}\\`;
  expect(await read(fileOf(name))).toMatchObject([{ name }]);
});

test.each([
  ['nothing', '', /empty/],
  ['a picture', '\x89PNG\r\n{[[[', /isn't a Hushworks save/],
  ["another program's JSON", '{"name":"x"}', /isn't a Hushworks save/],
  ['a list', '[1]', /isn't a Hushworks save/],
  ['broken JSON', '{"format":}', /isn't valid JSON/],
  ['no world', edited({ world: undefined }), /"world" is missing/],
  ['a name that is no text', edited({ name: 7 }), /"name" is not valid/],
  ['a version that is no number', edited({ version: '1' }), /"version" is not valid/],
  ['a date that is none', edited({ savedAt: 'soon' }), /"savedAt" is not valid/],
  ['a newer backup', '{"format":"hushworks-backup","version":2}', /update the game/],
  ['an empty backup', '{"format":"hushworks-backup","version":1,"saves":[]}', /"saves"/],
])('%s is refused with its cause', async (_what, text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test('a file cut at any byte is called cut short', async () => {
  const bytes = Buffer.from(fileOf('基地 "🚀"', { list: [1, { a: 'b' }] }));
  for (let length = 1; length < bytes.length; length++) {
    await expect(read(bytes.subarray(0, length))).rejects.toThrow(/cut short/);
  }
});

test.each([
  ['many saves', 250, 10, 3],
  ['large saves', 5, 3_000_000, 3],
  ['saves that each outgrow a backup', 2, 9_000_000, 2],
])('%s go out in several backups, which all read back', async (_what, count, size, files) => {
  const names = Array.from({ length: count }, (_, index) => `Save ${index}`);
  const backups = writeBackups(names.map((name) => new Blob([fileOf(name, ['x'.repeat(size)])])));
  expect(backups).toHaveLength(files);
  const saves = (await Promise.all(backups.map(readSaveFiles))).flat();
  expect(saves.map(({ name }) => name)).toEqual(names);
});
