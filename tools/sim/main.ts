import { openAsBlob } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { writeSaveFile } from '../../src/db/save-file.ts';
import { Game } from '../../src/sim/game.ts';
import { FORMAT_VERSION } from '../../src/sim/snapshot/migrations.ts';
import { readGames } from '../../src/worker/import.ts';
import { readCases } from '../share/cases.ts';
import { speedsOf } from '../share/run.ts';
import { play, type Report, report, SCRIPTS } from './play.ts';

const USAGE = `Usage:
  sim run NAME [--seed N] [--ticks N] [--save FILE] [--json]
  sim resume FILE [--ticks N] [--save FILE] [--json]
  sim share FILE
NAME is one of: ${Object.keys(SCRIPTS).join(', ')}. There are 20 ticks to a second.`;

const MOST_TICKS = 100_000_000;
const LARGEST_SEED = 0xffff_ffff;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: 'string' },
      ticks: { type: 'string' },
      save: { type: 'string' },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const [verb, subject, ...extra] = positionals;
  const ticks = wholeNumber('--ticks', values.ticks, MOST_TICKS);
  const seed = wholeNumber('--seed', values.seed, LARGEST_SEED);
  if (verb === 'share' && subject !== undefined && extra.length === 0) {
    for (const speeds of speedsOf(readCases(await readFile(subject, 'utf8')))) {
      console.log(JSON.stringify(speeds.map((speed) => Number(speed.toFixed(2)))));
    }
    return;
  }
  if ((verb !== 'run' && verb !== 'resume') || subject === undefined || extra.length > 0) {
    throw new Error('Say "run NAME", "resume FILE" or "share FILE". See --help.');
  }
  if (verb === 'resume' && seed !== undefined) throw new Error('A save has its own seed.');

  const { name, game, times } =
    verb === 'run' ? run(subject, seed ?? 1, ticks) : await resume(subject, ticks ?? 0);
  if (values.save !== undefined) {
    const savedAt = new Date().toISOString();
    const worldJson = game.snapshot();
    await writeFile(
      values.save,
      writeSaveFile({ version: FORMAT_VERSION, name, savedAt, worldJson }),
    );
  }
  const result = report(game, times);
  console.log(values.json ? JSON.stringify(result) : describe(result));
}

interface Played {
  readonly name: string;
  readonly game: Game;
  readonly times: Float64Array;
}

function run(name: string, seed: number, ticks: number | undefined): Played {
  const script = new Map(Object.entries(SCRIPTS)).get(name);
  if (!script)
    throw new Error(`No run is called "${name}". Try ${Object.keys(SCRIPTS).join(', ')}.`);
  const game = Game.create(script.setup(seed));
  return { name, game, times: play(game, ticks ?? script.ticks, script.player()) };
}

async function resume(path: string, ticks: number): Promise<Played> {
  // Opening a blob does not say why it failed, and this does.
  if (!(await stat(path)).isFile()) throw new Error(`"${path}" is not a file.`);
  const [first, ...others] = await readGames(await openAsBlob(path));
  if (!first || others.length > 0) {
    throw new Error('This is a backup of several games. Export the one to resume on its own.');
  }
  return { ...first, times: play(first.game, ticks) };
}

function wholeNumber(flag: string, text: string | undefined, most: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new Error(`${flag} takes a whole number from 0 to ${most}, not "${text}".`);
}

function describe({ tick, hash, tickMs, milestones, counts }: Report): string {
  const list = (figures: object): string =>
    Object.entries(figures)
      .map(([name, value]) => `${name} ${value}`)
      .join(', ') || 'none';
  return [
    `tick        ${tick}`,
    `hash        ${hash}`,
    `ms a tick   ${list(tickMs)}`,
    `milestones  ${list(milestones)}`,
    `counts      ${list(counts)}`,
  ].join('\n');
}

try {
  await main();
} catch (error) {
  console.error(
    `sim: ${(error instanceof Error ? error.message : String(error)).replaceAll(/\s+/g, ' ')}`,
  );
  process.exitCode = 1;
}
