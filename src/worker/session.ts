import { newId, type Lease, type Library } from '../db/library.ts';
import { tidyName } from '../db/names.ts';
import type { SaveRow } from '../db/rows.ts';
import type { Game } from '../sim/game.ts';
import type { Notice, SaveStatus, Saving } from './api.ts';
import { Autosave } from './autosave.ts';
import { reasonOf } from './result.ts';
import { Runner } from './runner.ts';
import { packGame } from './stored-game.ts';

/** The save that a game came from, or the name for one that it has yet to be given. */
export type Origin = SaveRow | { readonly name: string; readonly paused: boolean };

function savedAs({ tick, exportedTick }: SaveRow): Saving {
  return { state: 'saved', tick, exportedTick };
}

/** The open game, running and tied to its save. */
export class Session {
  readonly game: Game;
  readonly runner: Runner;
  private readonly library: Library;
  private readonly notify: (notice: Notice) => Promise<void>;
  private readonly autosave = new Autosave(() => this.write());
  private lease: Lease;
  private saving: Saving;
  private held = false;
  private stopped = false;

  constructor(
    library: Library,
    game: Game,
    origin: Origin,
    notify: (notice: Notice) => Promise<void>,
  ) {
    this.library = library;
    this.game = game;
    this.notify = notify;
    this.runner = new Runner(game, origin.paused, {
      publish: (update) => notify({ type: 'update', update }),
      changed: (by) => this.autosave.changed(by),
      crashed: (error) => {
        this.stop();
        void notify({ type: 'crashed', reason: reasonOf(error) });
      },
    });

    const stored = 'id' in origin;
    const { id, revision } = stored ? origin : { id: newId(), revision: 0 };
    this.lease = { id, revision, name: tidyName(origin.name), writer: newId() };
    this.saving = stored ? savedAs(origin) : { state: 'pending' };
    if (!stored) this.autosave.changed('pause');
  }

  get status(): SaveStatus {
    return { id: this.lease.id, name: this.lease.name, saving: this.saving };
  }

  save(): Promise<boolean> {
    return this.autosave.flush();
  }

  hold(held: boolean): void {
    this.held = held;
    this.runner.hold(held || this.saving.state === 'stale');
    void (held ? this.save() : this.checkLease());
  }

  rename(name: string): void {
    this.lease = { ...this.lease, name };
    this.report(this.saving);
  }

  stop(): void {
    this.stopped = true;
    this.runner.stop();
    this.autosave.stop();
  }

  private async write(): Promise<boolean> {
    const { paused } = this.runner;
    try {
      const save = await this.library.write(this.lease, await packGame(this.game), paused);
      if (save) this.lease = { ...this.lease, name: save.name, revision: save.revision };
      this.report(save ? savedAs(save) : { state: 'stale' });
      return save !== null;
    } catch (error) {
      this.report({ state: 'failed', reason: reasonOf(error) });
      return false;
    }
  }

  /** Tells a player who comes back to an old tab at once, before they play on in it. */
  private async checkLease(): Promise<void> {
    // If storage is failing, the next write says so.
    const held = await this.library.isHeld(this.lease).catch(() => true);
    if (!held) this.report({ state: 'stale' });
  }

  private report(saving: Saving): void {
    if (this.stopped) return;
    this.saving = saving;
    if (saving.state === 'stale') this.autosave.stop();
    this.runner.hold(this.held || saving.state === 'stale');
    void this.notify({ type: 'status', status: this.status });
  }
}
