import type { Point } from '../rules/geometry.ts';
import type { Activity } from '../rules/records.ts';
import { centreOf, type Facing, FACINGS, rectOf } from '../rules/site.ts';
import { ahead } from './bearings.ts';
import type { HomeView, SiteView, UnitView } from './directory.ts';
import { Glider, type Place, placeAt, type Pose } from './glide.ts';
import { entranceTile } from './slots.ts';
import { tileCentre } from './space.ts';
import type { World } from './world.ts';

/** How far inside its home's front a resting unit stands. */
const BAY_INSET = 0.58;
/** From the middle of the entrance. Where units live, a visitor keeps to the doorway. */
const INTO_BAY = 1.08;
const INTO_DOORWAY = 0.3;
const CIRCLING: ReadonlySet<Activity | undefined> = new Set([
  'building',
  'demolishing',
  'repairing',
]);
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

/** Where a Truck stands while it is inside a stop that is not its home. */
function placeAtStop(world: World, home: HomeView, { unit, motion }: UnitView): Pose | undefined {
  const [tile = 0] = motion.path;
  const mission = home.home.berths[unit.berth]?.mission;
  if (mission?.type !== 'route' || entranceTile(world, home) === tile) return undefined;
  const stop = [mission.from, mission.to]
    .map((id) => world.siteView(id))
    .find((end) => end && entranceTile(world, end) === tile);
  const heading = headingOf(stop?.site.facing ?? 'down');
  const depth = stop && !stop.home ? INTO_BAY : INTO_DOORWAY;
  return { ...ahead(tileCentre(world.board.size, tile), heading, -depth), heading };
}

/** Where a unit belongs on screen: in its bay, at a stop, circling its job, or on its way. */
export function placeOf(world: World, view: UnitView, time: number): Place {
  const { unit, motion, status } = view;
  const home = world.directory.homes.get(unit.home);
  if (motion.inside && home) return placeAtStop(world, home, view) ?? bayOf(home, unit.berth);

  const place = placeAt(world.board.size, motion, time);
  if (!CIRCLING.has(status?.activity)) return place;
  const angle = time * ORBIT_RADIANS_PER_TICK + view.id;
  return { ...ahead(place, angle, ORBIT_RADIUS), heading: angle + Math.PI };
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

  /** Turns a unit to what it strikes. Returns where it stands, if it is shown. */
  face(id: number, point: Point): Point | undefined {
    const glider = this.gliders.get(id);
    glider?.face(point);
    return glider?.pose;
  }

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
    // A Truck may be inside a stop in view while its home is far away.
    for (const { home } of sites.length > 0 ? world.directory.homes.values() : []) {
      for (const berth of home.berths) {
        const view = berth.mission?.type === 'route' ? world.unitIn(berth) : undefined;
        if (view?.motion.inside && !gliders.has(view.id)) show(view);
      }
    }
    for (const view of world.directory.nearbyUnits.values()) show(view);
    this.gliders = gliders;
    this.shown = shown;
  }
}
