import { BUILDINGS, type BuildingKind } from '../../rules/content/buildings.ts';
import type { Point } from '../../rules/geometry.ts';
import { type Facing, outlineOf } from '../../rules/site.ts';
import { type Facings, raised } from './buildings.ts';
import { baysOf, cornersOf, turnOf } from './outline.ts';
import { cog } from './parts.ts';
import {
  type Corners,
  disc,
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

/** The part that moves while a machine works. One that glows is dark otherwise. */
export interface Works {
  readonly picture: Picture;
  /** From the machine's centre, while it faces down. */
  readonly at: Point;
  readonly motion: 'spin' | 'glow' | 'shuttle';
}

const HULL_INSET = 0.08;
/** How far up the screen a roof is from the ground under it. */
export const ROOF_LIFT = 0.04;

/** A hull on the building's own tiles, with its bays. The roof is painted as if it faced down. */
function machine(
  kind: BuildingKind,
  roof: (pen: Pen) => void,
  hull: Corners = cornersOf(kind, 'down', HULL_INSET),
): Facings {
  const { input, output } = baysOf(kind);
  const facing = (way: Facing): Picture => {
    const { width, height } = outlineOf(kind, way);
    return new Picture(width + 0.5, height + 0.5, (pen) => {
      raised(pen, turnOf(way), 0.11, (fill) => shape(pen, fill, hull));
      moved(pen, { y: -ROOF_LIFT, turn: turnOf(way) }, () => {
        roof(pen);
        slab(pen, steel, [input.x, input.y, 0.56, 0.56], 0.1);
        for (const y of [-0.14, 0, 0.14]) slab(pen, boneShade, [input.x, input.y + y, 0.36, 0.05]);
        if (BUILDINGS[kind].recipes.length === 0) return;
        slab(pen, steel, [output.x, output.y, 0.72, 0.72], 0.14);
        rim(pen, amber, 0.05);
      });
    });
  };
  return { down: facing('down'), left: facing('left'), up: facing('up'), right: facing('right') };
}

interface MachineLook {
  readonly facing: Facings;
  readonly works: Works;
  readonly emblem: Picture;
}

function withEmblem({ facing, works }: Omit<MachineLook, 'emblem'>): MachineLook {
  const emblem = new Picture(facing.down.width, facing.down.height, (pen) => {
    facing.down.paint(pen);
    moved(pen, { x: works.at.x, y: works.at.y - ROOF_LIFT }, works.picture.paint);
  });
  return { facing, works, emblem };
}

export const DRILL = withEmblem({
  facing: machine(
    'drill',
    (pen) => {
      for (const side of [-1, 1]) {
        disc(pen, amber, side * 0.52, side * -0.52, 0.15);
        rim(pen, ink, 0.04);
      }
      disc(pen, ink, 0, 0, 0.48);
    },
    [
      [-0.92, -0.92],
      [0.35, -0.92],
      [0.92, -0.35],
      [0.92, 0.92],
      [-0.35, 0.92],
      [-0.92, 0.35],
    ],
  ),
  works: {
    at: { x: 0, y: 0 },
    motion: 'spin',
    picture: new Picture(1, 1, (pen) => {
      cog(pen, amber, 4, 0.45);
      shape(pen, amberShade, regular(4, 0.22, Math.PI / 16));
      disc(pen, bone, 0, 0, 0.08);
    }),
  },
});

export const REFINERY = withEmblem({
  facing: machine('refinery', (pen) => {
    slab(pen, boneShade, [0, -0.5, 2, 0.16]);
    slab(pen, boneShade, [0, 0.5, 2, 0.16]);
    for (const side of [-1, 1]) {
      disc(pen, boneMid, side, side * -0.48, 0.32);
      rim(pen, ink, 0.04);
      disc(pen, ink, side, side * -0.48, 0.17);
    }
    slab(pen, amberShade, [0, 0, 1.06, 1.56], 0.4);
    rim(pen, ink, 0.04);
    slab(pen, steel, [0, 0, 0.74, 1.22], 0.28);
    for (const y of [-0.3, 0, 0.3]) slab(pen, ink, [0, y, 0.5, 0.16], 0.08);
  }),
  works: {
    at: { x: 0, y: 0 },
    motion: 'glow',
    picture: new Picture(0.8, 1.3, (pen) => {
      slab(pen, '#f2652b', [0, 0, 0.74, 1.22], 0.28);
      for (const y of [-0.3, 0, 0.3]) slab(pen, '#ffe9a3', [0, y, 0.5, 0.16], 0.08);
    }),
  },
});

export const FABRICATOR = withEmblem({
  facing: machine('fabricator', (pen) => {
    slab(pen, boneShade, [0, -0.05, 0.3, 0.5]);
    slab(pen, gunmetal, [0.36, -0.5, 1.74, 0.3], 0.1);
    slab(pen, ink, [0.36, -0.5, 1.56, 0.07]);
  }),
  works: {
    at: { x: 0.36, y: -0.5 },
    motion: 'shuttle',
    picture: new Picture(0.7, 0.8, (pen) => {
      slab(pen, amber, [0, 0, 0.54, 0.7], 0.1);
      rim(pen, ink, 0.04);
      shape(pen, steel, regular(6, 0.16));
    }),
  },
});

export const LAB = withEmblem({
  facing: machine(
    'lab',
    (pen) => {
      disc(pen, boneMid, 0, 0, 1.04);
      rim(pen, amber, 0.09);
      disc(pen, '#1d5560', 0, 0, 0.86);
      rim(pen, ink, 0.05);
    },
    // Rounded but for the corner that holds its bay.
    regular(12, 1.46, Math.PI / 12).map((corner, index) => (index === 7 ? [-1.41, -1.41] : corner)),
  ),
  works: {
    at: { x: 0, y: 0 },
    motion: 'spin',
    picture: new Picture(1.6, 1.6, (pen) => {
      for (const third of [0, 1, 2]) {
        pen.beginPath();
        pen.ellipse(0, 0, 0.7, 0.26, (third * Math.PI) / 3, 0, 2 * Math.PI);
        rim(pen, glass, 0.06);
      }
      disc(pen, bone, 0, 0, 0.13);
    }),
  },
});
