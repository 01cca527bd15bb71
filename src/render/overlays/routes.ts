import type { SiteView } from '../../client/directory.ts';
import type { Game } from '../../client/game.ts';
import { namesOf } from '../../client/machine-condition.ts';
import { blend, boundsOf, gap, grown } from '../../client/space.ts';
import { baseName, UNNAMED_BASE } from '../../rules/base-name.ts';
import type { ItemKind } from '../../rules/content/items.ts';
import { overlaps, type Point } from '../../rules/geometry.ts';
import { centreOf } from '../../rules/site.ts';
import { LOOK } from '../look/look.ts';
import type { Overlay } from './overlay.ts';

/** All that Trucks carry one way between two stops. */
interface Leg {
  readonly from: SiteView;
  readonly to: SiteView;
  readonly items: Set<ItemKind>;
}

/** Each way keeps to its own side of the line between the stops. */
const LANE_PIXELS = 11;
const CARGO_PIXELS = 20;
const MARK_EVERY_PIXELS = 170;

function legsInView({ world, camera }: Game): Leg[] {
  const legs = new Map<string, Leg>();
  const add = (start: number, end: number, item: ItemKind | undefined): void => {
    const [from, to] = [world.siteView(start), world.siteView(end)];
    if (!from || !to || !item) return;
    const leg = legs.get(`${start} ${end}`) ?? { from, to, items: new Set() };
    leg.items.add(item);
    legs.set(`${start} ${end}`, leg);
  };
  for (const { home } of world.directory.homes.values()) {
    for (const { mission } of home.berths) {
      if (mission?.type !== 'route') continue;
      for (const { out, back } of mission.slots) {
        add(mission.from, mission.to, out?.item);
        add(mission.to, mission.from, back?.item);
      }
    }
  }
  return [...legs.values()].filter(({ from, to }) =>
    overlaps(camera.view, grown(boundsOf([centreOf(from.site), centreOf(to.site)]), 1)),
  );
}

export const ROUTES: Overlay = {
  name: 'Truck routes',

  draw(sketch, game) {
    const { pixel } = sketch;
    const tint = LOOK.tones.plan;
    for (const { from, to, items } of legsInView(game)) {
      const [a, b] = [centreOf(from.site), centreOf(to.site)];
      const turn = Math.atan2(b.y - a.y, b.x - a.x);
      const inLane = (share: number, ahead = 0): Point => {
        const { x, y } = blend(a, b, share + (ahead * pixel) / gap(a, b));
        const aside = LANE_PIXELS * pixel;
        return { x: x - Math.sin(turn) * aside, y: y + Math.cos(turn) * aside };
      };
      sketch.line(inLane(0), inLane(1), { tint }, 3);
      const marks = Math.ceil(gap(a, b) / pixel / MARK_EVERY_PIXELS);
      for (let mark = 0.5; mark < marks; mark++) {
        const arrow = { tint, turn, scale: 26 * pixel };
        sketch.picture(LOOK.marks.arrow, inLane(mark / marks, CARGO_PIXELS), arrow);
        [...items].forEach((item, index) => {
          const at = inLane(mark / marks, -index * CARGO_PIXELS);
          sketch.picture(LOOK.marks.dot, at, {
            tint: LOOK.tones.dark,
            scale: (CARGO_PIXELS + 2) * pixel,
          });
          sketch.picture(LOOK.items[item].lump, at, { scale: (CARGO_PIXELS - 3) * pixel });
        });
      }
    }
  },

  legend(game) {
    const nameOf = (stop: SiteView): string =>
      baseName(game.world.baseOf(stop)?.base.number ?? UNNAMED_BASE);
    const lines = legsInView(game).map(({ from, to, items }) => ({
      text: `${namesOf([...items])}: ${nameOf(from)} to ${nameOf(to)}`,
    }));
    return lines.length > 0 ? lines : [{ text: 'No routes in view' }];
  },
};
