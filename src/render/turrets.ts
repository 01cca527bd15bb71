import { ahead, bearingOf, turnedTowards } from '../client/bearings.ts';
import type { Crowd } from '../client/crowd.ts';
import type { SiteView } from '../client/directory.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import type { Point } from '../rules/geometry.ts';
import { centreOf, middleOf, type Placement } from '../rules/site.ts';
import { drawItemBadge, drawLight } from './draw-machines.ts';
import { LOOK } from './look/look.ts';
import { FIELD_WIDTH } from './look/marks.ts';
import type { Sketch } from './sketch.ts';

const RADIANS_PER_MS = 0.02;
const BADGE_OFFSET = 0.62;

interface Aim {
  heading: number;
  bearing: number;
}

/** The guns in view. Each turns to its target, and stays pointing where it last fired. */
export class Turrets {
  areTurning = false;
  private readonly aims = new Map<number, Aim>();
  private readonly middle: Point;

  constructor(size: number) {
    this.middle = { x: size / 2, y: size / 2 };
  }

  /** A target that dies of the first shot is never seen as one, so shots aim the gun too. */
  aimAt(view: SiteView, at: Point): void {
    this.aimOf(view).bearing = bearingOf(centreOf(view.site), at);
  }

  forget(id: number): void {
    this.aims.delete(id);
  }

  muzzleOf(view: SiteView): Point {
    const reach = LOOK.buildings[view.site.kind].gun?.muzzle ?? 0;
    return ahead(centreOf(view.site), this.aimOf(view).heading, reach);
  }

  advance(sites: readonly SiteView[], crowd: Crowd, elapsedMs: number): void {
    this.areTurning = false;
    for (const view of sites) {
      if (!view.turret) continue;
      const target = crowd.shown.get(view.turret.target ?? 0);
      if (target) this.aimAt(view, target);
      const aim = this.aimOf(view);
      aim.heading = turnedTowards(aim.heading, aim.bearing, elapsedMs * RADIANS_PER_MS);
      this.areTurning ||= aim.heading !== aim.bearing;
    }
  }

  draw(sketch: Sketch, sites: readonly SiteView[], isLit: boolean): void {
    for (const view of sites) {
      const { site, turret, off } = view;
      const [look, { gun }] = [LOOK.buildings[site.kind].gun, BUILDINGS[site.kind]];
      if (!look || !gun || site.planned) continue;
      const { x, y } = centreOf(site);
      const style = { turn: this.aimOf(view).heading, ...(off && { tint: LOOK.tones.off }) };
      sketch.picture(look.picture, { x, y }, style);
      if (off || turret?.rounds !== 0) continue;
      drawItemBadge(sketch, gun.ammo, { x: x - BADGE_OFFSET, y: y + BADGE_OFFSET }, 0.8);
      if (isLit) drawLight(sketch, 'waiting', { x: x + BADGE_OFFSET, y: y + BADGE_OFFSET }, 0.8);
    }
  }

  /** One that has never fired looks away from the ship. */
  private aimOf({ id, site }: SiteView): Aim {
    let aim = this.aims.get(id);
    if (!aim) {
      const bearing = bearingOf(this.middle, centreOf(site));
      aim = { heading: bearing, bearing };
      this.aims.set(id, aim);
    }
    return aim;
  }
}

/** How far a building's gun reaches, if it has one. Each of several is shaded more faintly. */
export function drawRange(sketch: Sketch, placement: Placement, tint: string, among = 1): void {
  const { gun } = BUILDINGS[placement.kind];
  if (!gun) return;
  const { x, y } = middleOf(placement);
  const from = { x: x + 0.5, y: y + 0.5 };
  const { field } = LOOK.marks;
  sketch.picture(field, from, {
    tint,
    alpha: Math.max(0.012, 0.09 / among ** 0.6),
    scale: (2 * gun.range) / FIELD_WIDTH,
  });
  sketch.circle(from, gun.range, { tint, alpha: 0.85 });
}
