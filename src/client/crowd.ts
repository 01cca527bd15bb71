import type { Board } from '../rules/board.ts';
import { BITE_TICKS } from '../rules/content/creatures.ts';
import type { Point } from '../rules/geometry.ts';
import type { CreatureView } from '../rules/view.ts';
import { ahead, bearingOf, turnedTowards } from './bearings.ts';
import { progressOf } from './clock.ts';
import { scatter } from './scatter.ts';
import { blend, clamp, tileCentre, tileUnder } from './space.ts';

/** Creatures share tiles, so each keeps to one side, and further out the more there are. */
const LEAST_SPREAD = 0.45;
const SPREAD_PER_ROOT = 0.32;
const MOST_SPREAD = 2.7;
const SPREAD_A_TICK = 0.06;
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
  spread: number;
}

/** From 0 at one bite to 1 at the next. */
export function bitePhase({ end }: CreatureView, time: number): number {
  const bites = (time - end) / BITE_TICKS;
  return bites - Math.floor(bites);
}

/** Its own spot within `spread` of where the sim has it, short of anything that stands in the way. */
function spotOf(board: Board, id: number, middle: Point, spread: number): Point {
  const bits = scatter(id);
  const bearing = ((bits & 0xff) / 128) * Math.PI;
  const share = Math.sqrt(((bits >>> 8) & 0xff) / 255);
  let reach = LEAST_SPREAD * share;
  while (reach < spread * share) {
    const next = Math.min(reach + LEAST_SPREAD, spread * share);
    const site = board.structureAt(tileUnder(board.size, ahead(middle, bearing, next)));
    if (site && !site.planned) break;
    reach = next;
  }
  return ahead(middle, bearing, reach);
}

function wantedHeading(size: number, { from, tile, biting }: CreatureView): number | undefined {
  const ahead = biting ?? tile;
  return ahead === from ? undefined : bearingOf(tileCentre(size, from), tileCentre(size, ahead));
}

/** The creatures in sight, as they are drawn. They move by the game's time, so a pause holds them. */
export class Crowd {
  readonly shown = new Map<number, ShownCreature>();
  private readonly board: Board;
  private time = 0;

  constructor(board: Board) {
    this.board = board;
  }

  advance(views: ReadonlyMap<number, CreatureView>, time: number): void {
    const { shown, board } = this;
    const { size } = board;
    const ticks = time - this.time;
    const share = 1 - Math.exp(-ticks / TRAIL_TICKS);
    this.time = time;
    for (const id of shown.keys()) if (!views.has(id)) shown.delete(id);
    const crowding = new Map<number, number>();
    for (const { tile } of views.values()) crowding.set(tile, (crowding.get(tile) ?? 0) + 1);

    for (const [id, creature] of views) {
      const one = shown.get(id);
      const room = SPREAD_PER_ROOT * Math.sqrt(crowding.get(creature.tile) ?? 1);
      const wanted = clamp(room, LEAST_SPREAD, MOST_SPREAD);
      const most = ticks * SPREAD_A_TICK;
      const spread = one ? clamp(wanted, one.spread - most, one.spread + most) : wanted;
      const [from, to] = [tileCentre(size, creature.from), tileCentre(size, creature.tile)];
      const { x, y } = spotOf(board, id, blend(from, to, progressOf(creature, time)), spread);
      const heading = wantedHeading(size, creature);
      if (!one) {
        shown.set(id, { creature, x, y, spread, heading: heading ?? id });
        continue;
      }
      const hasArrived = Math.abs(x - one.x) + Math.abs(y - one.y) < ARRIVED;
      one.creature = creature;
      one.spread = spread;
      one.x = hasArrived ? x : one.x + (x - one.x) * share;
      one.y = hasArrived ? y : one.y + (y - one.y) * share;
      one.heading = turnedTowards(one.heading, heading ?? one.heading, ticks * RADIANS_A_TICK);
    }
  }
}
