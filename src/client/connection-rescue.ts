import type { SaveRow } from './connection.ts';

interface Rescue {
  listSaves(): Promise<SaveRow[]>;
  exportSave(id: string): Promise<File>;
}

/** The page's one way to the database: saves must get out even when no worker will start. */
export function loadRescue(): Promise<Rescue> {
  // oxlint-disable-next-line no-restricted-imports
  return import('../db/rescue.ts');
}
