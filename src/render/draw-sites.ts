import { headingOf } from '../client/fleet.ts';
import { productOf } from '../client/machines.ts';
import { blend, boundsOf, grown } from '../client/space.ts';
import type { Board } from '../rules/board.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import type { RecipeId } from '../rules/content/recipes.ts';
import { isOnMap, type Point, tileAt } from '../rules/geometry.ts';
import type { Site } from '../rules/records.ts';
import { centreOf, entranceOf, outlineOf, type Placement, rectOf } from '../rules/site.ts';
import { LOOK } from './look/look.ts';
import { ROOF_LIFT } from './look/machines.ts';
import { baysOf, cornersOf, turnOf } from './look/outline.ts';
import type { Sketch, Style } from './sketch.ts';

// The parts of a site that standing buildings, plans and previews have in common.

const ARROW_SETBACK = 0.22;

export function drawBody(sketch: Sketch, placement: Placement, style: Style = {}): void {
  sketch.picture(
    LOOK.buildings[placement.kind].facing[placement.facing],
    centreOf(placement),
    style,
  );
}

export function fillSite(sketch: Sketch, placement: Placement, style: Style): void {
  const { width, height, cells } = outlineOf(placement.kind, placement.facing);
  if (cells.length === width * height) return sketch.fill(rectOf(placement), style);
  for (const { x, y } of cells) {
    sketch.fill({ x: placement.x + x, y: placement.y + y, width: 1, height: 1 }, style);
  }
}

export function outlineSite(
  sketch: Sketch,
  placement: Placement,
  style: Style,
  thickness = 2 * sketch.pixel,
  inset = thickness / 2,
): void {
  const centre = centreOf(placement);
  const corners = cornersOf(placement.kind, placement.facing, inset).map(([x, y]) => ({
    x: centre.x + x,
    y: centre.y + y,
  }));
  corners.forEach((corner, index) => {
    const side = boundsOf([corner, corners.at(index - 1) ?? corner]);
    sketch.fill(grown(side, thickness / 2), style);
  });
}

/** Where a spot on a machine's roof lies, given from its centre as if it faced down. */
export function onRoof(placement: Placement, { x, y }: Point): Point {
  const centre = centreOf(placement);
  const turn = turnOf(placement.facing);
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return { x: centre.x + x * cos - y * sin, y: centre.y + x * sin + y * cos - ROOF_LIFT };
}

const RADIANS_A_TICK = 0.16;
const SHUTTLE_REACH = 0.55;

/** A machine's moving part after so many ticks of work, so that it stops wherever work stops. */
export function drawWorks(
  sketch: Sketch,
  placement: Placement,
  worked: number,
  isWorking: boolean,
  style: Style = {},
): void {
  const { works } = LOOK.buildings[placement.kind];
  if (!works) return;
  const { picture, at, motion } = works;
  if (motion === 'glow' && !isWorking) return;
  const angle = worked * RADIANS_A_TICK;
  const x = at.x + (motion === 'shuttle' ? Math.sin(angle) * SHUTTLE_REACH : 0);
  sketch.picture(picture, onRoof(placement, { x, y: at.y }), {
    turn: turnOf(placement.facing) + (motion === 'spin' ? angle : 0),
    alpha: motion === 'glow' ? 0.88 + 0.12 * Math.sin(angle) : 1,
    ...style,
  });
}

/** What a machine makes, lying in its output bay. */
export function drawProduct(sketch: Sketch, placement: Placement, recipe: RecipeId): void {
  const at = onRoof(placement, baysOf(placement.kind).output);
  sketch.picture(LOOK.items[productOf(recipe)].lump, at, { scale: 0.68 });
}

export function drawEntrance(sketch: Sketch, placement: Placement, tint: string): void {
  const entrance = entranceOf(placement);
  if (!entrance) return;
  const turn = headingOf(placement.facing);
  // It keeps to its own half of the tile, which two buildings may share.
  const at = {
    x: entrance.x + 0.5 - Math.cos(turn) * ARROW_SETBACK,
    y: entrance.y + 0.5 - Math.sin(turn) * ARROW_SETBACK,
  };
  sketch.picture(LOOK.marks.arrow, at, { tint, turn, scale: 0.9 });
}

/** Links a wall to those east and south of it; the others link to it. */
export function drawLinks(
  sketch: Sketch,
  placement: Placement,
  styleTowards: (neighbour: Point) => Style | undefined,
): void {
  const { link } = LOOK.buildings[placement.kind];
  if (!link) return;
  const { x, y } = placement;
  for (const [neighbour, turn] of [
    [{ x: x + 1, y }, 0],
    [{ x, y: y + 1 }, Math.PI / 2],
  ] as const) {
    const style = styleTowards(neighbour);
    const between = blend(centreOf(placement), centreOf({ ...placement, ...neighbour }), 0.5);
    if (style) sketch.picture(link, between, { ...style, turn });
  }
}

/** A gate lies along the wall that it is in, whichever way it was placed. */
export function inLineWithWall(placement: Placement, isWall: (at: Point) => boolean): Placement {
  if (!BUILDINGS[placement.kind].isGate) return placement;
  const { x, y } = placement;
  const wallsAlong = (dx: number, dy: number): number =>
    [-1, 1].filter((side) => isWall({ x: x + side * dx, y: y + side * dy })).length;
  return { ...placement, facing: wallsAlong(0, 1) > wallsAlong(1, 0) ? 'left' : 'down' };
}

/** The wall of any kind on a tile, or the plan or the ruin of one. */
export function wallAt(board: Board, at: Point): Site | undefined {
  const site = isOnMap(board.size, at) ? board.structureAt(tileAt(board.size, at)) : undefined;
  return site && BUILDINGS[site.kind].layer === 'wall' ? site : undefined;
}

export const UNBUILT_ALPHA = 0.55;

/** Something that does not stand yet, in the colour of what it is: planned, allowed or refused. */
export function drawUnbuilt(sketch: Sketch, placement: Placement, tint: string): void {
  drawBody(sketch, placement, { tint, alpha: UNBUILT_ALPHA });
  if (BUILDINGS[placement.kind].layer === 'wall') return;
  drawWorks(sketch, placement, 0, false, { tint, alpha: UNBUILT_ALPHA });
  const { gun } = LOOK.buildings[placement.kind];
  if (gun) sketch.picture(gun.picture, centreOf(placement), { tint, alpha: UNBUILT_ALPHA });
  outlineSite(sketch, placement, { tint, alpha: 0.9 }, 0.06, 0.06);
  drawEntrance(sketch, placement, tint);
}
