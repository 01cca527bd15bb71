import { Color, type IParticle } from 'pixi.js';
import { ahead, bearingOf } from '../client/bearings.ts';
import { blend, gap, grown, rectCentre } from '../client/space.ts';
import type { Point, Rect } from '../rules/geometry.ts';
import type { Atlas } from './atlas.ts';
import { LOOK } from './look/look.ts';
import { GLYPH_HEIGHT } from './look/marks.ts';
import type { Picture } from './look/picture.ts';

export interface Style {
  readonly tint?: string;
  readonly alpha?: number;
  readonly turn?: number;
  readonly scale?: number;
}

const packed = new Map<string, number>();

/** A colour as the bytes red, green, blue and alpha, lowest first. */
export function packColour(colour: string, alpha = 1): number {
  const bgr = packed.get(colour) ?? new Color(colour).toBgrNumber();
  packed.set(colour, bgr);
  return (bgr | (Math.round(alpha * 255) << 24)) >>> 0;
}

const CIRCLE_DASHES = 90;
const ARC_STEPS = 32;
/** The dark halo of one letter must not bite into the letter before it. */
const LETTER_SPACING = 0.05;

/** A list of pictures to draw, back to front. Everything is measured in tiles. */
export class Sketch {
  readonly particles: IParticle[] = [];
  /** One pixel of the screen, for what keeps its size at any zoom. */
  readonly pixel: number;
  private readonly atlas: Atlas;

  constructor(atlas: Atlas, pixel = 0) {
    this.atlas = atlas;
    this.pixel = pixel;
  }

  /** A length in tiles, or in pixels where that would be too small to see. */
  atLeast(tiles: number, pixels: number): number {
    return Math.max(tiles, pixels * this.pixel);
  }

  picture(picture: Picture, at: Point, style: Style = {}): void {
    const { scale = 1 } = style;
    this.stretch(picture, at, picture.width * scale, picture.height * scale, style);
  }

  fill(rect: Rect, style: Style): void {
    this.stretch(LOOK.marks.solid, rectCentre(rect), rect.width, rect.height, style);
  }

  outline({ x, y, width, height }: Rect, style: Style, thickness = 2 * this.pixel): void {
    const side = { y: y + thickness, width: thickness, height: height - 2 * thickness };
    this.fill({ x, y, width, height: thickness }, style);
    this.fill({ x, y: y + height - thickness, width, height: thickness }, style);
    this.fill({ x, ...side }, style);
    this.fill({ x: x + width - thickness, ...side }, style);
  }

  line(from: Point, to: Point, style: Style, pixels = 2): void {
    const turn = bearingOf(from, to);
    const middle = blend(from, to, 0.5);
    this.stretch(LOOK.marks.stroke, middle, gap(from, to), 2 * pixels * this.pixel, {
      ...style,
      turn,
    });
  }

  circle(centre: Point, radius: number, style: Style): void {
    const pointAt = (dashes: number): Point =>
      ahead(centre, (dashes / CIRCLE_DASHES) * 2 * Math.PI, radius);
    for (let dash = 0; dash < CIRCLE_DASHES; dash++) {
      this.line(pointAt(dash), pointAt(dash + 0.6), style);
    }
  }

  /** A share of a ring, clockwise from the top. It grows in steps, so it is seldom redrawn. */
  arc(centre: Point, radius: number, share: number, style: Style): void {
    const pointAt = (steps: number): Point =>
      ahead(centre, (steps / ARC_STEPS - 0.25) * 2 * Math.PI, radius);
    for (let step = 1; step <= share * ARC_STEPS; step++) {
      this.line(pointAt(step - 1), pointAt(step), style, 3);
    }
  }

  bar(centre: Point, width: number, share: number, tint: string): void {
    const height = this.atLeast(0.14, 4);
    const rect = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
    this.fill(grown(rect, this.pixel), { tint: LOOK.tones.dark, alpha: 0.85 });
    this.fill({ ...rect, width: width * share }, { tint });
  }

  /** How wide a text is whose letters are so many pixels high. */
  widthOf(text: string, pixels: number): number {
    let advance = 0;
    for (const glyph of text) advance += this.atlas.advanceOf(glyph) + LETTER_SPACING;
    return advance * pixels * this.pixel;
  }

  text(text: string, centre: Point, pixels: number, style: Style): void {
    const scale = (pixels * this.pixel) / GLYPH_HEIGHT;
    let x = centre.x - this.widthOf(text, pixels) / 2;
    for (const glyph of text) {
      const picture = LOOK.glyphs[glyph];
      const width = this.widthOf(glyph, pixels);
      if (picture) this.picture(picture, { x: x + width / 2, y: centre.y }, { ...style, scale });
      x += width;
    }
  }

  private stretch(picture: Picture, at: Point, width: number, height: number, style: Style): void {
    const texture = this.atlas.textureOf(picture);
    this.particles.push({
      texture,
      x: at.x,
      y: at.y,
      scaleX: width / texture.width,
      scaleY: height / texture.height,
      anchorX: 0.5,
      anchorY: 0.5,
      rotation: style.turn ?? 0,
      color: packColour(style.tint ?? LOOK.tones.plain, style.alpha),
    });
  }
}
