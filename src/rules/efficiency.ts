import { seconds } from './time.ts';

// A machine's work is a running total, with its value at the last few quarter minutes. Those are
// filled in when it next starts or stops, so a machine that does neither costs nothing.

const MARK_TICKS = seconds(15);
export const MARKS = 5;

export interface WorkRecord {
  /** When it was given its task. */
  readonly since: number;
  /** Ticks spent crafting, up to `startedAt` if a craft is under way. */
  readonly worked: number;
  readonly startedAt: number;
  /** Zero between crafts. */
  readonly endsAt: number;
  /** `worked` at the latest quarter minutes, newest first. */
  readonly marks: readonly number[];
  /** The number of the quarter minute that the newest mark is for. */
  readonly markedAt: number;
}

/** Ticks spent crafting before a tick that is no earlier than its last start or stop. */
export function workedBy({ worked, startedAt, endsAt }: WorkRecord, tick: number): number {
  return worked + Math.max(0, Math.min(tick, endsAt) - startedAt);
}

export function quarterOf(tick: number): number {
  return Math.floor(tick / MARK_TICKS);
}

export function marksAt(record: WorkRecord, tick: number): number[] {
  const marks: number[] = [];
  for (let quarter = quarterOf(tick); marks.length < MARKS; quarter--) {
    const isNew = quarter > record.markedAt;
    const known = isNew ? undefined : record.marks[record.markedAt - quarter];
    marks.push(isNew ? workedBy(record, quarter * MARK_TICKS) : (known ?? 0));
  }
  return marks;
}

/** The share of the last minute, and up to 15 s more, that it spent crafting: from 0 to 1. */
export function efficiencyOf(record: WorkRecord, tick: number): number {
  const start = (quarterOf(tick) - MARKS + 1) * MARK_TICKS;
  const before = start > record.since ? (marksAt(record, tick).at(-1) ?? 0) : 0;
  const ticks = tick - Math.max(start, record.since);
  return ticks > 0 ? Math.min(1, (workedBy(record, tick) - before) / ticks) : 0;
}
