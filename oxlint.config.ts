import solid from 'eslint-plugin-solid/configs/v2';
import { defineConfig, type OxlintOverride } from 'oxlint';

/** The folders of `src` that each one may import from. */
const IMPORTS: Readonly<Record<string, readonly string[]>> = {
  ui: ['render', 'audio', 'client', 'rules'],
  render: ['client', 'rules'],
  audio: ['client', 'rules'],
  client: ['rules'],
  worker: ['sim', 'db', 'ecs', 'rules'],
  sim: ['ecs', 'rules'],
  db: [],
  ecs: [],
  rules: [],
};
const PAGE = ['ui', 'render', 'audio', 'client'];
const PURE = ['sim', 'ecs', 'rules'];
const PURE_PACKAGES = ['valibot', 'flatqueue'];
const TESTS = ['**/*.test.ts', '**/*.fixture.ts', 'e2e/**'];

/** JavaScript lets each engine round these its own way. */
const INEXACT_MATHS = (
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh ' +
  'exp expm1 log log1p log2 log10 pow cbrt hypot'
).split(' ');

function importsOf([layer, allowed]: [string, readonly string[]]): OxlintOverride {
  const barred = [...Object.keys(IMPORTS), 'tools', 'e2e'].filter(
    (other) => other !== layer && !allowed.includes(other),
  );
  const patterns = barred.map((other) => ({
    regex: `^(\\./)?(\\.\\./)+(src/)?${other}/`,
    allowTypeImports: other === 'worker' && PAGE.includes(layer),
    message: `Imports run one way, and ${layer} may not depend on ${other}.`,
  }));
  const packages = PURE.includes(layer)
    ? { group: ['**', '!./**', '!../**', ...PURE_PACKAGES.map((name) => `!${name}`)] }
    : { group: ['node:*', 'node:*/**'] };
  return {
    files: [`src/${layer}/**`],
    excludeFiles: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, packages] }] },
  };
}

export default defineConfig({
  options: { typeAware: true, denyWarnings: true, reportUnusedDisableDirectives: 'error' },
  plugins: ['typescript', 'unicorn', 'oxc'],
  jsPlugins: ['eslint-plugin-solid', './tools/lint/plugin.ts'],
  settings: solid.settings,
  categories: { correctness: 'error' },
  rules: {
    eqeqeq: 'error',
    'max-lines': ['error', 400],
    'typescript/no-floating-promises': 'error',
    'typescript/switch-exhaustiveness-check': [
      'error',
      { considerDefaultExhaustiveForUnions: true },
    ],
    // `import { type A }` still loads the module, which would carry the sim onto the page.
    'typescript/no-import-type-side-effects': 'error',
  },
  overrides: [
    {
      files: ['**'],
      excludeFiles: TESTS,
      rules: {
        'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
        'typescript/no-misused-promises': ['error', { checksVoidReturn: false }],
      },
    },
    { files: ['src/ui/**'], rules: solid.rules },
    ...Object.entries(IMPORTS).map(importsOf),
    {
      files: PURE.map((layer) => `src/${layer}/**`),
      excludeFiles: TESTS,
      rules: {
        // No environment is declared, so this bans every global that is not JavaScript's own.
        'no-undef': ['error', { typeof: true }],
        'no-restricted-globals': ['error', 'Date', 'Temporal', 'Intl', 'WeakRef', 'globalThis'],
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random', message: 'Use a seeded generator.' },
          ...INEXACT_MATHS.map((property) => ({
            object: 'Math',
            property,
            message: 'Engines disagree on its last bits.',
          })),
        ],
        'hushworks/no-exponent': 'error',
      },
    },
    {
      files: ['src/sim/**', 'src/rules/**'],
      excludeFiles: TESTS,
      rules: {
        'typescript/no-explicit-any': 'error',
        'typescript/no-non-null-assertion': 'error',
        'typescript/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      },
    },
  ],
});
