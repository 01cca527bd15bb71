import type { Point } from '../rules/geometry.ts';
import type { Motion } from '../rules/records.ts';
import { bearingOf, turnedTowards } from './bearings.ts';
import { progressOf } from './clock.ts';
import { blend, gap, tileCentre } from './space.ts';

export interface Pose extends Point {
  /** Radians clockwise from east. */
  readonly heading: number;
}

/** A standing unit has no heading of its own, and keeps the one it had. */
export type Place = Point & { readonly heading?: number };

/** Where a motion puts its unit at a time. */
export function placeAt(size: number, motion: Motion, time: number): Place {
  const corners = motion.path.map((tile) => tileCentre(size, tile));
  const legs = corners.slice(1).map((to, index) => ({ from: corners[index] ?? to, to }));
  let left = progressOf(motion, time) * legs.reduce((sum, { from, to }) => sum + gap(from, to), 0);
  for (const { from, to } of legs) {
    const length = gap(from, to);
    if (left < length) {
      const heading = bearingOf(from, to);
      return { ...blend(from, to, left / length), heading };
    }
    left -= length;
  }
  return corners.at(-1) ?? { x: 0, y: 0 };
}

const LONGEST_SMOOTHED_JUMP = 1.5;
const SMOOTHING_MS = 120;
const RADIANS_PER_MS = 0.014;

/** One unit on screen. It follows the sim's plan, and hides the small step between two plans. */
export class Glider {
  pose: Pose;
  /** True while it would move on even with the game paused. */
  isSettling = false;
  private time: number;
  private planned: Point;
  private slip: Point = { x: 0, y: 0 };
  private slipMs = 0;
  private bearing: number;

  constructor(place: Place, time: number) {
    this.time = time;
    this.bearing = place.heading ?? 0;
    this.pose = { x: place.x, y: place.y, heading: this.bearing };
    this.planned = place;
  }

  /** It turns that way for as long as it stands still. */
  face(point: Point): void {
    this.bearing = bearingOf(this.pose, point);
  }

  follow(plan: (time: number) => Place, time: number, elapsedMs: number): void {
    // A plan that disagrees about the last frame is a new one.
    const revised = plan(this.time);
    if (gap(revised, this.planned) > 0) {
      this.slip = { x: this.pose.x - revised.x, y: this.pose.y - revised.y };
      this.slipMs = gap(this.pose, revised) > LONGEST_SMOOTHED_JUMP ? 0 : SMOOTHING_MS;
    }
    const place = time === this.time ? revised : plan(time);
    this.time = time;
    this.planned = place;
    this.slipMs = Math.max(0, this.slipMs - elapsedMs);
    this.bearing = place.heading ?? this.bearing;

    const heading = turnedTowards(this.pose.heading, this.bearing, elapsedMs * RADIANS_PER_MS);
    const share = this.slipMs / SMOOTHING_MS;
    this.pose = {
      x: place.x + this.slip.x * share,
      y: place.y + this.slip.y * share,
      heading,
    };
    this.isSettling = heading !== this.bearing || this.slipMs > 0;
  }
}
