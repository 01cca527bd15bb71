import { TICKS_PER_SECOND } from '../../rules/time.ts';

function twoDigits(count: number): string {
  return String(count).padStart(2, '0');
}

/** Game time as m:ss, or h:mm:ss from the first hour on. */
export function formatClock(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const lead = hours > 0 ? `${hours}:${twoDigits(minutes % 60)}` : minutes;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function formatDate(time: number): string {
  return DATE.format(time);
}

export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
