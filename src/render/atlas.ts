import { ImageSource, Rectangle, Texture } from 'pixi.js';
import { LOOK } from './look/look.ts';
import { lengthOf, moved, type Pen, Picture } from './look/picture.ts';

const PIXELS_PER_TILE = 96;
const WIDTH = 2048;
/** Keeps neighbours apart in the smaller mipmaps too. */
const GUTTER = 12;

function picturesIn(value: unknown): Picture[] {
  if (value instanceof Picture) return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(picturesIn) : [];
}

/** Packs in rows, tallest first. */
function pack(pictures: readonly Picture[]): Map<Picture, Rectangle> {
  const frames = new Map<Picture, Rectangle>();
  let [x, y, bottom] = [GUTTER, GUTTER, 0];
  for (const picture of pictures.toSorted((a, b) => b.height - a.height)) {
    const [width, height] = [picture.width * PIXELS_PER_TILE, picture.height * PIXELS_PER_TILE];
    if (x + width + GUTTER > WIDTH) [x, y] = [GUTTER, bottom];
    frames.set(picture, new Rectangle(x, y, width, height));
    x += Math.ceil(width) + GUTTER;
    bottom = Math.max(bottom, y + Math.ceil(height) + GUTTER);
  }
  return frames;
}

export function penOf(canvas: HTMLCanvasElement): Pen {
  // A canvas in main memory keeps its picture when the GPU is reset, so it can be uploaded again.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser has no memory left for pictures.');
  return pen;
}

/** Every picture of the look table on one texture, so that a layer is one draw call. */
export class Atlas {
  readonly whole: Texture;
  private readonly textures = new Map<Picture, Texture>();
  private readonly advances = new Map<string, number>();

  constructor() {
    const frames = pack([...new Set(picturesIn(LOOK))]);
    const canvas = document.createElement('canvas');
    canvas.width = WIDTH;
    canvas.height =
      Math.ceil(Math.max(...[...frames.values()].map(({ bottom }) => bottom))) + GUTTER;
    const pen = penOf(canvas);
    const source = new ImageSource({ resource: canvas, autoGenerateMipmaps: true });
    this.whole = new Texture({ source });

    for (const [picture, frame] of frames) {
      const middle = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
      moved(pen, { ...middle, scale: PIXELS_PER_TILE }, picture.paint);
      // A stretched shape is cut from well inside, or the gutter would blur its ends.
      if (picture === LOOK.marks.solid) frame.pad(-frame.width / 3);
      if (picture === LOOK.marks.stroke) frame.pad(-frame.width / 3, 0);
      this.textures.set(picture, new Texture({ source, frame }));
    }
    for (const glyph of [' ', ...Object.keys(LOOK.glyphs)]) {
      this.advances.set(glyph, lengthOf(pen, glyph));
    }
  }

  textureOf(picture: Picture): Texture {
    return this.textures.get(picture) ?? this.whole;
  }

  /** How far a letter moves the pen, in multiples of the text's height. */
  advanceOf(glyph: string): number {
    return this.advances.get(glyph) ?? 0;
  }
}
