import type { Game } from '../client/game.ts';
import { contains } from '../client/space.ts';
import type { ItemKind } from '../rules/content/items.ts';
import type { Point } from '../rules/geometry.ts';
import { centreOf } from '../rules/site.ts';
import type { GameEvent } from '../rules/view.ts';
import { LOOK } from './look/look.ts';
import type { Sketch } from './sketch.ts';

const LIFE_MS = 1400;
const RISE_PIXELS = 34;

interface Pop {
  readonly at: Point;
  readonly item: ItemKind;
  readonly count: number;
  ageMs: number;
}

/** The "+50" that rises from a delivery. Deliveries that come close together add up. */
export class Pops {
  private readonly byBuilding = new Map<number, Pop>();

  get areShowing(): boolean {
    return this.byBuilding.size > 0;
  }

  hear({ world, camera }: Game, event: GameEvent): void {
    if (event.type !== 'delivered') return;
    const site = world.board.site(event.building);
    if (!site || !contains(camera.view, centreOf(site))) return;
    const last = this.byBuilding.get(event.building);
    const count = event.count + (last?.item === event.item ? last.count : 0);
    this.byBuilding.set(event.building, { at: centreOf(site), item: event.item, count, ageMs: 0 });
  }

  advance(elapsedMs: number): void {
    for (const [building, pop] of this.byBuilding) {
      pop.ageMs += elapsedMs;
      if (pop.ageMs >= LIFE_MS) this.byBuilding.delete(building);
    }
  }

  draw(sketch: Sketch): void {
    for (const { at, item, count, ageMs } of this.byBuilding.values()) {
      const age = ageMs / LIFE_MS;
      const y = at.y - 0.6 - Math.sqrt(age) * RISE_PIXELS * sketch.pixel;
      const style = { tint: LOOK.items[item].colour, alpha: Math.min(1, (1 - age) * 3) };
      sketch.text(`+${count}`, { x: at.x, y }, 17, style);
    }
  }
}
