import {
  type Corners,
  disc,
  letter,
  type Look,
  mirrored,
  moved,
  PALETTE,
  type Pen,
  Picture,
  regular,
  rim,
  shape,
  slab,
} from './picture.ts';

const { ink, white } = PALETTE;

/** A status light, on a dark ground so that it shows against a bright roof. */
export function light(colour: string, paint: (pen: Pen, colour: string) => void): Look {
  const picture = new Picture(1, 1, (pen) => {
    disc(pen, ink, 0, 0, 0.48);
    paint(pen, colour);
  });
  return { colour, picture };
}

export function round(pen: Pen, colour: string): void {
  disc(pen, colour, 0, 0, 0.28);
}

export function triangle(pen: Pen, colour: string): void {
  shape(pen, colour, regular(3, 0.39, -Math.PI / 2));
}

export function dash(pen: Pen, colour: string): void {
  slab(pen, colour, [0, 0, 0.6, 0.2], 0.06);
}

export function cross(pen: Pen, colour: string): void {
  pen.beginPath();
  for (const side of [-1, 1]) {
    pen.moveTo(-0.24, side * 0.24);
    pen.lineTo(0.24, side * -0.24);
  }
  rim(pen, colour, 0.18);
}

export function crack(pen: Pen, colour: string): void {
  const half = [
    [-0.06, -0.32],
    [-0.16, -0.08],
    [0, 0.08],
    [-0.1, 0.32],
  ] as const;
  for (const [gap, side] of [
    [0, -0.32],
    [0.14, 0.18],
  ] as const) {
    const piece: Corners = [...half, [side, 0.24], [side, -0.24]];
    moved(pen, { x: gap }, () => shape(pen, colour, piece));
  }
}

/** A disc that is large enough to keep a clean edge when it is stretched over many tiles. */
export const FIELD_WIDTH = 3;

const ARROW = mirrored([
  [0.3, 0],
  [-0.2, -0.32],
  [-0.06, 0],
]);
const SHIELD = [
  [0, -0.42],
  [0.36, -0.3],
  [0.32, 0.14],
  [0, 0.44],
  [-0.32, 0.14],
  [-0.36, -0.3],
] as const;

/** White shapes, which take their colour where they are used. */
export const MARKS = {
  solid: new Picture(1, 1, (pen) => slab(pen, white, [0, 0, 1, 1])),
  /** Half of its height is clear, which smooths the edges of a slanted line. */
  stroke: new Picture(1, 0.25, (pen) => slab(pen, white, [0, 0, 1, 0.125])),
  dot: new Picture(1, 1, (pen) => disc(pen, white, 0, 0, 0.48)),
  field: new Picture(FIELD_WIDTH, FIELD_WIDTH, (pen) => disc(pen, white, 0, 0, FIELD_WIDTH / 2)),
  arrow: new Picture(1, 1, (pen) => {
    shape(pen, white, ARROW);
    rim(pen, ink, 0.04);
  }),
  ring: new Picture(2, 2, (pen) => {
    disc(pen, 'transparent', 0, 0, 0.92);
    rim(pen, white, 0.12);
  }),
  cross: new Picture(1, 1, (pen) => cross(pen, white)),
  shield: new Picture(1, 1, (pen) => {
    shape(pen, white, SHIELD);
    rim(pen, ink, 0.07);
  }),
  warning: new Picture(1, 1, (pen) => {
    disc(pen, white, 0, 0, 0.44);
    rim(pen, ink, 0.07);
    letter(pen, ink, '!', 0.75);
  }),
};

export const GLYPH_HEIGHT = 0.5;

/** The map's labels are set from these, so they cost no draw call of their own. */
export const GLYPHS: Readonly<Record<string, Picture>> = Object.fromEntries(
  Array.from({ length: 94 }, (_, index) => {
    const glyph = String.fromCodePoint(33 + index);
    return [glyph, new Picture(0.65, 0.7, (pen) => letter(pen, white, glyph, GLYPH_HEIGHT, ink))];
  }),
);
