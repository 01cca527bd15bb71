import type { ItemLook } from './ores.ts';
import { disc, PALETTE, type Pen, Picture, regular, rim, shape, slab, moved } from './picture.ts';

// What machines make. Each has an outline of its own, so that colour is never the only cue.

const { ink, amber } = PALETTE;
const EDGE = 0.055;

type Paint = (pen: Pen, colour: string, shade: string) => void;

function part(paint: Paint): (colour: string, shade: string) => ItemLook {
  return (colour, shade) => ({
    colour,
    lump: new Picture(1, 1, (pen) => paint(pen, colour, shade)),
  });
}

export const ingot = part((pen, colour, shade) => {
  const top = [
    [-0.32, 0.02],
    [-0.26, -0.25],
    [0.26, -0.25],
    [0.32, 0.02],
  ] as const;
  shape(pen, shade, [[-0.46, 0.27], ...top, [0.46, 0.27]]);
  rim(pen, ink, EDGE);
  shape(pen, colour, top);
});

export const rolls = part((pen, colour, shade) => {
  for (const [x, y] of regular(3, 0.25, -Math.PI / 2)) {
    disc(pen, colour, x, y + 0.06, 0.22);
    rim(pen, ink, EDGE);
    disc(pen, shade, x, y + 0.06, 0.08);
  }
});

export const bolt = part((pen, colour, shade) =>
  moved(pen, { turn: Math.PI / 4 }, () => {
    slab(pen, colour, [0, 0.1, 0.27, 0.76], 0.05);
    rim(pen, ink, EDGE);
    for (const y of [0.04, 0.18, 0.32]) slab(pen, shade, [0, y, 0.22, 0.06]);
    slab(pen, colour, [0, -0.27, 0.6, 0.26], 0.05);
    rim(pen, ink, EDGE);
  }),
);

/** A wheel with square teeth. */
export function cog(pen: Pen, fill: string, teeth: number, radius: number): void {
  const corners = regular(teeth * 4, radius).map(([x, y], index) => {
    const reach = index % 4 < 2 ? 1 : 0.72;
    return [x * reach, y * reach] as const;
  });
  shape(pen, fill, corners);
  rim(pen, ink, EDGE);
}

export const gear = part((pen, colour, shade) => {
  cog(pen, colour, 7, 0.46);
  disc(pen, shade, 0, 0, 0.19);
  disc(pen, ink, 0, 0, 0.1);
});

export const magazine = part((pen, colour, shade) => {
  for (const x of [-0.2, 0, 0.2]) {
    slab(pen, amber, [x, -0.15, 0.18, 0.58], 0.09);
    rim(pen, ink, EDGE);
  }
  slab(pen, colour, [0, 0.18, 0.68, 0.48], 0.06);
  rim(pen, ink, EDGE);
  slab(pen, shade, [0, 0.18, 0.44, 0.12]);
});

export const coil = part((pen, colour, shade) => {
  slab(pen, colour, [0, 0, 0.5, 0.7]);
  rim(pen, ink, EDGE);
  for (const y of [-0.13, 0, 0.13]) slab(pen, shade, [0, y, 0.45, 0.05]);
  for (const y of [-0.33, 0.33]) {
    slab(pen, PALETTE.boneMid, [0, y, 0.8, 0.17], 0.06);
    rim(pen, ink, EDGE);
  }
});

export const chip = part((pen, colour, shade) => {
  for (const along of [-0.18, 0, 0.18]) {
    slab(pen, amber, [along, 0, 0.1, 0.92]);
    slab(pen, amber, [0, along, 0.92, 0.1]);
  }
  slab(pen, colour, [0, 0, 0.64, 0.64], 0.06);
  rim(pen, ink, EDGE);
  slab(pen, shade, [0, 0, 0.3, 0.3], 0.03);
});
