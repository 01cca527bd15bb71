import { Library } from './library.ts';
import { salvage } from './recover.ts';
import type { SaveRow } from './rows.ts';

// The page loads this, and only once the worker has failed. It reads, and never writes.

const library = new Library();

export async function listSaves(): Promise<SaveRow[]> {
  return (await library.list()).filter((save) => save.deletedAt === null);
}

export function exportSave(id: string): Promise<File> {
  return salvage(library, id);
}
