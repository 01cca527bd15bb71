import { proxy, wrap, type Remote } from 'comlink';
import type { GameLink, Update } from '../rules/play.ts';
import type { Control, HostApi, Notice, Opened, Result, SaveStatus } from '../worker/api.ts';

export type {
  Exported,
  Result,
  SaveRow,
  SaveStatus,
  SnapshotRow,
  Thumbnail,
} from '../worker/api.ts';

const HEARTBEAT_MS = 1000;
/** Counted in beats and not by the clock, since a sleeping phone stops page and worker alike. */
const MOST_SILENT_BEATS = 30;

export type Host = Remote<HostApi>;

export interface OpenGame extends Opened {
  readonly link: GameLink;
}

interface ConnectionEvents {
  opened(game: OpenGame, status: SaveStatus): void;
  status(status: SaveStatus): void;
  closed(): void;
  /** The worker is gone, and this connection with it. */
  failed(reason: string): void;
}

/** The page's line to the worker. Comlink would wait for ever on a dead one; this does not. */
export class Connection {
  private readonly events: ConnectionEvents;
  private readonly worker = new Worker(new URL('../worker/main.ts', import.meta.url), {
    type: 'module',
  });
  private readonly host = wrap<HostApi>(this.worker);
  private readonly death = Promise.withResolvers<Result<never>>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private silentBeats = 0;
  private alive = true;
  private session: number | undefined;
  private receive: ((update: Update) => void) | undefined;

  constructor(events: ConnectionEvents) {
    this.events = events;
    this.worker.addEventListener('error', (event) => {
      this.fail(event.message || "The game's engine couldn't start.");
    });
    this.tell((host) => host.connect(proxy((notice: Notice) => this.hear(notice))));
  }

  /** A call that has an answer. It never rejects. */
  ask<T>(call: (host: Host) => Promise<Result<T>>): Promise<Result<T>> {
    const answer = call(this.host).catch((error: unknown) => {
      this.fail(String(error));
      return this.death.promise;
    });
    return Promise.race([answer, this.death.promise]);
  }

  tell(call: (host: Host) => Promise<void>): void {
    call(this.host).catch((error: unknown) => this.fail(String(error)));
  }

  fail(reason: string): void {
    if (!this.alive) return;
    this.alive = false;
    clearInterval(this.heartbeat);
    this.worker.terminate();
    this.death.resolve({ ok: false, reason });
    this.events.failed(reason);
  }

  private beat(): void {
    if (document.hidden) return;
    if (this.silentBeats++ === 0) {
      this.tell(async (host) => {
        await host.ping();
        this.silentBeats = 0;
      });
    } else if (this.silentBeats > MOST_SILENT_BEATS) {
      this.fail("The game's engine stopped answering.");
    }
  }

  private hear(notice: Notice): void {
    switch (notice.type) {
      case 'opened':
        this.session = notice.opened.session;
        this.receive = undefined;
        this.events.opened({ ...notice.opened, link: this.linkTo(this.session) }, notice.status);
        return;
      case 'update':
        this.receive?.(notice.update);
        return;
      case 'status':
        this.events.status(notice.status);
        return;
      case 'closed':
        this.events.closed();
        return;
      case 'crashed':
        this.fail(notice.reason);
        return;
    }
  }

  private linkTo(session: number): GameLink {
    const control = (message: Control): void => this.tell((host) => host.control(session, message));
    let sequence = 0;
    return {
      subscribe: (receive) => {
        if (session === this.session) this.receive = receive;
        control({ type: 'subscribe' });
      },
      send: (command) => {
        control({ type: 'command', sequence: ++sequence, command });
        return sequence;
      },
      setPaused: (paused) => control({ type: 'pause', paused }),
      step: () => control({ type: 'step' }),
      setSpeed: (speed) => control({ type: 'speed', speed }),
      watch: (watch) => control({ type: 'watch', watch }),
    };
  }
}
