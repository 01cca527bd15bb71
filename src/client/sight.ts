import type { Point } from '../rules/geometry.ts';
import { forEachRowInSight } from '../rules/vision.ts';

interface Seer extends Point {
  readonly radius: number;
}

/**
 * Which tiles are visible now. Each row keeps +1 where a seer's circle starts and -1 after it ends,
 * so moving a seer costs its height, not its area, and one that stands still costs nothing.
 */
export class Sight {
  /** 255 for each visible tile, as of the last `resolve`. */
  readonly visible: Uint8Array;
  private readonly size: number;
  private readonly edges: Int32Array;
  private readonly seers = new Map<number, Seer>();
  private readonly staleRows = new Set<number>();

  constructor(size: number) {
    this.size = size;
    this.visible = new Uint8Array(size * size);
    this.edges = new Int32Array(size * size);
  }

  /** Adds, moves or (with no seer) removes one. */
  set(id: number, seer: Seer | undefined): void {
    const old = this.seers.get(id);
    if (old?.x === seer?.x && old?.y === seer?.y) return;
    if (old) this.count(old, -1);
    if (seer) {
      this.count(seer, 1);
      this.seers.set(id, seer);
    } else this.seers.delete(id);
  }

  /** Brings `visible` up to date, and returns the run of tiles that changed, if any did. */
  resolve(): { start: number; end: number } | undefined {
    const { size, edges, visible } = this;
    let start = Infinity;
    let end = 0;
    for (const row of this.staleRows) {
      let seers = 0;
      for (let tile = row * size; tile < (row + 1) * size; tile++) {
        seers += edges[tile] ?? 0;
        const value = seers > 0 ? 255 : 0;
        if (visible[tile] === value) continue;
        visible[tile] = value;
        start = Math.min(start, tile);
        end = Math.max(end, tile + 1);
      }
    }
    this.staleRows.clear();
    return end > 0 ? { start, end } : undefined;
  }

  private count(seer: Seer, change: number): void {
    const { size, edges } = this;
    forEachRowInSight(size, seer, seer.radius, (first, last) => {
      edges[first] = (edges[first] ?? 0) + change;
      if ((last + 1) % size !== 0) edges[last + 1] = (edges[last + 1] ?? 0) - change;
      this.staleRows.add(Math.floor(first / size));
    });
  }
}
