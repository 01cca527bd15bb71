import type { Library } from '../db/library.ts';
import { jsonFile, salvage, saveAsFile, snapshotAsFile } from '../db/recover.ts';
import { writeBackups } from '../db/save-file.ts';
import { FORMAT_VERSION } from '../sim/snapshot/migrations.ts';
import type { Exported } from './api.ts';
import type { Session } from './session.ts';
import { loadGame } from './stored-game.ts';

/** The open game comes from memory, so it can be exported while storage is failing. */
export async function exportSave(library: Library, id: string, open?: Session): Promise<Exported> {
  if (open?.status.id === id) {
    const { game, status } = open;
    const file = saveAsFile({
      version: FORMAT_VERSION,
      name: status.name,
      savedAt: new Date().toISOString(),
      worldJson: game.snapshot(),
    });
    return { files: [file], marks: [{ id, tick: game.tick }] };
  }
  const stored = await loadGame(library, id).catch(() => null);
  if (!stored) return { files: [await salvage(library, id)], marks: [] };
  const file = snapshotAsFile(stored.save.name, stored.snapshot, stored.worldJson);
  return { files: [file], marks: [{ id, tick: stored.game.tick }] };
}

export async function exportAll(library: Library, open?: Session): Promise<Exported> {
  const saves = (await library.list()).filter((save) => save.deletedAt === null);
  // Oldest first, so that importing them keeps their order.
  const ids = new Set(saves.map(({ id }) => id).toReversed());
  if (open) ids.add(open.status.id);

  const sound: Exported[] = [];
  // These go out on their own, since Import takes a backup whole or not at all.
  const unloadable: File[] = [];
  for (const id of ids) {
    const exported = await exportSave(library, id, open);
    if (exported.marks.length > 0) sound.push(exported);
    else unloadable.push(...exported.files);
  }

  const title = `Backup ${new Date().toISOString().slice(0, 10)}`;
  const backups = writeBackups(sound.flatMap(({ files }) => files)).map((backup, index, all) =>
    jsonFile(all.length > 1 ? `${title} part ${index + 1} of ${all.length}` : title, backup),
  );
  return { files: [...backups, ...unloadable], marks: sound.flatMap(({ marks }) => marks) };
}
