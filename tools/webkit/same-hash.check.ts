import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'vite';
import { countsOf } from '../../src/sim/counts.ts';
import { Game } from '../../src/sim/game.ts';
import { play, SCRIPTS } from '../sim/play.ts';
import type { Script } from '../sim/player.ts';
import { type Recording, replay, type Replayed } from './replay.ts';

/** The scripted player uses trigonometry, on which engines differ, so only Node runs it. */
function record({ setup, ticks, player }: Script): { recording: Recording; game: Game } {
  const game = Game.create(setup(1));
  const recording: Recording = { setup: setup(1), ticks, commands: {} };
  const decide = player();
  play(game, ticks, (seen) => {
    const commands = decide(seen);
    recording.commands[game.tick] = structuredClone(commands);
    return commands;
  });
  return { recording, game };
}

async function replayInJsc(recording: Recording): Promise<Replayed> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'hushworks-jsc-'));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      outDir: folder.path,
      rolldownOptions: {
        input: join(import.meta.dirname, 'jsc-main.ts'),
        output: { entryFileNames: 'replay.js' },
      },
    },
  });
  const output = execFileSync('jsc', ['-m', join(folder.path, 'replay.js')], {
    input: JSON.stringify(recording),
    encoding: 'utf8',
    timeout: 600_000,
  });
  return JSON.parse(output);
}

await test('the crowded hour reaches the same hash in JavaScriptCore and Node', async (t) => {
  const { recording, game } = record(SCRIPTS['crowded-hour']);
  const inNode = replay(recording);
  assert.equal(inNode.hashes[game.tick], game.hash(), 'The recording is not the whole game.');

  const inJsc = await replayInJsc(recording);
  assert.deepEqual(inJsc.hashes, inNode.hashes);

  const { buildings, units } = countsOf(game.world);
  t.diagnostic(`${game.tick} ticks, ${buildings} buildings, ${units} units, hash ${game.hash()}`);
  t.diagnostic(`Node: ${inNode.msPerTick.toFixed(3)} ms a tick`);
  t.diagnostic(`JavaScriptCore: ${inJsc.msPerTick.toFixed(3)} ms a tick`);
});
