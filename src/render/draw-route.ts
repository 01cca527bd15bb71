import { bearingOf } from '../client/bearings.ts';
import { entranceTile } from '../client/slots.ts';
import { blend, gap, grown, tileCentre } from '../client/space.ts';
import type { World } from '../client/world.ts';
import type { Point } from '../rules/geometry.ts';
import type { CargoRule, Route } from '../rules/records.ts';
import { rectOf } from '../rules/site.ts';
import { drawItemBadge } from './draw-machines.ts';
import { LOOK } from './look/look.ts';
import type { Sketch } from './sketch.ts';

const ACCENT = { tint: LOOK.tones.accent };
const BADGE_PIXELS = 24;

/** Outlines both ends, and joins them with a line that shows what goes each way. */
export function drawRoute(sketch: Sketch, world: World, route: Route): void {
  const ends = [route.from, route.to].flatMap((id) => world.siteView(id) ?? []);
  for (const { site } of ends) sketch.outline(grown(rectOf(site), 3 * sketch.pixel), ACCENT);
  const [from, to] = ends.map((end) => tileCentre(world.board.size, entranceTile(world, end)));
  if (!from || !to) return;
  sketch.line(from, to, { ...ACCENT, alpha: 0.7 });
  const [out, back] = [route.slots.map((slot) => slot.out), route.slots.map((slot) => slot.back)];
  drawCargo(sketch, from, to, out);
  drawCargo(sketch, to, from, back);
}

/** A row of badges that leaves one end, with an arrow at its head. */
function drawCargo(sketch: Sketch, from: Point, to: Point, rules: readonly CargoRule[]): void {
  const items = [...new Set(rules.flatMap((rule) => rule?.item ?? []))];
  if (items.length === 0) return;
  const size = BADGE_PIXELS * sketch.pixel;
  const step = Math.min(size / gap(from, to), 0.12);
  const placeOf = (index: number): Point => blend(from, to, 0.2 + index * step);
  for (const [index, item] of items.entries()) drawItemBadge(sketch, item, placeOf(index), size);
  const turn = bearingOf(from, to);
  sketch.picture(LOOK.marks.arrow, placeOf(items.length), { ...ACCENT, turn, scale: size });
}
