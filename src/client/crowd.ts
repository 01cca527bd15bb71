import { BITE_TICKS } from '../rules/content/creatures.ts';
import type { Point } from '../rules/geometry.ts';
import type { CreatureView } from '../rules/view.ts';
import { bearingOf, turnedTowards } from './bearings.ts';
import { progressOf } from './clock.ts';
import { scatter } from './scatter.ts';
import { blend, tileCentre } from './space.ts';

/** Creatures share tiles, so each keeps up to this far to one side of the middle. */
const SPREAD = 0.48;
/** Trailing the plan by about this long rounds its corners and hides late news. */
const TRAIL_TICKS = 1.5;
const RADIANS_A_TICK = 0.45;
/** Nearer than this it has arrived, so that a creature at rest draws nothing new. */
const ARRIVED = 0.01;

/** Edited in place, since there can be thousands. */
export interface ShownCreature {
  creature: CreatureView;
  x: number;
  y: number;
  heading: number;
}

/** From 0 at one bite to 1 at the next. */
export function bitePhase({ end }: CreatureView, time: number): number {
  const bites = (time - end) / BITE_TICKS;
  return bites - Math.floor(bites);
}

function plannedPlace(size: number, id: number, creature: CreatureView, time: number): Point {
  const [from, to] = [tileCentre(size, creature.from), tileCentre(size, creature.tile)];
  const { x, y } = blend(from, to, progressOf(creature, time));
  const bits = scatter(id);
  return {
    x: x + ((bits & 0xff) / 127.5 - 1) * SPREAD,
    y: y + (((bits >>> 8) & 0xff) / 127.5 - 1) * SPREAD,
  };
}

function wantedHeading(size: number, { from, tile, biting }: CreatureView): number | undefined {
  const ahead = biting ?? tile;
  return ahead === from ? undefined : bearingOf(tileCentre(size, from), tileCentre(size, ahead));
}

/** The creatures in sight, as they are drawn. They move by the game's time, so a pause holds them. */
export class Crowd {
  readonly shown = new Map<number, ShownCreature>();
  private readonly size: number;
  private time = 0;

  constructor(size: number) {
    this.size = size;
  }

  advance(views: ReadonlyMap<number, CreatureView>, time: number): void {
    const { shown, size } = this;
    const ticks = time - this.time;
    const share = 1 - Math.exp(-ticks / TRAIL_TICKS);
    this.time = time;
    for (const id of shown.keys()) if (!views.has(id)) shown.delete(id);
    for (const [id, creature] of views) {
      const { x, y } = plannedPlace(size, id, creature, time);
      const heading = wantedHeading(size, creature);
      const one = shown.get(id);
      if (!one) {
        shown.set(id, { creature, x, y, heading: heading ?? id });
        continue;
      }
      const hasArrived = Math.abs(x - one.x) + Math.abs(y - one.y) < ARRIVED;
      one.creature = creature;
      one.x = hasArrived ? x : one.x + (x - one.x) * share;
      one.y = hasArrived ? y : one.y + (y - one.y) * share;
      one.heading = turnedTowards(one.heading, heading ?? one.heading, ticks * RADIANS_A_TICK);
    }
  }
}
