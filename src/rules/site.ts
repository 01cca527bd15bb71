import { BUILDINGS, type BuildingKind } from './content/buildings.ts';
import { type Point, type Rect, tilesIn } from './geometry.ts';

/** In clockwise order. */
export const FACINGS = ['down', 'left', 'up', 'right'] as const;
export type Facing = (typeof FACINGS)[number];

/** A kind of building at a place, given by its top left tile. */
export interface Placement extends Point {
  readonly kind: BuildingKind;
  readonly facing: Facing;
}

export function turnedClockwise(facing: Facing): Facing {
  return FACINGS[FACINGS.indexOf(facing) + 1] ?? FACINGS[0];
}

export function hasEntrance(kind: BuildingKind): boolean {
  return BUILDINGS[kind].berths.length > 0;
}

export function rectOf({ kind, x, y, facing }: Placement): Rect {
  const { front, depth } = BUILDINGS[kind];
  return facing === 'down' || facing === 'up'
    ? { x, y, width: front, height: depth }
    : { x, y, width: depth, height: front };
}

export function tilesOf(size: number, placement: Placement): number[] {
  return tilesIn(size, rectOf(placement));
}

/** The exact centre, on a scale where tile (x, y) spans x to x + 1 and y to y + 1. */
export function centreOf(placement: Placement): Point {
  const { x, y, width, height } = rectOf(placement);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The tile that holds the centre. */
export function middleOf(placement: Placement): Point {
  const { x, y } = centreOf(placement);
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** The placement whose centre is nearest to an exact point. */
export function centredOn(kind: BuildingKind, facing: Facing, centre: Point): Placement {
  const { width, height } = rectOf({ kind, facing, x: 0, y: 0 });
  const x = Math.floor(centre.x - width / 2 + 0.5);
  const y = Math.floor(centre.y - height / 2 + 0.5);
  return { kind, facing, x, y };
}

/** The tile outside the centre of the front. It may lie off the map. */
export function entranceOf(placement: Placement): Point | undefined {
  if (!hasEntrance(placement.kind)) return undefined;
  const { x, y, width, height } = rectOf(placement);
  const { front } = BUILDINGS[placement.kind];
  const far = Math.floor(front / 2);
  const near = front - 1 - far;
  switch (placement.facing) {
    case 'down':
      return { x: x + near, y: y + height };
    case 'left':
      return { x: x - 1, y: y + near };
    case 'up':
      return { x: x + far, y: y - 1 };
    case 'right':
      return { x: x + width, y: y + far };
  }
}

/** The ship lies with its entrance on the map's middle tile. */
export function shipPlacement(size: number): Placement {
  const { front, depth } = BUILDINGS.ship;
  return { kind: 'ship', facing: 'right', x: size / 2 - depth, y: size / 2 - front / 2 };
}
