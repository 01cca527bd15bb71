import { createContext, createSignal, flush, type Accessor, type Setter } from 'solid-js';
import {
  Connection,
  type Exported,
  type Host,
  type OpenGame,
  type Result,
  type SaveRow,
  type SaveStatus,
} from '../../client/connection.ts';
import { toast } from '../kit/toasts.tsx';
import { deliver } from '../platform/deliver.ts';
import { applyUpdate } from '../platform/offline.ts';
import { askToPersist, readStorageStatus } from '../platform/storage.ts';
import { createPages } from './pages.ts';

type Call<T> = (host: Host) => Promise<Result<T>>;

interface Current {
  readonly game: OpenGame;
  readonly status: SaveStatus;
}

/** All that surrounds a game: which one is open, the saves, and what the player asks of them. */
export class Shell {
  readonly pages = createPages();
  readonly connection: Connection;
  private readonly current: Accessor<Current | undefined>;
  private readonly rows: Accessor<readonly SaveRow[] | undefined>;
  private readonly setRows: Setter<readonly SaveRow[] | undefined>;
  private switching = false;

  constructor(failed: (reason: string) => void) {
    const [current, setCurrent] = createSignal<Current>();
    const [rows, setRows] = createSignal<readonly SaveRow[]>();
    this.current = current;
    this.rows = rows;
    this.setRows = setRows;
    this.connection = new Connection({
      opened: (game, status) => {
        setCurrent({ game, status });
        this.pages.close();
        askToPersist();
      },
      status: (status) => setCurrent((before) => before && { ...before, status }),
      closed: () => setCurrent(undefined),
      failed,
    });
  }

  get game(): OpenGame | undefined {
    return this.current()?.game;
  }

  get status(): SaveStatus | undefined {
    return this.current()?.status;
  }

  /** Latest first. Undefined when they could not be read, which is never the same as none. */
  get saves(): readonly SaveRow[] | undefined {
    return this.rows()?.filter((save) => save.deletedAt === null);
  }

  get deleted(): readonly SaveRow[] {
    return this.rows()?.filter((save) => save.deletedAt !== null) ?? [];
  }

  get isFirstVisit(): boolean {
    return this.saves?.length === 0;
  }

  /** Goes back into the last game. If it will not load, the saves are shown with the reason. */
  async launch(resume: boolean): Promise<void> {
    const last = (await this.refresh())?.find((save) => save.played && save.deletedAt === null);
    if (!resume || !last) return;
    const loaded = await this.connection.ask((host) => host.load(last.id));
    if (loaded.ok) return;
    this.pages.open({ name: 'saves' });
    this.pages.complain(`“${last.name}” didn't load. ${loaded.reason}`);
  }

  async refresh(): Promise<readonly SaveRow[] | undefined> {
    void readStorageStatus();
    const listed = await this.connection.ask((host) => host.list());
    const rows = listed.ok ? listed.value : undefined;
    this.setRows(rows);
    if (!listed.ok) this.pages.complain(`Your saves can't be shown right now. ${listed.reason}`);
    return rows;
  }

  /** Shows the reason if the call fails. */
  async request<T>(call: Call<T>): Promise<Result<T>> {
    this.pages.complain(undefined);
    const result = await this.connection.ask(call);
    if (result.ok) return result;
    if (this.game && !this.pages.current) toast(result.reason, { tone: 'bad' });
    else this.pages.complain(result.reason);
    return result;
  }

  /** A request that alters the list of saves. */
  async change<T>(call: Call<T>): Promise<Result<T>> {
    const result = await this.request(call);
    if (result.ok) await this.refresh();
    return result;
  }

  /** Replaces the open game, asking first if that would lose any of it. */
  switchGame(call: Call<void>): void {
    void this.afterSaving(() => this.request(call));
  }

  load(id: string): void {
    if (id === this.status?.id) this.pages.close();
    else this.switchGame((host) => host.load(id));
  }

  quit(): void {
    void this.afterSaving(async () => {
      await this.refresh();
      await this.request((host) => host.close());
      this.pages.close();
    });
  }

  update(): void {
    if (this.switching) return;
    // Nothing more may happen in the game between this save and the reload.
    this.pages.open({ name: 'updating' });
    flush();
    void this.afterSaving(async () => applyUpdate());
  }

  exportSave(id: string): void {
    void this.exportBy((host) => host.exportSave(id));
  }

  exportAll(): void {
    void this.exportBy((host) => host.exportAll());
  }

  async importFiles(files: readonly File[]): Promise<void> {
    this.pages.complain(undefined);
    const refusals: string[] = [];
    for (const file of files) {
      const added = await this.connection.ask((host) => host.importFile(file));
      if (added.ok) {
        const count = added.value.length;
        toast(count === 1 ? 'Save imported' : `${count} saves imported`, { tone: 'good' });
      } else {
        refusals.push(files.length > 1 ? `${file.name}: ${added.reason}` : added.reason);
      }
    }
    await this.refresh();
    if (refusals.length > 0) this.pages.complain(refusals.join('\n'));
  }

  private async exportBy(call: Call<Exported>): Promise<void> {
    const exported = await this.request(call);
    if (!exported.ok) return;
    const { files, marks } = exported.value;
    // The marks only quiet a reminder, so a failure to store them is not worth a message.
    const delivered = (): void => void this.connection.ask((host) => host.markExported(marks));
    if (files.length > 1) this.pages.open({ name: 'files', files, delivered });
    else if (files[0]) deliver(files[0], delivered);
  }

  private async afterSaving(proceed: () => Promise<unknown>): Promise<void> {
    // A double tap must not start two games.
    if (this.switching) return;
    this.switching = true;
    const saved = await this.connection.ask((host) => host.save());
    if (saved.ok) await proceed();
    else this.pages.open({ name: 'unsaved', proceed });
    this.switching = false;
  }
}

export const ShellContext = createContext<Shell>();
