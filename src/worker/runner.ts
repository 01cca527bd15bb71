import type { Answer, Update } from '../rules/play.ts';
import type { Watch, WorldUpdate } from '../rules/view.ts';
import type { Game } from '../sim/game.ts';
import type { Control } from './api.ts';
import { Ticker } from './ticker.ts';

export interface RunnerEvents {
  /** Settles once the page has taken the update. */
  publish(update: Update): Promise<void>;
  changed(by: 'tick' | 'order' | 'pause'): void;
  /** The game may be half way through a change, and must not be saved. */
  crashed(error: unknown): void;
}

function hasNews(update: WorldUpdate): boolean {
  const { tick: _, size: __, entities, removed, chunks, events, ...optional } = update;
  return [entities, removed, chunks, events, Object.keys(optional)].some(
    ({ length }) => length > 0,
  );
}

/** Runs one game in real time, and keeps the page up to date at the pace that the page can take. */
export class Runner {
  paused: boolean;
  private readonly game: Game;
  private readonly events: RunnerEvents;
  private readonly ticker: Ticker;
  private viewer: ReturnType<Game['view']> | undefined;
  private watch: Watch | undefined;
  private answers: Answer[] = [];
  private held = false;
  private stopped = false;
  private sent: Update | undefined;
  private awaitingPage = false;

  constructor(game: Game, paused: boolean, events: RunnerEvents) {
    this.game = game;
    this.paused = paused;
    this.events = events;
    this.ticker = new Ticker(
      () => this.guard(() => this.tick()),
      () => this.settle(),
    );
  }

  control(control: Control): void {
    this.guard(() => this.obey(control));
    this.settle();
  }

  hold(held: boolean): void {
    this.held = held;
    this.settle();
  }

  stop(): void {
    this.stopped = true;
    this.ticker.setRunning(false);
  }

  private obey(control: Control): void {
    switch (control.type) {
      case 'subscribe':
        this.viewer = this.game.view();
        this.sent = undefined;
        if (this.watch) this.viewer.watch(this.watch);
        return;
      case 'command': {
        const refusal = this.game.apply(control.command);
        this.answers.push({ sequence: control.sequence, refusal });
        if (refusal === null) this.events.changed('order');
        return;
      }
      case 'pause':
        if (this.paused === control.paused) return;
        this.paused = control.paused;
        this.events.changed(this.paused ? 'pause' : 'order');
        return;
      case 'step':
        if (this.paused && !this.held) this.tick();
        return;
      case 'speed':
        this.ticker.speed = control.speed;
        return;
      case 'watch':
        this.watch = control.watch;
        this.viewer?.watch(control.watch);
        return;
    }
  }

  private tick(): void {
    this.game.step();
    this.events.changed('tick');
  }

  /** Brings the clock and the page into line with whatever has just happened. */
  private settle(): void {
    this.guard(() => {
      if (!this.viewer) return;
      const paused = this.paused || this.held;
      this.ticker.setRunning(!paused);
      if (this.awaitingPage) return;

      const { sent, answers } = this;
      const { speed } = this.ticker;
      const world = this.viewer.update();
      const same =
        sent?.world.tick === world.tick && sent.paused === paused && sent.speed === speed;
      if (same && answers.length === 0 && !hasNews(world)) return;
      this.answers = [];
      void this.publish({ world, answers, paused, speed });
    });
  }

  private async publish(update: Update): Promise<void> {
    this.sent = update;
    this.awaitingPage = true;
    try {
      await this.events.publish(update);
    } catch (error) {
      this.crash(error);
    }
    this.awaitingPage = false;
    this.settle();
  }

  private guard(work: () => void): void {
    if (this.stopped) return;
    try {
      work();
    } catch (error) {
      this.crash(error);
    }
  }

  private crash(error: unknown): void {
    if (this.stopped) return;
    this.stop();
    this.events.crashed(error);
  }
}
