import type { Speed } from '../rules/play.ts';
import { TICKS_PER_SECOND } from '../rules/time.ts';

const BEAT_MS = 1000 / TICKS_PER_SECOND;
/** Makes up for a late timer, but not for a sleep. */
const MOST_BEATS_OWED = 4;
/** What is left of a beat goes to orders and saving. */
const BUDGET_MS = 40;

/** Plays `speed` ticks to a beat. Those that do not fit the budget are dropped, never owed. */
export class Ticker {
  speed: Speed = 1;
  private readonly tick: () => void;
  private readonly afterBeat: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private due = 0;

  constructor(tick: () => void, afterBeat: () => void) {
    this.tick = tick;
    this.afterBeat = afterBeat;
  }

  setRunning(running: boolean): void {
    if (!running) {
      clearTimeout(this.timer);
      this.timer = undefined;
    } else if (this.timer === undefined) {
      this.wakeAt(performance.now() + BEAT_MS);
    }
  }

  private wakeAt(due: number): void {
    this.due = due;
    this.timer = setTimeout(() => this.beat(), due - performance.now());
  }

  private beat(): void {
    const start = performance.now();
    const late = Math.max(0, Math.floor((start - this.due) / BEAT_MS));
    const asleep = late >= MOST_BEATS_OWED;
    const beats = asleep ? 1 : late + 1;
    this.wakeAt((asleep ? start : this.due) + beats * BEAT_MS);

    for (let owed = beats * this.speed; owed > 0 && this.timer !== undefined; owed--) {
      this.tick();
      if (performance.now() - start >= BUDGET_MS) break;
    }
    this.afterBeat();
  }
}
