import { headingOf } from '../client/fleet.ts';
import { blend, grown } from '../client/space.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import type { Point } from '../rules/geometry.ts';
import { centreOf, entranceOf, type Placement, rectOf } from '../rules/site.ts';
import { LOOK } from './look/look.ts';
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

export const UNBUILT_ALPHA = 0.55;

/** Something that does not stand yet, in the colour of what it is: planned, allowed or refused. */
export function drawUnbuilt(sketch: Sketch, placement: Placement, tint: string): void {
  drawBody(sketch, placement, { tint, alpha: UNBUILT_ALPHA });
  if (BUILDINGS[placement.kind].layer === 'wall') return;
  sketch.outline(grown(rectOf(placement), -0.03), { tint, alpha: 0.9 }, 0.06);
  drawEntrance(sketch, placement, tint);
}
