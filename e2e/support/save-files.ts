import { writeSaveFile } from '../../src/db/save-file.ts';
import { OPENING } from '../../src/rules/setup.ts';
import { seconds } from '../../src/rules/time.ts';
import { Game } from '../../src/sim/game.ts';
import { FORMAT_VERSION } from '../../src/sim/snapshot/migrations.ts';
import { readGames } from '../../src/worker/import.ts';
import type { PickedFile } from './player.ts';

/** The opening map, left alone for a while. */
export function saveFile(name: string, secondsPlayed = 0): PickedFile {
  const game = Game.create(OPENING);
  while (game.tick < seconds(secondsPlayed)) game.step();
  const header = { version: FORMAT_VERSION, name, savedAt: '2027-01-05T12:00:00Z' };
  return { name: 'game.json', text: writeSaveFile({ ...header, worldJson: game.snapshot() }) };
}

export async function gameIn(file: PickedFile): Promise<Game> {
  const [{ game }] = await readGames(new Blob([file.text]));
  return game;
}
