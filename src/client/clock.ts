import type { Span } from '../rules/records.ts';
import { TICKS_PER_SECOND } from '../rules/time.ts';
import { clamp } from './space.ts';

/** Enough to ride out uneven updates, and too little to feel. */
const LONGEST_LAG_SECONDS = 0.12;

/** The moment that the map shows, in ticks. It runs evenly and never passes the latest tick. */
export class Clock {
  time: number;
  private latest: number;
  private ticksPerSecond = TICKS_PER_SECOND;

  constructor(tick: number) {
    this.time = tick;
    this.latest = tick;
  }

  get isBehind(): boolean {
    return this.time < this.latest;
  }

  hear(tick: number, speed: number): void {
    this.latest = tick;
    this.ticksPerSecond = TICKS_PER_SECOND * speed;
  }

  advance(elapsedMs: number): void {
    const { latest, ticksPerSecond } = this;
    const earliest = latest - ticksPerSecond * LONGEST_LAG_SECONDS;
    this.time = clamp(this.time + (elapsedMs / 1000) * ticksPerSecond, earliest, latest);
  }
}

/** From 0 at the span's start to 1 at its end. */
export function progressOf({ start, end }: Span, time: number): number {
  return end <= start ? 1 : clamp((time - start) / (end - start), 0, 1);
}
