import { centreOf, type Facing, FACINGS, rectOf } from '../rules/site.ts';
import type { HomeView, SiteView, UnitView } from './directory.ts';
import { Glider, type Place, placeAt, type Pose } from './glide.ts';
import type { World } from './world.ts';

/** How far inside its home's front a resting unit stands. */
const BAY_INSET = 0.58;
const ORBIT_RADIUS = 0.75;
const ORBIT_RADIANS_PER_TICK = 0.13;

/** The direction in which a building's front looks, in radians clockwise from east. */
export function headingOf(facing: Facing): number {
  return (FACINGS.indexOf(facing) + 1) * (Math.PI / 2);
}

/** A slot's own spot along the inside of its home's front, and the width that it has there. */
export function bayOf({ site, home }: HomeView, berth: number): Pose & { width: number } {
  const { width, height } = rectOf(site);
  const centre = centreOf(site);
  const heading = headingOf(site.facing);
  const sideways = site.facing === 'left' || site.facing === 'right';
  const [front, depth] = sideways ? [height, width] : [width, height];
  const pitch = Math.min((front - 0.5) / home.berths.length, 0.95);
  const along = (berth - (home.berths.length - 1) / 2) * pitch;
  const out = depth / 2 - BAY_INSET;
  return {
    x: centre.x + Math.cos(heading) * out + (sideways ? 0 : along),
    y: centre.y + Math.sin(heading) * out + (sideways ? along : 0),
    heading,
    width: pitch,
  };
}

/** Where a unit belongs on screen: in its bay, circling its job, or on its way. */
export function placeOf(world: World, view: UnitView, time: number): Place {
  const { unit, motion, status } = view;
  const home = world.directory.homes.get(unit.home);
  if (motion.inside && home) return bayOf(home, unit.berth);

  const place = placeAt(world.board.size, motion, time);
  if (status?.activity !== 'building' && status?.activity !== 'demolishing') return place;
  const angle = time * ORBIT_RADIANS_PER_TICK + view.id;
  return {
    x: place.x + Math.cos(angle) * ORBIT_RADIUS,
    y: place.y + Math.sin(angle) * ORBIT_RADIUS,
    heading: angle + Math.PI,
  };
}

export interface ShownUnit {
  readonly view: UnitView;
  readonly pose: Pose;
}

/** The units in and near the view, as they are drawn and tapped. */
export class Fleet {
  shown: readonly ShownUnit[] = [];
  isSettling = false;
  private gliders = new Map<number, Glider>();

  /** Units at home are shown only for the sites given, so from far out they cost nothing. */
  advance(world: World, sites: readonly SiteView[], time: number, elapsedMs: number): void {
    const gliders = new Map<number, Glider>();
    const shown: ShownUnit[] = [];
    const show = (view: UnitView): void => {
      const plan = (when: number): Place => placeOf(world, view, when);
      const glider = this.gliders.get(view.id) ?? new Glider(plan(time), time);
      glider.follow(plan, time, elapsedMs);
      gliders.set(view.id, glider);
      shown.push({ view, pose: glider.pose });
      this.isSettling ||= glider.isSettling;
    };
    this.isSettling = false;
    for (const { home } of sites) {
      for (const berth of home?.berths ?? []) {
        const view = world.unitIn(berth);
        if (view?.motion.inside) show(view);
      }
    }
    for (const view of world.directory.nearbyUnits.values()) show(view);
    this.gliders = gliders;
    this.shown = shown;
  }
}
