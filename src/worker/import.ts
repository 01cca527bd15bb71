import { readSaveFiles } from '../db/save-file.ts';
import { Game } from '../sim/game.ts';

interface FoundGame {
  readonly name: string;
  readonly savedAt: number;
  readonly game: Game;
}

/** One at a time, so that a backup's games need not all fit in memory together. */
export async function* gamesIn(file: Blob): AsyncGenerator<FoundGame> {
  const saves = await readSaveFiles(file);
  for (const { name, savedAt, version, world } of saves) {
    let game: Game;
    try {
      game = Game.load(version, world);
    } catch (cause) {
      if (saves.length === 1 || !(cause instanceof Error)) throw cause;
      throw new Error(`“${name}” in this backup: ${cause.message}`, { cause });
    }
    yield { name, savedAt: Date.parse(savedAt), game };
  }
}

/** Every game in a save file or a backup. Throws an error that names the cause of a refusal. */
export async function readGames(file: Blob): Promise<{ name: string; game: Game }[]> {
  const games: FoundGame[] = [];
  for await (const found of gamesIn(file)) games.push(found);
  return games;
}
