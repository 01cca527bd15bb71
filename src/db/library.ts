import * as v from 'valibot';
import { Database, StorageError, StorageFullError, type Tables } from './database.ts';
import { compress } from './gzip.ts';
import { tidyName, unusedName } from './names.ts';
import { saveRow, snapshotRow, type SaveRow, type SnapshotRow, type Thumbnail } from './rows.ts';
import { thin } from './trail.ts';

const DELETED_KEPT_MS = 7 * 24 * 60 * 60 * 1000;
/** Not even full storage takes a deleted save while its Undo is on offer. */
const UNDO_MS = 15_000;

/** A game at one moment, ready to store. */
export interface Capture {
  readonly version: number;
  readonly worldJson: string;
  readonly tick: number;
  readonly tier: number;
  readonly savedAt: number;
  readonly thumbnail: Thumbnail;
}

/** A tab's hold on a save. It is good while nobody else has written. */
export interface Lease {
  readonly id: string;
  /** For a save that has no row yet. */
  readonly name: string;
  readonly revision: number;
  readonly writer: string;
}

export interface Packed extends Omit<Capture, 'worldJson'> {
  readonly gzip: ArrayBuffer;
}

/** Comes before the transaction, which must be short. */
export async function pack({ worldJson, ...facts }: Capture): Promise<Packed> {
  return { ...facts, gzip: await compress(worldJson) };
}

/** `randomUUID` is missing over plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

async function findSave({ saves }: Tables, id: string): Promise<SaveRow | undefined> {
  const row = await saves.get(id);
  return row && v.parse(saveRow, row);
}

async function getSave(tables: Tables, id: string): Promise<SaveRow> {
  const save = await findSave(tables, id);
  if (!save) throw new StorageError('That save is no longer there.');
  return save;
}

async function allSaves({ saves }: Tables): Promise<SaveRow[]> {
  const rows = await saves.toArray();
  return rows.filter((row) => v.is(saveRow, row)).map((row) => v.parse(saveRow, row));
}

async function snapshotsOf({ snapshots }: Tables, save: string): Promise<SnapshotRow[]> {
  const rows = await snapshots.where({ save }).toArray();
  return rows.filter((row) => v.is(snapshotRow, row)).map((row) => v.parse(snapshotRow, row));
}

async function nextOrder({ saves }: Tables): Promise<number> {
  const last = await saves.where('order').below(Number.MAX_SAFE_INTEGER).last();
  return v.parse(saveRow.entries.order, last?.order) + 1;
}

async function blankSave(tables: Tables, id: string, name: string): Promise<SaveRow> {
  const live = (await allSaves(tables)).filter((save) => save.deletedAt === null);
  const taken = new Set(live.map((save) => save.name));
  return v.parse(saveRow, { id, name: unusedName(tidyName(name), taken) });
}

async function append(tables: Tables, save: SaveRow, packed: Packed): Promise<SaveRow> {
  const { gzip, version, ...facts } = packed;
  const history = await snapshotsOf(tables, save.id);
  const key = { save: save.id, number: (history.at(-1)?.number ?? 0) + 1 };
  const { tick, savedAt } = facts;
  await tables.worlds.add({ ...key, gzip });
  await tables.snapshots.add({ ...key, version, tick, savedAt, unreadable: false });

  const trail = history.filter((old) => !old.unreadable).map((old) => old.number);
  const dropped = thin([...trail, key.number]).map((number): [string, number] => [save.id, number]);
  await tables.worlds.bulkDelete(dropped);
  await tables.snapshots.bulkDelete(dropped);

  const written = {
    ...save,
    ...facts,
    revision: save.revision + 1,
    order: await nextOrder(tables),
  };
  await tables.saves.put(written);
  return written;
}

async function eraseAll({ saves, snapshots, worlds }: Tables, ids: string[]): Promise<void> {
  await worlds.where('save').anyOf(ids).delete();
  await snapshots.where('save').anyOf(ids).delete();
  await saves.bulkDelete(ids);
}

/** Every save on this device. Each change is one transaction, so it lands whole or not at all. */
export class Library {
  private readonly database: Database;

  constructor(database = new Database()) {
    this.database = database;
  }

  /** Latest first, the deleted ones included. */
  async list(): Promise<SaveRow[]> {
    const saves = await this.database.transact('r', allSaves);
    return saves.toSorted((a, b) => b.order - a.order);
  }

  /** A save with its snapshots, newest first. */
  read(id: string): Promise<{ save: SaveRow; history: SnapshotRow[] }> {
    return this.database.transact('r', async (tables) => ({
      save: await getSave(tables, id),
      history: (await snapshotsOf(tables, id)).toReversed(),
    }));
  }

  /** Empty when the world has gone missing. */
  async gzipOf({ save, number }: SnapshotRow): Promise<ArrayBuffer> {
    const world = await this.database.transact('r', ({ worlds }) => worlds.get([save, number]));
    return world?.gzip ?? new ArrayBuffer(0);
  }

  /** Adds all of them as new saves, or none. */
  add(
    games: readonly { name: string; packed: Packed; exportedTick: number }[],
  ): Promise<SaveRow[]> {
    const named = games.map((game) => ({ ...game, id: newId() }));
    return this.grow(async (tables) => {
      const added: SaveRow[] = [];
      for (const { id, name, packed, exportedTick } of named) {
        const save = (await findSave(tables, id)) ?? (await blankSave(tables, id, name));
        added.push(await append(tables, { ...save, exportedTick }, packed));
      }
      return added;
    });
  }

  /** Stores the open game's next snapshot. Null when another tab has the save now. */
  write(lease: Lease, packed: Packed, paused: boolean): Promise<SaveRow | null> {
    return this.grow(async (tables) => {
      const found = await findSave(tables, lease.id);
      if (found && !holds(lease, found)) return null;
      // The game in memory may be all that is left of a save that the browser has evicted.
      const save = found ?? (await blankSave(tables, lease.id, lease.name));
      return append(tables, { ...save, paused, played: true, writer: lease.writer }, packed);
    });
  }

  async isHeld(lease: Lease): Promise<boolean> {
    const save = await this.database.transact('r', (tables) => findSave(tables, lease.id));
    return !save || holds(lease, save);
  }

  /** Makes it the save that a launch goes back into. */
  markOpened(id: string, unreadable: SnapshotRow | undefined): Promise<void> {
    return this.database.transact('rw', async (tables) => {
      await tables.saves.update(id, { played: true, order: await nextOrder(tables) });
      if (unreadable) await tables.snapshots.update([id, unreadable.number], { unreadable: true });
    });
  }

  markExported(id: string, tick: number): Promise<SaveRow> {
    return this.edit(id, () => ({ exportedTick: tick }));
  }

  rename(id: string, name: string): Promise<SaveRow> {
    return this.edit(id, () => ({ name: tidyName(name) }));
  }

  /** Ends every lease on it, and brings it back if it was deleted. */
  reclaim(id: string): Promise<SaveRow> {
    return this.edit(id, (save) => ({ ...withoutLeases(save), deletedAt: null }));
  }

  /** It can be reclaimed for a week, unless its room is needed. */
  remove(id: string): Promise<SaveRow> {
    return this.edit(id, (save) => ({ ...withoutLeases(save), deletedAt: Date.now() }));
  }

  erase(id: string): Promise<void> {
    return this.database.transact('rw', (tables) => eraseAll(tables, [id]));
  }

  /** Erases the saves that were deleted longer ago than this, and says how many there were. */
  purge(age = DELETED_KEPT_MS): Promise<number> {
    const before = Date.now() - age;
    return this.database.transact('rw', async (tables) => {
      const saves = await allSaves(tables);
      const ids = saves.filter((save) => (save.deletedAt ?? Infinity) < before).map(({ id }) => id);
      await eraseAll(tables, ids);
      return ids.length;
    });
  }

  private edit(id: string, changes: (save: SaveRow) => Partial<SaveRow>): Promise<SaveRow> {
    return this.database.transact('rw', async (tables) => {
      const save = await getSave(tables, id);
      const edited = { ...save, ...changes(save) };
      await tables.saves.put(edited);
      return edited;
    });
  }

  /** A write that needs room, which deleted saves give up. */
  private async grow<T>(work: (tables: Tables) => Promise<T>): Promise<T> {
    try {
      return await this.database.transact('rw', work);
    } catch (error) {
      if (!(error instanceof StorageFullError) || (await this.purge(UNDO_MS)) === 0) throw error;
      return this.database.transact('rw', work);
    }
  }
}

function holds(lease: Lease, save: SaveRow): boolean {
  return save.revision === lease.revision || save.writer === lease.writer;
}

function withoutLeases(save: SaveRow): Partial<SaveRow> {
  return { revision: save.revision + 1, writer: null };
}
