/**
 * Tells whether a tile can reach the map's edge, the way one leaves a maze: walk north, and at an
 * obstacle keep one hand on it until back in the same column, further north. Coming round to where
 * the obstacle was met means that it encloses the walker. So an answer costs one straight line and
 * the outlines of what stands on it, never the area that a flood would cover.
 */
export class WayOut {
  private readonly size: number;
  private readonly isBlocked: (tile: number) => boolean;
  /** The answers for outlines already walked, which cut later walks short. */
  private readonly known = new Map<number, boolean>();

  /** `isBlocked` must not change its answers. */
  constructor(size: number, isBlocked: (tile: number) => boolean) {
    this.size = size;
    this.isBlocked = isBlocked;
  }

  existsFrom(tile: number): boolean {
    if (this.isBlocked(tile)) return false;
    const trail: number[] = [];
    const exists = this.walk(tile, trail);
    for (const passed of trail) this.known.set(passed, exists);
    return exists;
  }

  private walk(start: number, trail: number[]): boolean {
    const { size, isBlocked } = this;
    const clockwise = [-size, 1, size, -1];
    let tile = start;
    for (;;) {
      while (tile >= size && !isBlocked(tile - size)) tile -= size;
      const met = tile;
      // The side of the tile on which the hand rests, as an index into `clockwise`.
      let hand = 0;
      while (tile >= met || tile % size !== met % size) {
        const answer = this.isOnEdge(tile) || this.known.get(tile);
        if (answer !== undefined) return answer;
        trail.push(tile);

        const ahead = tile + (clockwise[(hand + 1) % 4] ?? 0);
        const roundCorner = ahead + (clockwise[hand] ?? 0);
        if (isBlocked(ahead)) {
          hand = (hand + 1) % 4;
        } else if (isBlocked(roundCorner)) {
          tile = ahead;
        } else {
          tile = roundCorner;
          hand = (hand + 3) % 4;
        }
        if (tile === met && hand === 0) return false;
      }
    }
  }

  private isOnEdge(tile: number): boolean {
    const { size } = this;
    const x = tile % size;
    return x === 0 || x === size - 1 || tile < size || tile >= size * (size - 1);
  }
}
