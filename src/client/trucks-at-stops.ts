import type { UnitView } from './directory.ts';
import { headingOf, type ShownUnit } from './fleet.ts';
import { entranceTile } from './slots.ts';
import { tileCentre } from './space.ts';
import type { World } from './world.ts';

/** From the middle of the entrance. Where units live, a visitor keeps to the doorway. */
const INTO_BAY = 1.08;
const INTO_DOORWAY = 0.3;

function isVisiting(world: World, { unit, motion }: UnitView): boolean {
  const home = world.directory.homes.get(unit.home);
  return motion.inside && home !== undefined && entranceTile(world, home) !== motion.path[0];
}

/** The same units, but with each Truck that is inside a stop shown there and not in its home. */
export function withTrucksAtStops(world: World, shown: readonly ShownUnit[]): ShownUnit[] {
  const placed = shown.filter(({ view }) => !isVisiting(world, view));
  for (const { home } of world.directory.homes.values()) {
    for (const berth of home.berths) {
      const { mission } = berth;
      const view = mission?.type === 'route' ? world.unitIn(berth) : undefined;
      if (mission?.type !== 'route' || !view || !isVisiting(world, view)) continue;
      const [tile = 0] = view.motion.path;
      const stop = [mission.from, mission.to]
        .map((id) => world.siteView(id))
        .find((end) => end && entranceTile(world, end) === tile);
      const heading = headingOf(stop?.site.facing ?? 'down');
      const depth = stop && !stop.home ? INTO_BAY : INTO_DOORWAY;
      const { x, y } = tileCentre(world.board.size, tile);
      const pose = { x: x - Math.cos(heading) * depth, y: y - Math.sin(heading) * depth, heading };
      placed.push({ view, pose });
    }
  }
  return placed;
}
