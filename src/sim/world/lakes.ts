import { SHALLOWS } from '../../rules/ground.ts';
import type { MapDice } from './map-dice.ts';

/** Broad basins, then ever finer shoreline. The weights sum to 1; the spacings share no grid. */
const OCTAVES = [
  { spacing: 43, weight: 0.48 },
  { spacing: 23, weight: 0.28 },
  { spacing: 11, weight: 0.16 },
  { spacing: 5, weight: 0.08 },
];
const WATERLINE = 0.7;
/** Depth fades to nothing from here to the ship, so no water lies within 35 tiles of its entrance. */
const FADE_RADIUS = 50;

/** Lays shallows wherever a smooth random depth, from 0 to 1, passes the waterline. */
export function floodLakes(ground: Uint8Array, size: number, dice: MapDice): void {
  const octaves = OCTAVES.map(({ spacing, weight }) => new Octave(size, spacing, weight, dice));
  const depths = new Float64Array(size);
  for (let y = 0; y < size; y++) {
    depths.fill(0);
    for (const octave of octaves) octave.addRow(y, depths);
    for (let x = 0; x < size; x++) {
      const depth = depths[x] ?? 0;
      if (depth <= WATERLINE) continue;
      const dx = x - size / 2;
      const dy = y - size / 2;
      const fade = Math.min(1, Math.sqrt(dx * dx + dy * dy) / FADE_RADIUS);
      if (depth * fade > WATERLINE) ground[y * size + x] = SHALLOWS;
    }
  }
}

/** Value noise: random heights on a square lattice, eased between. */
class Octave {
  private readonly spacing: number;
  private readonly across: number;
  private readonly heights: Float64Array;
  private readonly easing: Float64Array;

  constructor(size: number, spacing: number, weight: number, dice: MapDice) {
    this.spacing = spacing;
    this.across = Math.ceil(size / spacing) + 1;
    this.heights = new Float64Array(this.across * this.across).map(() => dice.fraction() * weight);
    this.easing = new Float64Array(spacing).map((_, step) => smoothstep(step / spacing));
  }

  addRow(y: number, depths: Float64Array): void {
    const { spacing, easing } = this;
    let left = this.heightAt(0, y);
    for (let start = 0, column = 1; start < depths.length; start += spacing, column++) {
      const right = this.heightAt(column, y);
      const end = Math.min(start + spacing, depths.length);
      for (let x = start; x < end; x++) {
        depths[x] = (depths[x] ?? 0) + left + (right - left) * (easing[x - start] ?? 0);
      }
      left = right;
    }
  }

  private heightAt(column: number, y: number): number {
    const corner = Math.floor(y / this.spacing) * this.across + column;
    const above = this.heights[corner] ?? 0;
    const below = this.heights[corner + this.across] ?? 0;
    return above + (below - above) * (this.easing[y % this.spacing] ?? 0);
  }
}

function smoothstep(share: number): number {
  return share * share * (3 - 2 * share);
}
