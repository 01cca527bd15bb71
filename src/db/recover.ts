import { decompress } from './gzip.ts';
import type { Library } from './library.ts';
import { fileNameFor } from './names.ts';
import type { SnapshotRow } from './rows.ts';
import { writeSaveFile, type SaveContents } from './save-file.ts';

/** Turns a stored world into whatever the caller needs, and throws if it is no good. */
type Reader<T> = (version: number, world: unknown) => T;

interface Recovered<T> {
  readonly value: T;
  readonly snapshot: SnapshotRow;
  readonly worldJson: string;
}

async function unpack(gzip: ArrayBuffer): Promise<{ worldJson: string; world: unknown }> {
  try {
    const worldJson = await decompress(gzip);
    return { worldJson, world: JSON.parse(worldJson) };
  } catch (cause) {
    throw new Error("This save is damaged: its stored data can't be read.", { cause });
  }
}

/** The first of the snapshots that `read` accepts. If there is none, throws the first's fault. */
export async function firstReadable<T>(
  library: Library,
  snapshots: readonly SnapshotRow[],
  read: Reader<T>,
): Promise<Recovered<T>> {
  let fault: unknown;
  for (const snapshot of snapshots) {
    try {
      const { worldJson, world } = await unpack(await library.gzipOf(snapshot));
      return { value: read(snapshot.version, world), snapshot, worldJson };
    } catch (error) {
      fault ??= error;
    }
  }
  throw fault ?? new Error('This save is damaged: it has no snapshots.');
}

export function jsonFile(name: string, contents: BlobPart): File {
  return new File([contents], fileNameFor(name), { type: 'application/json' });
}

export function saveAsFile(contents: SaveContents): File {
  return jsonFile(contents.name, writeSaveFile(contents));
}

export function snapshotAsFile(name: string, snapshot: SnapshotRow, worldJson: string): File {
  const savedAt = new Date(snapshot.savedAt).toISOString();
  return saveAsFile({ name, version: snapshot.version, savedAt, worldJson });
}

/** A save's newest intact snapshot, with no game to check it, or failing that its raw bytes. */
export async function salvage(library: Library, id: string): Promise<File> {
  const { save, history } = await library.read(id);
  const intact = await firstReadable(library, history, () => null).catch(() => null);
  if (intact) return snapshotAsFile(save.name, intact.snapshot, intact.worldJson);

  const [newest] = history;
  const gzip = newest ? new Uint8Array(await library.gzipOf(newest)) : [];
  return saveAsFile({
    name: save.name,
    version: newest?.version ?? 1,
    savedAt: new Date(save.savedAt).toISOString(),
    worldJson: JSON.stringify({ damagedGzip: [...gzip] }),
  });
}
