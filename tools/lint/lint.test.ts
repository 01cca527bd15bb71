import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const IMPORT = 'no-restricted-imports';
const value = (code) => `export const value = ${code};`;
const importing = (from) => `import { thing } from '${from}'; ${value('thing')}`;
const importingType = (from) => `import type { Thing } from '${from}'; export type Own = Thing;`;
const ESCAPES = [
  ['export type Loose = any;', 'no-explicit-any'],
  [value('JSON.parse("1") as number'), 'consistent-type-assertions'],
  [value('[1].at(0)!'), 'no-non-null-assertion'],
];
const IMPURITIES = [
  ...[
    'document.title',
    'window',
    'self',
    'performance.now()',
    'setTimeout',
    'crypto',
    'process',
  ].map((code) => [value(code), 'no-undef']),
  ...['Date.now()', 'new Date()', 'globalThis.document'].map((code) => [
    value(code),
    'no-restricted-globals',
  ]),
  ...'random sin cos tan atan2 exp log log2 hypot pow cbrt'
    .split(' ')
    .map((name) => [value(`Math.${name}`), 'no-restricted-properties']),
  ['export const { sin } = Math;', 'no-restricted-properties'],
  [value('2 ** 0.5'), 'no-exponent'],
  ['export let value = 2; value **= 2;', 'no-exponent'],
  [importing('node:fs'), IMPORT],
  [importing('pixi.js'), IMPORT],
  [importing('@solidjs/web'), IMPORT],
];

const LAYERS = ['ui', 'render', 'audio', 'client', 'worker', 'sim', 'db', 'ecs', 'rules'];
const ARROWS = `ui>render ui>audio ui>client ui>rules render>client render>rules audio>client
  audio>rules client>rules worker>sim worker>db worker>ecs worker>rules sim>ecs sim>rules`.split(
  /\s+/,
);

/** A file, its code, and the one rule that it breaks, if any. */
const CASES = [
  ...['sim', 'ecs', 'rules'].flatMap((layer) =>
    IMPURITIES.map((one) => [`src/${layer}/*.ts`, ...one]),
  ),
  ...['sim', 'rules'].flatMap((layer) => ESCAPES.map((one) => [`src/${layer}/*.ts`, ...one])),
  ...ESCAPES.map(([code]) => ['src/ecs/*.ts', code]),
  ['src/sim/*.ts', value('[Math.sqrt(2), Math.imul(2, 3)] as const')],
  ['src/rules/*.ts', importing('valibot')],
  ['src/render/*.ts', value('Math.sin(performance.now()) ** 2')],

  ...LAYERS.flatMap((from) =>
    LAYERS.filter((to) => to !== from).map((to) => [
      `src/${from}/*.ts`,
      importing(`../${to}/thing.ts`),
      ARROWS.includes(`${from}>${to}`) ? undefined : IMPORT,
    ]),
  ),
  ['src/ui/game/*.tsx', importing('../../sim/world/thing.ts'), IMPORT],
  ['src/sim/world/*.ts', importing('../../rules/content/thing.ts')],
  ['src/ui/*.ts', value(`import('../sim/thing.ts')`), IMPORT],
  ['src/ui/*.ts', `export * from '../sim/thing.ts';`, IMPORT],
  ['src/ui/*.ts', importing('../../tools/thing.ts'), IMPORT],
  ['src/ui/*.ts', importing('node:fs/promises'), IMPORT],
  ['src/client/*.ts', importingType('../worker/api.ts')],
  ['src/client/*.ts', importingType('../sim/thing.ts'), IMPORT],
  ['src/sim/*.ts', importingType('../worker/api.ts'), IMPORT],
  [
    'src/client/*.ts',
    `import { type Thing } from '../worker/api.ts'; export type Own = Thing;`,
    'no-import-type-side-effects',
  ],
  ['src/rules/*.test.ts', importing('../sim/thing.ts')],
  ['tools/*.ts', importing('../src/sim/thing.ts')],

  [
    'src/sim/*.test.ts',
    `import * as fc from 'fast-check'; fc.assert(fc.property(fc.nat(), () => false));`,
    'no-floating-promises',
  ],
  ['e2e/*.ts', 'Promise.resolve();', 'no-floating-promises'],
  [
    'src/db/*.ts',
    `export function act(on: 'a' | 'b'): void { switch (on) { case 'a': } }`,
    'switch-exhaustiveness-check',
  ],
  ['tools/*.ts', 'export function one() { return 1; }', 'explicit-function-return-type'],
  ['src/sim/*.test.ts', 'export function one() { return 1; }'],
  [
    'src/ui/*.tsx',
    'export const Name = ({ name }: { name: string }): unknown => <b>{name}</b>;',
    'no-destructure',
  ],
].map(([pattern, code, rule], index) => ({
  file: pattern.replace('*', `case${index}`),
  code,
  rule,
}));

let diagnostics;

// The real settings, on a scratch project that holds every case.
beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), 'hushworks-lint-'));
  for (const file of [
    'oxlint.config.ts',
    'package.json',
    'tsconfig.json',
    'tools/lint/plugin.ts',
  ]) {
    cpSync(file, join(project, file));
  }
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  for (const { file, code } of CASES) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), code);
  }
  const command = ['node_modules/oxlint/bin/oxlint', '--format=json', 'src', 'tools', 'e2e'];
  const { stdout } = spawnSync(process.execPath, command, { cwd: project, encoding: 'utf8' });
  rmSync(project, { recursive: true });
  diagnostics = JSON.parse(stdout).diagnostics;
}, 120_000);

test.each(CASES)('$file with $code breaks $rule', ({ file, rule }) => {
  const broken = diagnostics
    .filter(({ filename }) => filename === file)
    .map(({ code }) => /\((.*)\)/.exec(code)[1]);
  expect(broken).toEqual(rule ? [rule] : []);
});
