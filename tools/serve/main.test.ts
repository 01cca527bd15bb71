import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { serve } from './server.ts';

function hushworks(...flags) {
  return spawnSync(process.execPath, ['tools/serve/main.ts', ...flags], {
    encoding: 'utf8',
    timeout: 30_000,
  });
}

function expectOneLine({ status, stdout, stderr }, words) {
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^hushworks: .*\n$/);
  expect(stderr).toContain(words);
}

test.each([
  [['--prot', '1'], "Unknown option '--prot'"],
  [['--port'], 'argument missing'],
  [['--port', '-1'], '--port'],
  [['--port', 'abc'], "not 'abc'"],
  [['--port', '65536'], 'from 0 to 65535'],
  [['--host='], '--host takes'],
  [['stray'], "'stray'"],
])('%j is refused in one line', (flags, words) => {
  expectOneLine(hushworks(...flags), words);
});

test('a taken port is named', async () => {
  const other = await serve({ root: 'public' });
  const { port } = new URL(other.url);
  const result = hushworks('--port', port);
  await other.close();
  expectOneLine(result, `Port ${port} is taken`);
});

test('--help lists the flags and serves nothing', () => {
  expect(hushworks('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('[--port N] [--host H]'),
  });
});
