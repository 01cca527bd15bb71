import { BUILDINGS, type BuildingKind } from './content/buildings.ts';
import { isOnMap, type Point, type Rect, tileAt } from './geometry.ts';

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
  return BUILDINGS[kind].berths.length > 0 || BUILDINGS[kind].receives;
}

export function makesCrews(kind: BuildingKind): boolean {
  return BUILDINGS[kind].berths.some((kinds) => kinds.includes('crew'));
}

export function stopsUnits(kind: BuildingKind): boolean {
  return BUILDINGS[kind].layer !== 'foundation' && !BUILDINGS[kind].isGate;
}

interface Outline {
  readonly width: number;
  readonly height: number;
  /** From the top left corner, row by row. */
  readonly cells: readonly Point[];
}

const outlines = new WeakMap<readonly string[], Readonly<Record<Facing, Outline>>>();

export function outlineOf(kind: BuildingKind, facing: Facing): Outline {
  const { shape } = BUILDINGS[kind];
  let known = outlines.get(shape);
  if (!known) {
    const cells = shape.flatMap((row, y) =>
      row.split('').flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])),
    );
    const down = { width: shape[0]?.length ?? 0, height: shape.length, cells };
    const left = turned(down);
    known = { down, left, up: turned(left), right: turned(turned(left)) };
    outlines.set(shape, known);
  }
  return known[facing];
}

function turned({ width, height, cells }: Outline): Outline {
  const moved = cells.map(({ x, y }) => ({ x: height - 1 - y, y: x }));
  return { width: height, height: width, cells: moved.toSorted((a, b) => a.y - b.y || a.x - b.x) };
}

/** Whether it covers the same tiles whichever way it faces. */
export function isSquare(kind: BuildingKind): boolean {
  const { width, height, cells } = outlineOf(kind, 'down');
  return width === height && cells.length === width * height;
}

/** Whether turning it changes anything. */
export function hasFacing(kind: BuildingKind): boolean {
  return hasEntrance(kind) || !isSquare(kind);
}

/** The box round it. */
export function rectOf({ kind, x, y, facing }: Placement): Rect {
  const { width, height } = outlineOf(kind, facing);
  return { x, y, width, height };
}

/** Its tiles that lie on the map, row by row. */
export function tilesOf(size: number, { kind, x, y, facing }: Placement): number[] {
  const tiles: number[] = [];
  for (const cell of outlineOf(kind, facing).cells) {
    const point = { x: x + cell.x, y: y + cell.y };
    if (isOnMap(size, point)) tiles.push(tileAt(size, point));
  }
  return tiles;
}

export function isWhollyOnMap(size: number, placement: Placement): boolean {
  const { x, y, width, height } = rectOf(placement);
  return isOnMap(size, { x, y }) && isOnMap(size, { x: x + width - 1, y: y + height - 1 });
}

/** Facing another way about its centre. Four turns bring it back to where it was. */
export function turnedTo<T extends Placement>(placement: T, facing: Facing): T {
  const from = rectOf(placement);
  const to = outlineOf(placement.kind, facing);
  const x = placement.x + Math.trunc((from.width - to.width) / 2);
  const y = placement.y + Math.trunc((from.height - to.height) / 2);
  return { ...placement, x, y, facing };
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
  const front = outlineOf(placement.kind, 'down').width;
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

/** The ship is the first thing in every world. */
export const SHIP = 1;

/** The ship lies with its entrance on the map's middle tile. */
export function shipPlacement(size: number): Placement {
  const { width, height } = outlineOf('ship', 'right');
  return { kind: 'ship', facing: 'right', x: size / 2 - width, y: size / 2 - height / 2 };
}
