declare module 'l1-path-finder' {
  import type { NdArray } from 'ndarray';

  export interface Planner {
    /** Returns the length, or Infinity, and appends each corner's x and y to `path`. */
    search(fromX: number, fromY: number, toX: number, toY: number, path: number[]): number;
  }

  export default function createPlanner(grid: NdArray<Uint8Array>): Planner;
}
