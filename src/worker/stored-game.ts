import { pack, type Library, type Packed } from '../db/library.ts';
import { firstReadable } from '../db/recover.ts';
import type { SaveRow, SnapshotRow } from '../db/rows.ts';
import { Game } from '../sim/game.ts';
import { FORMAT_VERSION } from '../sim/snapshot/migrations.ts';
import { thumbnailOf } from './thumbnail.ts';

export const GAME_OPTIONS = { checked: import.meta.env.MODE === 'development' };

export interface StoredGame {
  readonly save: SaveRow;
  readonly game: Game;
  readonly snapshot: SnapshotRow;
  readonly worldJson: string;
  /** The newest snapshot, if it had to be passed over. */
  readonly unreadable: SnapshotRow | undefined;
}

/** Reads the game at once, so it may play on while this compresses. */
export function packGame(game: Game, savedAt = Date.now()): Promise<Packed> {
  return pack({
    version: FORMAT_VERSION,
    worldJson: game.snapshot(),
    tick: game.tick,
    tier: game.tier,
    savedAt,
    thumbnail: thumbnailOf(game.board),
  });
}

/** Loads one snapshot by its number, or else the newest that is sound. */
export async function loadGame(library: Library, id: string, number?: number): Promise<StoredGame> {
  const { save, history } = await library.read(id);
  const wanted = history.filter((snapshot) => number === undefined || snapshot.number === number);
  if (number !== undefined && wanted.length === 0)
    throw new Error('That moment is no longer kept.');
  const [newest] = wanted;
  // Playing on from before a newer version's snapshot would bury the player's real progress.
  const candidates = newest && newest.version > FORMAT_VERSION ? [newest] : wanted;
  const { value, snapshot, worldJson } = await firstReadable(
    library,
    candidates,
    (version, world) => Game.load(version, world, GAME_OPTIONS),
  );
  const unreadable = snapshot === newest ? undefined : newest;
  return { save, game: value, snapshot, worldJson, unreadable };
}
