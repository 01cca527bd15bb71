import { BUILDINGS } from '../rules/content/buildings.ts';
import { METRES_PER_TILE, type Point, type Rect, tileAt, tilesIn } from '../rules/geometry.ts';
import { AUDIBLE, cellOf, centreOfCell, loudnessAt, type NoiseSource } from '../rules/noise.ts';
import { middleOf, type Placement } from '../rules/site.ts';
import { clamp, grown, squaresUnder } from './space.ts';

/** The zone is sampled at the middles of this many squares a side, whatever the map's size. */
export const ZONE_SIDE = 128;
/** A level spans this many doublings of loudness, with the zone's edge half way. */
const DOUBLINGS = 4;

/** One extent of the zone, as a level from 0 to 255 for each square. Over half is inside. */
export class NoiseZone {
  readonly levels = new Uint8Array(ZONE_SIDE ** 2);
  private readonly step: number;
  private sources: readonly NoiseSource[] = [];
  private night = false;

  constructor(size: number) {
    this.step = size / ZONE_SIDE;
  }

  /** Samples again if the noise is new. Returns the squares whose levels changed. */
  hear(sources: readonly NoiseSource[], night: boolean): Set<number> {
    const changed = new Set<number>();
    if (night === this.night && isSameNoise(sources, this.sources)) return changed;
    this.sources = sources;
    this.night = night;
    const { levels, step } = this;
    for (let square = 0; square < levels.length; square++) {
      const x = ((square % ZONE_SIDE) + 0.5) * step;
      const y = (Math.floor(square / ZONE_SIDE) + 0.5) * step;
      // A logarithm blends well between samples, so the edge comes out round.
      const doublings = Math.log2(loudnessAt(sources, { x, y }, night) / AUDIBLE);
      const level = Math.round(255 * clamp(0.5 + doublings / DOUBLINGS, 0, 1));
      if (level !== levels[square]) changed.add(square);
      levels[square] = level;
    }
    return changed;
  }

  /** The squares that have a say in how a part of the map is drawn. */
  squaresFor(rect: Rect): number[] {
    return tilesIn(ZONE_SIDE, squaresUnder(grown(rect, this.step / 2), this.step));
  }
}

function isSameNoise(a: readonly NoiseSource[], b: readonly NoiseSource[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ x, y, noise }, at) => x === b[at]?.x && y === b[at].y && noise === b[at].noise)
  );
}

/** What a building would add at work. Like all noise, it comes from the middle of its cell. */
export function noiseOf(size: number, placement: Placement): NoiseSource | undefined {
  const { noise } = BUILDINGS[placement.kind];
  const cell = cellOf(size, tileAt(size, middleOf(placement)));
  return noise > 0 ? { ...centreOfCell(size, cell), noise } : undefined;
}

const BEARINGS = 12;
const METRES_A_STEP = 10;

/** How many metres it is from a point to the zone's edge, on average over all directions. */
export function reachFrom(sources: readonly NoiseSource[], from: Point, night: boolean): number {
  const stride = METRES_A_STEP / METRES_PER_TILE;
  let steps = 0;
  for (let bearing = 0; bearing < BEARINGS; bearing++) {
    const angle = (2 * Math.PI * bearing) / BEARINGS;
    const [dx, dy] = [Math.cos(angle) * stride, Math.sin(angle) * stride];
    const at = { x: from.x + dx / 2, y: from.y + dy / 2 };
    for (; loudnessAt(sources, at, night) >= AUDIBLE; steps++) {
      at.x += dx;
      at.y += dy;
    }
  }
  return Math.round(steps / BEARINGS) * METRES_A_STEP;
}

/** How far one more source would push the zone, in words. */
export function describePush(
  sources: readonly NoiseSource[],
  added: NoiseSource,
  night: boolean,
): string {
  const before = reachFrom(sources, added, night);
  const after = reachFrom([...sources, added], added, night);
  const heard = `Heard ${after} m away${night ? ' at night' : ''}`;
  if (before === 0) return heard;
  return after > before ? `${heard}, up from ${before} m` : `${heard}, much as now`;
}
