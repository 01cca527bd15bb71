import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileNameFor, tidyName, unusedName } from './names.ts';

test.each(['<img src=x onerror=alert(1)>', '../a/b', '基地 🚀'])('%s is kept as a name', (name) => {
  expect(tidyName(name)).toBe(name);
});

test('a name is one short line, cut between letters, and never empty', () => {
  expect(tidyName(' a\r\nb ')).toBe('a b');
  expect(tidyName(' \n')).toBe('Unnamed game');
  expect(tidyName(`a${'🚀'.repeat(500)}`)).toBe(`a${'🚀'.repeat(79)}`);
});

test('a taken name is numbered, within the length that Import keeps', () => {
  expect(unusedName('Base', new Set(['Base', 'Base (2)']))).toBe('Base (3)');
  const longest = tidyName('x'.repeat(200));
  const numbered = unusedName(longest, new Set([longest]));
  expect(tidyName(numbered)).toBe(`${'x'.repeat(76)} (2)`);
});

test.each([
  ['../a/b', 'a-b'],
  ['<img src=x onerror=alert(1)>', 'img src=x onerror=alert(1)'],
  ['基地 🚀', '基地 🚀'],
  ['..', 'save'],
  ['nul', 'nul-save'],
  ['a\u202Egpj', 'a-gpj'],
])('%s becomes a safe file name', (name, stem) => {
  expect(fileNameFor(name)).toBe(`${stem}.hushworks.json`);
});

test('any name makes a file name that file systems accept', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 200, size: 'max' }), (name) => {
      const file = fileNameFor(name);
      expect(file).toMatch(/^[^./\\:*?"<>|][^/\\:*?"<>|]*\.hushworks\.json$/);
      expect(Buffer.byteLength(file)).toBeLessThanOrEqual(255);
    }),
  );
});
