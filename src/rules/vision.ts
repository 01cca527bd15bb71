import type { Point } from './geometry.ts';

/**
 * Visits each row of the tiles that something sees: those whose centres lie within `radius` of its
 * exact centre. A row runs from tile `first` to tile `last`, both included.
 */
export function forEachRowInSight(
  size: number,
  centre: Point,
  radius: number,
  visit: (first: number, last: number) => void,
): void {
  const top = Math.max(0, Math.ceil(centre.y - radius - 0.5));
  const bottom = Math.min(size - 1, Math.floor(centre.y + radius - 0.5));
  for (let y = top; y <= bottom; y++) {
    const dy = y + 0.5 - centre.y;
    const reach = Math.sqrt(radius * radius - dy * dy);
    const left = Math.max(0, Math.ceil(centre.x - reach - 0.5));
    const right = Math.min(size - 1, Math.floor(centre.x + reach - 0.5));
    if (left <= right) visit(y * size + left, y * size + right);
  }
}
