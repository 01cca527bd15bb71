import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchCrowdedHour } from './crowded-hour.ts';
import { benchPaths } from './paths.ts';
import { benchFairShare } from './fair-share.ts';
import { benchMachines } from './machines.ts';
import { benchBattle } from './battle.ts';
import { benchSaves } from './saves.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    map: { type: 'string', multiple: true, default: [] },
    seed: { type: 'string', default: '2027' },
  },
});

const BENCHMARKS = new Map<string, () => void | Promise<void>>([
  ['crowded-hour', benchCrowdedHour],
  ['machines', benchMachines],
  ['battle', benchBattle],
  ['saves', benchSaves],
  ['fair-share', () => benchFairShare(Number(values.seed))],
  ['paths', () => benchPaths(values.map)],
]);

const unknown = positionals.find((name) => !BENCHMARKS.has(name));
if (unknown) {
  console.error(`No benchmark is called "${unknown}". Try ${[...BENCHMARKS.keys()].join(', ')}.`);
  process.exit(1);
}
console.log(`Node ${process.versions.node}, ${process.arch}, ${cpus().length} cores`);
for (const [name, run] of BENCHMARKS) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n${name}`);
  await run();
}
