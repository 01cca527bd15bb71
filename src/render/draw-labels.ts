import type { BaseView, SiteView } from '../client/directory.ts';
import type { Game } from '../client/game.ts';
import { contains, grown, rectCentre, tileCentre } from '../client/space.ts';
import { baseName } from '../rules/base-name.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import { overlaps, type Point, type Rect } from '../rules/geometry.ts';
import { centreOf, entranceOf } from '../rules/site.ts';
import { LOOK } from './look/look.ts';
import type { Sketch } from './sketch.ts';

const NAME_PIXELS = 12;
const MOST_NAMES = 40;

/** Names each base over its topmost building in view, or from far out over any of its tiles. */
export function drawBaseNames(sketch: Sketch, game: Game, sites: readonly SiteView[] | null): void {
  const { world, camera } = game;
  const spots = new Map<BaseView, Point>();
  for (const view of sites ?? []) {
    const { site } = view;
    const base = BUILDINGS[site.kind].layer === 'building' ? world.baseOf(view) : undefined;
    const top = Math.min(site.y, entranceOf(site)?.y ?? site.y);
    if (base && top < (spots.get(base)?.y ?? Infinity)) {
      spots.set(base, { x: centreOf(site).x, y: top });
    }
  }
  if (!sites) {
    for (const base of world.directory.bases.values()) {
      const at = tileCentre(world.board.size, base.base.anchor);
      if (base.stock.buildings > 0 && contains(camera.view, at)) spots.set(base, at);
    }
  }

  // Where names would collide, the older base keeps its own.
  const taken: Rect[] = [];
  const height = NAME_PIXELS * sketch.pixel;
  for (const [{ base }, spot] of [...spots].toSorted(([a], [b]) => a.base.number - b.base.number)) {
    const name = baseName(base.number);
    const width = sketch.widthOf(name, NAME_PIXELS);
    const letters = { x: spot.x - width / 2, y: spot.y - 1.7 * height, width, height };
    const room = grown(letters, 3 * sketch.pixel);
    if (taken.some((other) => overlaps(other, room))) continue;
    if (!sites) sketch.fill(room, { tint: LOOK.tones.dark, alpha: 0.8 });
    sketch.text(name, rectCentre(room), NAME_PIXELS, { tint: LOOK.tones.label });
    if (taken.push(room) === MOST_NAMES) return;
  }
}
