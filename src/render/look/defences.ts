import { type Facings, fromEverySide, raised } from './buildings.ts';
import {
  disc,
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

const { ink, steel, gunmetal, bone, boneMid, boneShade, amber, amberShade, glass } = PALETTE;
export const ARMOUR = '#9db1c4';
const ARMOUR_SHADE = '#5d6f83';

function paintMount(pen: Pen): void {
  raised(pen, 0, 0.1, (fill) => shape(pen, fill, regular(8, 0.98, Math.PI / 8)));
  for (const [x, y] of regular(4, 0.77, Math.PI / 4)) disc(pen, amberShade, x, y - 0.05, 0.06);
  disc(pen, steel, 0, 0, 0.64);
}

function paintGun(pen: Pen): void {
  for (const side of [-1, 1]) {
    slab(pen, gunmetal, [0.6, side * 0.14, 0.9, 0.17], 0.03);
    rim(pen, ink, 0.04);
    slab(pen, bone, [0.98, side * 0.14, 0.16, 0.21], 0.03);
    rim(pen, ink, 0.04);
  }
  const housing = mirrored([
    [0.42, -0.26],
    [0.14, -0.44],
    [-0.34, -0.4],
    [-0.5, -0.18],
  ]);
  shape(pen, amber, housing);
  rim(pen, ink, 0.05);
  slab(pen, amberShade, [-0.2, 0, 0.3, 0.42], 0.06);
  slab(pen, glass, [0.2, 0, 0.1, 0.26], 0.03);
}

export const GUN_TURRET = {
  facing: fromEverySide(new Picture(2.4, 2.4, paintMount)),
  gun: { picture: new Picture(2.3, 1, paintGun), muzzle: 1.1 },
  emblem: new Picture(2.4, 2.4, (pen) => {
    paintMount(pen);
    moved(pen, { turn: -Math.PI / 4 }, paintGun);
  }),
};

export const WATCHTOWER = new Picture(1.6, 1.6, (pen) => {
  for (const turn of [-1, 1]) {
    moved(pen, { turn: (turn * Math.PI) / 4 }, () => {
      slab(pen, boneShade, [0, 0, 1.24, 0.16], 0.05);
      rim(pen, ink, 0.04);
    });
  }
  raised(pen, 0, 0.24, (fill) => disc(pen, fill, 0, 0, 0.38));
  disc(pen, glass, 0, -0.12, 0.22);
  rim(pen, amber, 0.08);
  disc(pen, ink, 0, -0.12, 0.09);
});

export const REINFORCED_POST = new Picture(1, 1, (pen) => {
  const post = regular(8, 0.44, Math.PI / 8);
  moved(pen, { y: 0.05 }, () => shape(pen, ARMOUR_SHADE, post));
  rim(pen, ink, 0.05);
  moved(pen, { y: -0.05 }, () => {
    shape(pen, ARMOUR, post);
    slab(pen, steel, [0, 0, 0.36, 0.36], 0.06);
    disc(pen, bone, 0, 0, 0.08);
  });
});

export const REINFORCED_LINK = new Picture(1, 0.7, (pen) => {
  slab(pen, ink, [0, 0, 1, 0.64]);
  slab(pen, ARMOUR_SHADE, [0, 0, 1, 0.56]);
  slab(pen, ARMOUR, [0, 0, 1, 0.3]);
});

function gate(turn: number): Picture {
  return new Picture(1.3, 1.3, (pen) =>
    moved(pen, { turn }, () => {
      slab(pen, steel, [0, 0, 1, 0.92]);
      slab(pen, amber, [0, 0, 0.9, 0.36]);
      rim(pen, ink, 0.04);
      for (const x of [-0.3, -0.03, 0.24]) {
        shape(pen, ink, [
          [x, -0.18],
          [x + 0.13, -0.18],
          [x + 0.03, 0.18],
          [x - 0.1, 0.18],
        ]);
      }
      for (const side of [-1, 1]) {
        slab(pen, bone, [side * 0.47, 0, 0.2, 0.96], 0.06);
        rim(pen, ink, 0.04);
        slab(pen, boneMid, [side * 0.47, 0, 0.08, 0.5]);
      }
    }),
  );
}

const [ACROSS, UPRIGHT] = [gate(0), gate(Math.PI / 2)];
export const GATE: Facings = { down: ACROSS, up: ACROSS, left: UPRIGHT, right: UPRIGHT };
