export type Pen = CanvasRenderingContext2D;

/** A drawing, measured in tiles, with its origin in the middle. Whatever turns looks east. */
export class Picture {
  readonly width: number;
  readonly height: number;
  readonly paint: (pen: Pen) => void;

  constructor(width: number, height: number, paint: (pen: Pen) => void) {
    this.width = width;
    this.height = height;
    this.paint = paint;
  }
}

export interface Look {
  /** For where there is no room for the picture. */
  readonly colour: string;
  readonly picture: Picture;
}

export const PALETTE = {
  ink: '#0b0d11',
  shadow: '#00000066',
  steel: '#2b3038',
  gunmetal: '#4b535e',
  boneShade: '#a79f8c',
  boneMid: '#d0c8b4',
  bone: '#f1ebdc',
  amber: '#f2a93b',
  amberShade: '#b4741a',
  glass: '#6fd3e0',
  white: '#ffffff',
} as const;

/** A rounded rectangle about a centre. */
export function slab(
  pen: Pen,
  fill: string,
  [x, y, width, height]: readonly [number, number, number, number],
  radius = 0,
): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  pen.fillStyle = fill;
  pen.fill();
}

export function disc(pen: Pen, fill: string, x: number, y: number, radius: number): void {
  slab(pen, fill, [x, y, radius * 2, radius * 2], radius);
}

export type Corners = readonly (readonly [number, number])[];

export function shape(pen: Pen, fill: string, corners: Corners): void {
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
  pen.closePath();
  pen.fillStyle = fill;
  pen.fill();
}

/** Rims the last slab, disc or shape. */
export function rim(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.stroke();
}

export function regular(sides: number, radius: number, turn = 0): Corners {
  return Array.from({ length: sides }, (_, index) => {
    const angle = turn + (index / sides) * 2 * Math.PI;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  });
}

/** A shape from its upper half. */
export function mirrored(half: Corners): Corners {
  return [...half, ...half.toReversed().map(([x, y]) => [x, -y] as const)];
}

export function moved(
  pen: Pen,
  { x = 0, y = 0, turn = 0, scale = 1 },
  paint: (pen: Pen) => void,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(scale, scale);
  paint(pen);
  pen.restore();
}

const FONT_PIXELS = 100;
const FONT = `700 ${FONT_PIXELS}px system-ui, sans-serif`;

/** Fonts smaller than a pixel come out wrong, so letters are set large and scaled down. */
export function letter(pen: Pen, fill: string, text: string, height: number, halo?: string): void {
  moved(pen, { scale: height / FONT_PIXELS }, () => {
    const baseline = FONT_PIXELS * 0.36;
    pen.font = FONT;
    pen.textAlign = 'center';
    if (halo) {
      pen.strokeStyle = halo;
      pen.lineWidth = FONT_PIXELS * 0.22;
      pen.lineJoin = 'round';
      pen.strokeText(text, 0, baseline);
    }
    pen.fillStyle = fill;
    pen.fillText(text, 0, baseline);
  });
}

/** How far a text runs, in multiples of its height. */
export function lengthOf(pen: Pen, text: string): number {
  pen.font = FONT;
  return pen.measureText(text).width / FONT_PIXELS;
}
