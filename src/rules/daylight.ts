import { seconds } from './time.ts';

export const DAY_TICKS = seconds(360);
/** The last third of each day is night. */
export const DUSK = (DAY_TICKS * 2) / 3;

export function isNight(tick: number): boolean {
  return tick % DAY_TICKS >= DUSK;
}
