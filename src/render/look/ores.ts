import { type Corners, moved, PALETTE, Picture, regular, rim, shape } from './picture.ts';

export interface ItemLook {
  readonly colour: string;
  /** One lump, for cargo and for panels. */
  readonly lump: Picture;
  /** For an ore, heaps to choose among, so that a patch shows no pattern. */
  readonly heaps?: readonly Picture[];
}

/** The place, size and turn of each lump in a heap, back to front. */
const HEAPS = [
  [
    [0.2, -0.22, 0.2, 0.2],
    [-0.17, -0.04, 0.29, 0],
    [0.2, 0.24, 0.19, -0.3],
  ],
  [
    [-0.24, -0.24, 0.17, -0.2],
    [0.14, -0.05, 0.31, 0.15],
    [-0.2, 0.25, 0.2, 0.3],
  ],
  [
    [0.02, -0.2, 0.26, -0.1],
    [-0.24, 0.2, 0.2, 0.25],
    [0.23, 0.19, 0.23, 0],
  ],
  [
    [0.27, -0.26, 0.14, 0.3],
    [-0.27, -0.2, 0.16, 0],
    [0, 0.11, 0.33, -0.15],
  ],
] as const;

export function oreLook(colour: string, shade: string, outline: Corners): ItemLook {
  const lump = new Picture(1, 1, (pen) =>
    moved(pen, { y: -0.04, scale: 0.38 }, () => {
      moved(pen, { y: 0.26 }, () => {
        shape(pen, shade, outline);
        rim(pen, PALETTE.ink, 0.14);
      });
      shape(pen, colour, outline);
      shape(pen, '#ffffff55', [[0, 0], ...outline.filter(([x, y]) => x + y < -0.05)]);
    }),
  );
  const heaps = HEAPS.map(
    (lumps) =>
      new Picture(1.2, 1.2, (pen) => {
        for (const [x, y, radius, turn] of lumps) {
          moved(pen, { x, y, turn, scale: radius / 0.38 }, lump.paint);
        }
      }),
  );
  return { colour, lump, heaps };
}

export const COLUMN = regular(6, 1);
export const NODULE = regular(16, 0.9);
export const CUBE = regular(4, 1.1, Math.PI / 4);
export const SHARD = regular(3, 1.2, Math.PI / 6);
export const STAR: Corners = regular(8, 1.3).map(([x, y], index) =>
  index % 2 === 0 ? [x, y] : [x * 0.4, y * 0.4],
);
