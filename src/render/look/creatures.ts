import {
  type Corners,
  disc,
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

const { ink } = PALETTE;
const [dark, shade, body, pale] = ['#35165c', '#6d34b8', '#a866f5', '#ecd2ff'];
export const VENOM = '#ff7ae0';

export interface CreatureLook extends Look {
  /** With the other legs forward. Walking shows this and the picture in turn. */
  readonly stride: Picture;
}

/** A `step` of 1 or -1 says which legs are forward. */
function creature(side: number, paint: (pen: Pen, step: number) => void): CreatureLook {
  const pose = (step: number): Picture => new Picture(side, side, (pen) => paint(pen, step));
  return { colour: body, picture: pose(1), stride: pose(-1) };
}

function legs(pen: Pen, step: number, hips: readonly number[], reach: number, width: number): void {
  pen.beginPath();
  hips.forEach((x, index) => {
    for (const side of [-1, 1]) {
      const swing = step * side * (index % 2 === 0 ? 1 : -1) * reach * 0.24;
      pen.moveTo(x, 0);
      pen.lineTo(x * 1.5 + swing + reach * 0.15, side * reach * 0.65);
      pen.lineTo(x * 2 + swing, side * reach);
    }
  });
  rim(pen, ink, width + 0.05);
  rim(pen, body, width);
}

function plate(pen: Pen, fill: string, corners: Corners): void {
  shape(pen, fill, corners);
  rim(pen, ink, 0.04);
}

function pair(pen: Pen, fill: string, corners: Corners): void {
  for (const side of [-1, 1]) {
    const flipped = corners.map(([x, y]) => [x, side * y] as const);
    plate(pen, fill, flipped);
  }
}

function eyes(pen: Pen, x: number, y: number, radius: number): void {
  for (const side of [-1, 1]) disc(pen, pale, x, side * y, radius);
}

export const SKITTER = creature(1, (pen, step) => {
  legs(pen, step, [-0.13, 0, 0.12], 0.38, 0.05);
  const dart = mirrored([
    [0.4, 0],
    [0.14, -0.18],
    [-0.1, -0.15],
    [-0.42, 0],
  ]);
  plate(pen, body, dart);
  slab(pen, shade, [-0.1, 0, 0.3, 0.09], 0.04);
  eyes(pen, 0.17, 0.07, 0.05);
});

export const BRUTE = creature(1.8, (pen, step) => {
  legs(pen, step, [-0.24, 0.1], 0.72, 0.15);
  pair(pen, pale, [
    [0.3, 0.14],
    [0.6, 0.26],
    [0.86, 0.16],
    [0.66, 0.44],
    [0.25, 0.46],
  ]);
  for (const [x, width, fill] of [
    [-0.42, 0.76, dark],
    [-0.14, 1, shade],
    [0.18, 1.08, body],
  ] as const) {
    slab(pen, fill, [x, 0, 0.56, width], 0.26);
    rim(pen, ink, 0.05);
    slab(pen, VENOM, [x - 0.13, 0, 0.14, 0.14], 0.05);
  }
  eyes(pen, 0.33, 0.17, 0.06);
});

export const SPITTER = creature(1.3, (pen, step) => {
  legs(pen, step, [0, 0.16], 0.46, 0.06);
  const snout = mirrored([
    [0.58, -0.13],
    [0.4, -0.06],
    [0, -0.16],
  ]);
  plate(pen, body, snout);
  disc(pen, shade, -0.22, 0, 0.36);
  rim(pen, ink, 0.04);
  disc(pen, VENOM, -0.24, 0, 0.24);
  disc(pen, pale, -0.2, -0.07, 0.09);
});

export const GNAWER = creature(1.4, (pen, step) => {
  pair(pen, pale, [
    [0.24, 0.08],
    [0.44, 0.17],
    [0.66, 0.05],
    [0.52, 0.32],
    [0.24, 0.27],
  ]);
  [0.11, 0.16, 0.2, 0.25].forEach((radius, index) => {
    const sway = Math.sin(index * 1.6) * 0.07 * step;
    disc(pen, index % 2 === 0 ? shade : body, -0.54 + index * 0.22, sway, radius);
    rim(pen, ink, 0.04);
  });
  eyes(pen, 0.2, 0.1, 0.05);
});

/** A mound with a mouth, ringed with spines and pods. */
export function hive(radius: number, pods: number): Look {
  const spines = (reach: number, inner: number, turn: number): Corners =>
    regular(pods * 4, 1, turn).map(([x, y], index) => {
      const out = index % 2 === 0 ? reach * (0.88 + 0.12 * Math.sin(index * 2.3)) : inner;
      return [x * out, y * out] as const;
    });
  const paint = (pen: Pen): void => {
    shape(pen, dark, spines(1, 0.62, 0));
    rim(pen, ink, 0.03);
    for (const [x, y] of regular(pods, 0.55, 0.4)) {
      disc(pen, shade, x, y, 0.21);
      rim(pen, ink, 0.025);
      disc(pen, VENOM, x * 1.1, y * 1.1, 0.07);
    }
    disc(pen, body, 0, 0, 0.46);
    rim(pen, ink, 0.03);
    disc(pen, pale, 0, 0, 0.33);
    shape(pen, ink, spines(0.35, 0.19, 0.3));
    disc(pen, VENOM, 0, 0, 0.11);
  };
  const side = 2.1 * radius;
  return {
    colour: body,
    picture: new Picture(side, side, (pen) => moved(pen, { scale: radius }, paint)),
  };
}
