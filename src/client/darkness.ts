import { DAY_TICKS, DUSK } from '../rules/daylight.ts';
import { seconds } from '../rules/time.ts';
import { progressOf } from './clock.ts';

const TWILIGHT = seconds(16);
/** Each step redraws the map, so there are only as many as look smooth. */
const STEPS = 64;

/** From 0 by day to 1 at night. Dawn ends with the night, so that a game opens in full day. */
export function darknessAt(time: number): number {
  const hour = time % DAY_TICKS;
  const dusk = progressOf({ start: DUSK - TWILIGHT / 2, end: DUSK + TWILIGHT / 2 }, hour);
  const dawn = progressOf({ start: DAY_TICKS - TWILIGHT, end: DAY_TICKS }, hour);
  return Math.round((dusk - dawn) * STEPS) / STEPS;
}
