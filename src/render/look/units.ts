import { disc, mirrored, PALETTE, Picture, regular, rim, shape, slab } from './picture.ts';

const { ink, steel, bone, boneShade, amber, amberShade, glass } = PALETTE;

export const HARVESTER = new Picture(1, 1, (pen) => {
  for (const side of [-1, 1]) {
    slab(pen, boneShade, [-0.08, side * 0.3, 0.74, 0.2], 0.07);
    rim(pen, ink, 0.035);
  }
  const drill = mirrored([
    [0.2, -0.25],
    [0.47, -0.04],
  ]);
  shape(pen, bone, drill);
  rim(pen, ink, 0.035);
  slab(pen, amber, [-0.08, 0, 0.68, 0.54], 0.09);
  rim(pen, ink, 0.035);
  slab(pen, amberShade, [-0.16, 0, 0.34, 0.32], 0.05);
  slab(pen, glass, [0.15, 0, 0.08, 0.26], 0.03);
});

export const CREW = new Picture(1, 1, (pen) => {
  for (const [x, y] of regular(4, 0.39, Math.PI / 4)) {
    disc(pen, steel, x, y, 0.16);
    rim(pen, bone, 0.05);
    disc(pen, amber, x, y, 0.05);
  }
  slab(pen, bone, [0, 0, 0.5, 0.4], 0.13);
  rim(pen, ink, 0.035);
  slab(pen, amber, [-0.03, 0, 0.26, 0.09]);
  slab(pen, amber, [-0.03, 0, 0.09, 0.26]);
});

export const SCOUT = new Picture(1, 1, (pen) => {
  const wing = mirrored([
    [0.46, 0],
    [-0.36, -0.4],
    [-0.18, 0],
  ]);
  shape(pen, bone, wing);
  rim(pen, ink, 0.035);
  disc(pen, glass, 0.05, 0, 0.1);
  rim(pen, steel, 0.04);
});

export const SWORD_BOT = new Picture(1, 1, (pen) => {
  shape(pen, glass, [
    [0, 0.18],
    [0.38, 0.18],
    [0.48, 0.25],
    [0.38, 0.32],
    [0, 0.32],
  ]);
  rim(pen, ink, 0.03);
  slab(pen, boneShade, [0.14, -0.24, 0.14, 0.34], 0.06);
  rim(pen, ink, 0.03);
  slab(pen, bone, [-0.1, 0, 0.36, 0.74], 0.16);
  rim(pen, ink, 0.035);
  disc(pen, amber, -0.06, 0, 0.16);
  rim(pen, ink, 0.035);
});

export const TRUCK = new Picture(1, 1, (pen) => {
  for (const x of [-0.32, -0.1, 0.28]) {
    slab(pen, boneShade, [x, 0, 0.16, 0.7], 0.05);
    rim(pen, ink, 0.03);
  }
  slab(pen, bone, [-0.16, 0, 0.62, 0.54], 0.05);
  rim(pen, ink, 0.035);
  slab(pen, steel, [-0.16, 0, 0.48, 0.4], 0.03);
  slab(pen, amber, [0.32, 0, 0.3, 0.5], 0.1);
  rim(pen, ink, 0.035);
  slab(pen, glass, [0.37, 0, 0.09, 0.34], 0.03);
});
