import { spawnSync } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempDisposableSync(join(tmpdir(), 'hushworks-'));
afterAll(() => folder.remove());
const file = (name) => join(folder.path, name);

const sim = (...words) =>
  spawnSync(process.execPath, [join(import.meta.dirname, 'main.ts'), ...words], {
    encoding: 'utf8',
  });
const json = (...words) => JSON.parse(sim(...words, '--json').stdout);

test('the opening reports its milestones and counts', () => {
  expect(json('run', 'opening')).toMatchObject({
    tick: 7200,
    tickMs: { mean: expect.any(Number), p99: expect.any(Number), max: expect.any(Number) },
    milestones: { firstLoad: 1153, secondLoad: 2005, firstDepot: 2362 },
    counts: { buildings: 2, units: 3, unitsWithNoPath: 0, failedSearches: 0 },
  });
});

test('a saved run resumes to the hash of one that never stopped', () => {
  sim('run', 'opening', '--ticks', '2100', '--save', file('part.json'));
  const resumed = json('resume', file('part.json'), '--ticks', '900');
  expect([resumed.tick, resumed.hash]).toEqual([
    3000,
    json('run', 'opening', '--ticks', '3000').hash,
  ]);
});

test('the tidy player shuts nothing in where the naive one does', () => {
  const counts = (name) => json('run', name, '--ticks', '14000').counts;
  expect(counts('crowded-hour').unitsWithNoPath).toBeGreaterThan(0);
  const tidy = counts('crowded-hour-tidy');
  expect([tidy.unitsWithNoPath, tidy.depots > 20]).toEqual([0, true]);
});

test('a bad file or word gives one line and exit 1', () => {
  sim('run', 'opening', '--ticks', '0', '--save', file('whole.json'));
  writeFileSync(file('cut.json'), readFileSync(file('whole.json')).subarray(0, 5000));
  function refuses(cause, ...words) {
    const { status, stdout, stderr } = sim(...words);
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([
      1,
      '',
      [expect.stringContaining(cause)],
    ]);
  }
  refuses('cut short', 'resume', file('cut.json'));
  refuses('no such file', 'resume', file('none.json'));
  refuses('not a file', 'resume', folder.path);
  refuses('No run is called "marathon"', 'run', 'marathon');
  refuses('--ticks takes a whole number', 'run', 'opening', '--ticks', '1.5');
  refuses('--fast', 'run', 'opening', '--fast');
  refuses('--help');
});
