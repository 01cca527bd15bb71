import type { SaveRow, SnapshotRow, Thumbnail } from '../db/rows.ts';
import type { Command } from '../rules/commands.ts';
import type { Speed, Update } from '../rules/play.ts';
import type { Setup } from '../rules/setup.ts';
import type { Watch } from '../rules/view.ts';

// All that the page knows of the worker. Only types live here.

export type { SaveRow, SnapshotRow, Thumbnail };

/** Comlink drops an error's fields, so an expected failure travels as a value. */
export type Result<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly reason: string };

export type Control =
  | { readonly type: 'subscribe' }
  | { readonly type: 'command'; readonly sequence: number; readonly command: Command }
  | { readonly type: 'pause'; readonly paused: boolean }
  | { readonly type: 'step' }
  | { readonly type: 'speed'; readonly speed: Speed }
  | { readonly type: 'watch'; readonly watch: Watch };

export type Saving =
  | { readonly state: 'pending' }
  | { readonly state: 'saved'; readonly tick: number; readonly exportedTick: number }
  | { readonly state: 'failed'; readonly reason: string }
  /** Another tab has the save. The game holds still until the player chooses what to do. */
  | { readonly state: 'stale' };

export interface SaveStatus {
  readonly id: string;
  readonly name: string;
  readonly saving: Saving;
}

export interface Opened {
  /** Names this opening in each control, so that a late one cannot reach the next game. */
  readonly session: number;
  readonly setup: Setup;
  /** The moment that was loaded, when a newer snapshot could not be read. */
  readonly recoveredTick: number | null;
}

/** These arrive in order, so an update or a status belongs to the last game that was opened. */
export type Notice =
  | { readonly type: 'opened'; readonly opened: Opened; readonly status: SaveStatus }
  | { readonly type: 'update'; readonly update: Update }
  | { readonly type: 'status'; readonly status: SaveStatus }
  | { readonly type: 'closed' }
  | { readonly type: 'crashed'; readonly reason: string };

export interface Exported {
  readonly files: File[];
  /** The moment of each save that the files hold. */
  readonly marks: readonly { readonly id: string; readonly tick: number }[];
}

export interface HostApi {
  /** Registers the one callback. No update follows another until the callback has settled. */
  connect(listener: (notice: Notice) => void | Promise<void>): void;
  ping(): void;
  control(session: number, control: Control): void;
  /** Saves the game and keeps it still, whatever the player's own pause says. */
  hold(held: boolean): void;
  /** Fails unless all of the open game is now in storage. */
  save(): Promise<Result<void>>;

  // Each of these replaces the open game. Call `save` first, to learn whether that loses anything.
  create(name: string, setup: Setup): Promise<Result<void>>;
  load(id: string): Promise<Result<void>>;
  /** Opens an older snapshot as a new save. */
  goBack(id: string, snapshot: number, name: string): Promise<Result<void>>;
  /** Carries on from the other tab's last snapshot, and stops that tab from writing. */
  takeOver(): Promise<Result<void>>;
  /** Carries on with the game in memory, as a new save. */
  keepCopy(): Promise<Result<void>>;
  close(): Promise<Result<void>>;

  list(): Promise<Result<SaveRow[]>>;
  history(id: string): Promise<Result<SnapshotRow[]>>;
  rename(id: string, name: string): Promise<Result<void>>;
  duplicate(id: string): Promise<Result<SaveRow[]>>;
  remove(id: string): Promise<Result<SaveRow>>;
  /** Deletes with no way back. It needs no room, so it works when storage is full. */
  erase(id: string): Promise<Result<void>>;
  restore(id: string): Promise<Result<SaveRow>>;
  importFile(file: Blob): Promise<Result<SaveRow[]>>;
  exportSave(id: string): Promise<Result<Exported>>;
  exportAll(): Promise<Result<Exported>>;
  markExported(marks: Exported['marks']): Promise<Result<void>>;
}
