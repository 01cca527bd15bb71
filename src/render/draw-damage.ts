import type { SiteView } from '../client/directory.ts';
import { scatter } from '../client/scatter.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import type { Point } from '../rules/geometry.ts';
import { isDamaged } from '../rules/health.ts';
import { centreOf, outlineOf, type Placement, rectOf } from '../rules/site.ts';
import { drawBody, outlineSite } from './draw-sites.ts';
import { LOOK } from './look/look.ts';
import type { Sketch } from './sketch.ts';

function toneOfHealth(share: number): string {
  if (share > 0.7) return LOOK.tones.good;
  return share > 0.4 ? LOOK.tones.accent : LOOK.tones.bad;
}

/** Draws nothing for what is unhurt. */
export function drawHealth(
  sketch: Sketch,
  at: Point,
  width: number,
  share: number,
  tint = toneOfHealth(share),
): void {
  if (share < 1) sketch.bar(at, width, Math.max(0, share), tint);
}

/** A hurt site's health, and the light of a building that is Damaged. */
export function drawDamage(sketch: Sketch, { site, damage }: SiteView, isLit: boolean): void {
  if (!damage || site.planned) return;
  const { health, layer } = BUILDINGS[site.kind];
  const centre = centreOf(site);
  if (layer === 'building' && isDamaged(site.kind, damage.lost)) {
    drawBody(sketch, site, { tint: LOOK.tones.char, alpha: 0.55 });
    if (isLit) sketch.picture(LOOK.damaged, centre, { scale: sketch.atLeast(0.9, 14) });
  }
  const above = { x: centre.x, y: site.y + 0.1 };
  drawHealth(sketch, above, rectOf(site).width * 0.8, 1 - damage.lost / health);
}

/** Its charred shell, under rubble. */
export function drawRuin(sketch: Sketch, placement: Placement): void {
  const { kind, facing } = placement;
  if (BUILDINGS[kind].layer === 'building') drawBody(sketch, placement, { tint: LOOK.tones.char });
  for (const cell of outlineOf(kind, facing).cells) {
    const [x, y] = [placement.x + cell.x, placement.y + cell.y];
    const bits = scatter(x * 4099 + y);
    const style = { turn: bits % 44, scale: 0.85 + ((bits >>> 8) % 5) * 0.1 };
    sketch.picture(LOOK.rubble, { x: x + 0.5, y: y + 0.5 }, style);
  }
}

/** Over a ruin whose rebuilding is ordered. It is fainter than a plan, so the rubble shows. */
export function drawRebuilding(sketch: Sketch, placement: Placement): void {
  const tint = LOOK.tones.plan;
  drawBody(sketch, placement, { tint, alpha: 0.28 });
  outlineSite(sketch, placement, { tint }, 0.08, 0.06);
}
