import { Dexie, type Table, type Transaction } from 'dexie';
import type { SaveRow, SnapshotRow, WorldRow } from './rows.ts';

const SCHEMA_VERSION = 1;
/** Dexie multiplies a version by ten on its way to IndexedDB. */
const FIRST_NEWER_VERSION = (SCHEMA_VERSION + 1) * 10;
const PATIENCE_MS = 6000;

export interface Tables {
  readonly saves: Table<SaveRow, string>;
  readonly snapshots: Table<SnapshotRow, [string, number]>;
  readonly worlds: Table<WorldRow, [string, number]>;
}

/** Its message is in the player's words, and trying again would not help. */
export class StorageError extends Error {}
export class StorageFullError extends StorageError {}

function isFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return error.name === 'QuotaExceededError' || ('inner' in error && isFull(error.inner));
}

function connect(name: string): Dexie {
  const dexie = new Dexie(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
  dexie.version(SCHEMA_VERSION).stores({
    saves: 'id, order',
    snapshots: '[save+number], save',
    worlds: '[save+number], save',
  });
  return dexie;
}

/** Runs transactions on a connection that a phone may drop or freeze at any moment. */
export class Database {
  private readonly name: string;
  private dexie: Dexie;

  constructor(name = 'hushworks') {
    this.name = name;
    this.dexie = connect(name);
  }

  /** `work` may run twice, and may await nothing but the tables. */
  async transact<T>(mode: 'r' | 'rw', work: (tables: Tables) => Promise<T>): Promise<T> {
    const first = this.dexie;
    try {
      return await this.attempt(mode, work).catch((error: unknown) => {
        if (error instanceof StorageError || isFull(error)) throw error;
        // Calls that fail together share one new connection.
        if (this.dexie === first) this.dexie = connect(this.name);
        first.close();
        return this.attempt(mode, work);
      });
    } catch (cause) {
      if (cause instanceof StorageError) throw cause;
      if (isFull(cause)) throw new StorageFullError('Storage is full.', { cause });
      const verb = mode === 'r' ? 'read' : 'written';
      throw new StorageError(`The browser's storage couldn't be ${verb}.`, { cause });
    }
  }

  private async attempt<T>(mode: 'r' | 'rw', work: (tables: Tables) => Promise<T>): Promise<T> {
    const timeout = Promise.withResolvers<never>();
    let running: Transaction | undefined;
    const timer = setTimeout(() => {
      timeout.reject(new Error('The transaction timed out'));
      // Left alone, it would hold up the retry.
      running?.abort();
    }, PATIENCE_MS);

    const finished = this.dexie.transaction(mode, this.dexie.tables, async (transaction) => {
      running = transaction;
      // Dexie opens a newer database without complaint.
      if (mode === 'rw' && transaction.idbtrans.db.version >= FIRST_NEWER_VERSION) {
        throw new StorageError('A newer version has used these saves: update the game.');
      }
      return await work({
        saves: transaction.table('saves'),
        snapshots: transaction.table('snapshots'),
        worlds: transaction.table('worlds'),
      });
    });
    try {
      return await Promise.race([finished, timeout.promise]);
    } finally {
      clearTimeout(timer);
    }
  }
}
