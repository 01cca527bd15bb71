export const TICKS_PER_SECOND = 20;

export function seconds(duration: number): number {
  return Math.round(duration * TICKS_PER_SECOND);
}
