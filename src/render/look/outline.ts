import { headingOf } from '../../client/fleet.ts';
import type { BuildingKind } from '../../rules/content/buildings.ts';
import type { Point } from '../../rules/geometry.ts';
import { type Facing, outlineOf } from '../../rules/site.ts';
import type { Corners } from './picture.ts';

// A building's shape as it is drawn: in tiles from its centre.

/** How far a building is turned from facing down, in radians clockwise. */
export function turnOf(facing: Facing): number {
  return headingOf(facing) - headingOf('down');
}

/** Each side of a tile, clockwise from the top: the corner where it starts, and the way it runs. */
const SIDES = [
  { x: 0, y: 0, dx: 1, dy: 0 },
  { x: 1, y: 0, dx: 0, dy: 1 },
  { x: 1, y: 1, dx: -1, dy: 0 },
  { x: 0, y: 1, dx: 0, dy: -1 },
] as const;

/** The corners of a building's tiles, clockwise, each moved so far inward. */
export function cornersOf(kind: BuildingKind, facing: Facing, inset: number): Corners {
  const { width, height, cells } = outlineOf(kind, facing);
  const edges = cells.flatMap((cell) =>
    SIDES.filter(
      ({ dx, dy }) => !cells.some(({ x, y }) => x === cell.x + dy && y === cell.y - dx),
    ).map((side) => ({ ...side, x: cell.x + side.x, y: cell.y + side.y })),
  );
  const corners: [number, number][] = [];
  let [edge] = edges;
  for (let left = edges.length; edge && left > 0; left--) {
    const { x, y, dx, dy } = edge;
    edge = edges.find((next) => next.x === x + dx && next.y === y + dy);
    if (!edge || edge.dx === dx) continue;
    corners.push([
      edge.x - width / 2 - (dy + edge.dy) * inset,
      edge.y - height / 2 + (dx + edge.dx) * inset,
    ]);
  }
  return corners;
}

/** While a machine faces down, stock goes in at its first tile and comes out at its last. */
export function baysOf(kind: BuildingKind): { input: Point; output: Point } {
  const { width, height, cells } = outlineOf(kind, 'down');
  const middleOf = ({ x, y }: Point = { x: 0, y: 0 }): Point => ({
    x: x + 0.5 - width / 2,
    y: y + 0.5 - height / 2,
  });
  return { input: middleOf(cells[0]), output: middleOf(cells.at(-1)) };
}
