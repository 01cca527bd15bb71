import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCases } from './cases.ts';
import { FAMILIES, generateCases } from './generate.ts';
import { errorOf, speedsOf } from './run.ts';

const text = readFileSync(new URL('cases.jsonl', import.meta.url), 'utf8');

function unfair(cases) {
  const speeds = [...speedsOf(cases)];
  expect(speeds.map((one) => one.length)).toEqual(cases.map(({ machines }) => machines.length));
  return cases.flatMap((one, at) =>
    errorOf(one, speeds[at]) <= one.tolerance ? [] : [{ name: one.name, speeds: speeds[at] }],
  );
}

test('every named case gets its fair speeds', () => {
  expect(readCases(text)).toHaveLength(19);
  expect(unfair(readCases(text))).toEqual([]);
});

test.each(FAMILIES)('a sample of factories with $name get theirs', (family) => {
  expect(unfair(generateCases(1, 4, family))).toEqual([]);
});

test('a file saved on Windows reads the same, and a bad line is named', () => {
  expect(readCases(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual(readCases(text));
  expect(() => readCases('\n{"ticks":5,"machines":[{"inputs":{}}]}')).toThrow(
    'Line 2: machines.0.craftTicks',
  );
  expect(() => readCases('{"ticks":')).toThrow('Line 1');
});
