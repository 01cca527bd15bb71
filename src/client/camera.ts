import type { Point, Rect } from '../rules/geometry.ts';
import { blend, clamp, gap, rectCentre } from './space.ts';

/** A centre in tiles, and pixels to the tile. */
export interface Shot extends Point {
  readonly scale: number;
}

type Movement =
  | { readonly type: 'coasting'; velocity: Point }
  | { readonly type: 'travelling'; readonly from: Shot; readonly to: Shot; elapsedMs: number };

const CLOSEST_SCALE = 72;
/** Between these two zooms, pictures give way to flat colour. */
const DETAILED_SCALE = 8;
const FLAT_SCALE = 6;
const PHONE_WIDTH = 640;
const TRAVEL_MS = 280;
const COAST_DECAY_MS = 260;
const SLOWEST_COAST = 0.02;

export class Camera {
  shot: Shot;
  width = 0;
  height = 0;
  /** The pixels that no control covers. */
  clearing: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private readonly size: number;
  private movement: Movement | null = null;

  constructor(size: number, centre: Point) {
    this.size = size;
    this.shot = { ...centre, scale: 1 };
  }

  get isMoving(): boolean {
    return this.movement !== null;
  }

  /** From 0, where the map shows every detail, to 1, where it is flat colour alone. */
  get farness(): number {
    return clamp((DETAILED_SCALE - this.shot.scale) / (DETAILED_SCALE - FLAT_SCALE), 0, 1);
  }

  /** The zoom of the first view. */
  get usualScale(): number {
    return this.width / (this.width < PHONE_WIDTH ? 16 : 40);
  }

  /** Where it is, or will be once it has finished travelling. */
  get destination(): Shot {
    return this.movement?.type === 'travelling' ? this.movement.to : this.shot;
  }

  /** All that the screen shows, in tiles. */
  get view(): Rect {
    const { scale } = this.shot;
    return {
      ...this.toMap({ x: 0, y: 0 }),
      width: this.width / scale,
      height: this.height / scale,
    };
  }

  resize(width: number, height: number): void {
    const isFirst = this.width === 0;
    this.width = width;
    this.height = height;
    if (isFirst) this.shot = { ...this.shot, scale: this.usualScale };
  }

  toMap(pixel: Point): Point {
    const { x, y, scale } = this.shot;
    return {
      x: x + (pixel.x - this.width / 2) / scale,
      y: y + (pixel.y - this.height / 2) / scale,
    };
  }

  stop(): void {
    this.movement = null;
  }

  /** Slides the map by some pixels. */
  pan(by: Point): void {
    const { x, y, scale } = this.shot;
    this.shot = this.bounded({ x: x - by.x / scale, y: y - by.y / scale, scale });
  }

  /** Zooms, keeping the tile under a pixel where it is. */
  zoom(pixel: Point, factor: number): void {
    this.stop();
    const { scale } = this.bounded({ ...this.shot, scale: this.shot.scale * factor });
    this.shot = this.placing(this.toMap(pixel), pixel, scale);
  }

  /** Carries on sliding, from a speed in pixels a millisecond. */
  fling(velocity: Point): void {
    this.movement = { type: 'coasting', velocity };
  }

  travel(to: Shot): void {
    this.movement = { type: 'travelling', from: this.shot, to: this.bounded(to), elapsedMs: 0 };
  }

  /** Brings a point to the middle of the clearing. */
  centre(point: Point, scale = this.destination.scale): void {
    this.travel(this.placing(point, rectCentre(this.clearing), scale));
  }

  /** Moves and zooms out from a shot by as little as will bring some tiles into the clearing. */
  reveal(rect: Rect, from: Shot): void {
    const { clearing, destination } = this;
    const scale = Math.min(from.scale, clearing.width / rect.width, clearing.height / rect.height);
    const topLeft = this.placing(rect, clearing, scale);
    const to = this.bounded({
      x: clamp(from.x, topLeft.x - (clearing.width / scale - rect.width), topLeft.x),
      y: clamp(from.y, topLeft.y - (clearing.height / scale - rect.height), topLeft.y),
      scale,
    });
    if (gap(to, destination) > 0 || to.scale !== destination.scale) this.travel(to);
  }

  advance(elapsedMs: number): void {
    const { movement } = this;
    if (movement?.type === 'coasting') {
      const kept = Math.exp(-elapsedMs / COAST_DECAY_MS);
      const { x, y } = movement.velocity;
      this.pan({ x: x * COAST_DECAY_MS * (1 - kept), y: y * COAST_DECAY_MS * (1 - kept) });
      movement.velocity = { x: x * kept, y: y * kept };
      if (Math.hypot(x, y) * kept < SLOWEST_COAST) this.stop();
    } else if (movement) {
      const { from, to } = movement;
      movement.elapsedMs += elapsedMs;
      const share = 1 - (1 - Math.min(movement.elapsedMs / TRAVEL_MS, 1)) ** 3;
      // Blending the view's width, not the zoom, keeps every tile on a straight course.
      const scale = 1 / ((1 - share) / from.scale + share / to.scale);
      this.shot = share === 1 ? to : { ...blend(from, to, share), scale };
      if (share === 1) this.stop();
    }
  }

  /** The shot that shows a point of the map at a pixel. */
  private placing(point: Point, pixel: Point, scale: number): Shot {
    return this.bounded({
      x: point.x - (pixel.x - this.width / 2) / scale,
      y: point.y - (pixel.y - this.height / 2) / scale,
      scale,
    });
  }

  private bounded({ x, y, scale }: Shot): Shot {
    const wholeMap = Math.min(this.width, this.height) / this.size;
    return {
      x: clamp(x, 0, this.size),
      y: clamp(y, 0, this.size),
      scale: clamp(scale, wholeMap, CLOSEST_SCALE),
    };
  }
}
