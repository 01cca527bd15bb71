import { headingOf } from '../../client/fleet.ts';
import type { Facing } from '../../rules/site.ts';
import {
  type Corners,
  disc,
  letter,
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

const { ink, shadow, steel, gunmetal, bone, boneMid, boneShade, amber, amberShade, glass } =
  PALETTE;

/** Gives a flat outline a shadow and a side, lit from the top left whichever way it faces. */
export function raised(
  pen: Pen,
  turn: number,
  height: number,
  outline: (fill: string) => void,
): void {
  moved(pen, { x: height * 0.9, y: height * 1.3, turn }, () => outline(shadow));
  moved(pen, { y: height / 2, turn }, () => {
    outline(boneShade);
    rim(pen, ink, 0.05);
  });
  moved(pen, { y: -height / 2, turn }, () => outline(bone));
}

/** The dark floor along the front, where units rest. */
export function bay(pen: Pen, front: number, depth: number): void {
  slab(pen, steel, [depth / 2 - 0.58, 0, 0.92, front - 0.42], 0.12);
  slab(pen, amber, [depth / 2 - 0.13, 0, 0.1, 0.8], 0.04);
}

export type Facings = Readonly<Record<Facing, Picture>>;

function inFourFacings(side: number, paint: (pen: Pen, turn: number) => void): Facings {
  const facing = (way: Facing): Picture =>
    new Picture(side + 0.5, side + 0.5, (pen) => paint(pen, headingOf(way)));
  return { down: facing('down'), left: facing('left'), up: facing('up'), right: facing('right') };
}

export function fromEverySide(picture: Picture): Facings {
  return { down: picture, left: picture, up: picture, right: picture };
}

function badge(pen: Pen, turn: number, back: number, paint: () => void): void {
  moved(pen, { x: -Math.cos(turn) * back, y: -Math.sin(turn) * back - 0.06 }, paint);
}

export const DEPOT = inFourFacings(3, (pen, turn) => {
  raised(pen, turn, 0.13, (fill) => slab(pen, fill, [0, 0, 2.82, 2.82], 0.3));
  moved(pen, { y: -0.04, turn }, () => {
    bay(pen, 3, 3);
    for (const side of [-1, 1]) {
      slab(pen, boneMid, [-0.5, side * 0.98, 1.4, 0.44], 0.08);
      for (const x of [-0.95, -0.65, -0.35, -0.05])
        slab(pen, boneShade, [x, side * 0.98, 0.1, 0.3]);
    }
  });
  badge(pen, turn, 0.5, () => {
    slab(pen, amberShade, [0, 0.06, 1.2, 1.2], 0.22);
    slab(pen, amber, [0, -0.02, 1.2, 1.2], 0.22);
    letter(pen, ink, 'D', 0.95);
  });
});

const BASTION: Corners = mirrored([
  [1.41, -1.41],
  [-0.65, -1.41],
  [-1.41, -0.65],
]);

export const BARRACKS = inFourFacings(3, (pen, turn) => {
  raised(pen, turn, 0.13, (fill) => shape(pen, fill, BASTION));
  moved(pen, { y: -0.04, turn }, () => {
    bay(pen, 3, 3);
    for (const side of [-1, 1]) {
      disc(pen, gunmetal, -0.05, side * 1, 0.28);
      disc(pen, amber, -0.05, side * 1, 0.11);
    }
  });
  badge(pen, turn, 0.48, () => {
    shape(pen, steel, regular(6, 0.74, Math.PI / 2));
    rim(pen, amber, 0.08);
    letter(pen, bone, 'B', 0.85);
  });
});

export const OUTPOST = inFourFacings(2, (pen, turn) => {
  const shed = mirrored([
    [0.92, -0.92],
    [-0.4, -0.92],
    [-0.92, -0.3],
  ]);
  raised(pen, turn, 0.1, (fill) => shape(pen, fill, shed));
  moved(pen, { y: -0.03, turn }, () => bay(pen, 2, 2));
  badge(pen, turn, 0.44, () => {
    disc(pen, amber, 0, 0, 0.36);
    rim(pen, ink, 0.04);
    letter(pen, ink, 'O', 0.52);
  });
});

export const SILO = new Picture(2.5, 2.5, (pen) => {
  slab(pen, gunmetal, [0, 0, 1.84, 1.84], 0.2);
  rim(pen, ink, 0.04);
  for (const [x, y] of regular(4, 1.04, Math.PI / 4)) disc(pen, amber, x, y, 0.09);
  raised(pen, 0, 0.16, (fill) => disc(pen, fill, 0, 0, 0.84));
  moved(pen, { y: -0.08 }, () => {
    disc(pen, boneMid, 0, 0, 0.58);
    rim(pen, amber, 0.1);
    letter(pen, ink, 'S', 0.8);
  });
});

const HULL = mirrored([
  [2.94, -1.6],
  [2.6, -1.92],
  [1.2, -1.92],
  [0.7, -1.4],
  [-1.2, -1.25],
  [-2.4, -0.7],
  [-2.95, -0.16],
]);
const FIN: Corners = [
  [0.9, -1.3],
  [0.2, -1.94],
  [-0.9, -1.94],
  [-1.7, -0.9],
];
const BROKEN_FIN: Corners = [
  [0.9, 1.3],
  [0.35, 1.85],
  [0, 1.6],
  [-0.35, 1.8],
  [-0.6, 1.45],
  [-1.1, 1.5],
  [-1.7, 0.9],
];

export const SHIP = new Picture(7.4, 5.4, (pen) => {
  for (const fin of [FIN, BROKEN_FIN]) {
    moved(pen, { x: 0.08, y: 0.12 }, () => shape(pen, shadow, fin));
    shape(pen, amberShade, fin);
    rim(pen, ink, 0.04);
    moved(pen, { y: -0.06 }, () => shape(pen, amber, fin));
  }
  raised(pen, 0, 0.18, (fill) => shape(pen, fill, HULL));
  moved(pen, { y: -0.07 }, () => {
    const spine = mirrored([
      [1.7, -0.95],
      [-1.1, -0.8],
      [-2.15, -0.42],
      [-2.45, -0.1],
    ]);
    shape(pen, boneMid, spine);
    const canopy = mirrored([
      [-1.15, -0.55],
      [-1.9, -0.32],
      [-2.15, -0.08],
    ]);
    shape(pen, glass, canopy);
    rim(pen, steel, 0.1);
    for (const side of [-1, 1]) {
      slab(pen, gunmetal, [1.45, side * 1.42, 0.7, 0.56], 0.14);
      slab(pen, amber, [1.3, side * 1.42, 0.12, 0.56]);
      for (const x of [-0.7, -0.3, 0.1]) disc(pen, gunmetal, x, side * 1.05, 0.07);
    }
    slab(pen, boneShade, [-0.75, 0, 0.05, 1.6]);
    bay(pen, 3.5, 6);
    moved(pen, { x: 0.45 }, () => {
      disc(pen, steel, 0, 0, 0.66);
      rim(pen, amber, 0.1);
      letter(pen, bone, 'H', 0.85);
    });
    pen.beginPath();
    for (const [x, y] of [
      [-0.9, 1.26],
      [-0.75, 0.9],
      [-1.05, 0.7],
      [-0.85, 0.35],
    ] as const) {
      pen.lineTo(x, y);
    }
    rim(pen, steel, 0.06);
  });
});

export const FOUNDATION = new Picture(1, 1, (pen) => {
  slab(pen, '#8b8f92', [0, 0, 0.9, 0.9], 0.1);
  slab(pen, '#6c7177', [0, 0, 0.74, 0.74], 0.05);
  for (const [x, y] of regular(4, 0.36, Math.PI / 4)) disc(pen, boneMid, x, y, 0.045);
});

export const WALL_POST = new Picture(1, 1, (pen) => {
  raised(pen, 0, 0.12, (fill) => slab(pen, fill, [0, 0, 0.6, 0.6], 0.1));
  slab(pen, boneMid, [0, -0.06, 0.3, 0.3], 0.05);
});

export const WALL_LINK = new Picture(1, 0.6, (pen) => {
  slab(pen, ink, [0, 0, 1, 0.46]);
  slab(pen, boneShade, [0, 0, 1, 0.38]);
  slab(pen, boneMid, [0, 0, 1, 0.22]);
});
