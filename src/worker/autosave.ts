// Each is a second under its promise, of 10 s and of 2 s, which leaves time for the write.
const AFTER_TICK_MS = 9000;
const AFTER_ORDER_MS = 1000;

/** Decides when a game is written, and never has two writes under way. */
export class Autosave {
  private readonly write: () => Promise<boolean>;
  private readonly timers = new Map<number, ReturnType<typeof setTimeout>>();
  private unsaved = false;
  private stopped = false;
  private writing: Promise<unknown> = Promise.resolve();

  /** `write` takes its snapshot before it first awaits, and says whether it was stored. */
  constructor(write: () => Promise<boolean>) {
    this.write = write;
  }

  changed(by: 'tick' | 'order' | 'pause'): void {
    this.unsaved = true;
    if (by === 'pause') void this.flush();
    else this.flushWithin(by === 'order' ? AFTER_ORDER_MS : AFTER_TICK_MS);
  }

  /** Resolves to whether every change up to this call is stored. */
  flush(): Promise<boolean> {
    const flushed = this.writing.then(() => this.writeChanges());
    this.writing = flushed;
    return flushed;
  }

  stop(): void {
    this.stopped = true;
    this.clearTimers();
  }

  private async writeChanges(): Promise<boolean> {
    if (!this.unsaved) return true;
    if (this.stopped) return false;
    this.unsaved = false;
    this.clearTimers();
    const stored = await this.write();
    if (!stored) this.changed('tick');
    return stored;
  }

  private flushWithin(delay: number): void {
    if (this.stopped || this.timers.has(delay)) return;
    this.timers.set(
      delay,
      setTimeout(() => void this.flush(), delay),
    );
  }

  private clearTimers(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.timers.clear();
  }
}
