import * as v from 'valibot';
import { agenda, component, type Entity, index, resource } from '../../ecs/definitions.ts';
import * as field from '../../rules/fields.ts';
import * as records from '../../rules/records.ts';
import { stopsUnits, tilesOf } from '../../rules/site.ts';
import { goal } from '../units/components.ts';
import { Ground } from '../world/ground.ts';
import { Site } from '../world/sites.ts';
import { Pathfinder } from './pathfinder.ts';

/** A unit takes a tile as it starts towards it, and is there at `readyAt`. */
export const Position = component(
  'position',
  v.object({
    /** For a unit inside, the entrance by which it will leave. */
    tile: field.tile,
    level: v.picklist(['inside', 'ground', 'air']),
    readyAt: field.tick,
  }),
);

export const Motion = component('motion', records.motion);

/** The goal that won, and how the way there is going. */
export const Travel = component(
  'travel',
  v.object({
    goal,
    to: field.tile,
    state: v.picklist(['routing', 'moving', 'arrived', 'stuck']),
    /** Ticks a tile. A study changes it from the next trip on, so a plan that was sent stays true. */
    pace: field.between(1, 100),
  }),
);

export const Driver = component(
  'driver',
  v.object({
    /** The corners still to come. */
    ahead: field.listOf(field.tile, 1_000_000),
    blockedSince: v.nullable(field.tick),
    /** When it may next look for a way round. */
    looksAt: field.tick,
    /** The fewest tiles from its goal at which it has taken a longer way. */
    gaveWayAt: v.nullable(field.count),
  }),
);

export const Drivers = agenda('drivers', Driver);
export const Flyers = agenda('flyers', Travel);

/** The cue for whatever waits for a way through. Drivers held up by a unit wait for its tile. */
export const MAP_CHANGED = 'map';

export const Searches = resource('searches', v.object({ failed: field.count }));

export const Paths = index('paths', [Site], (world) => {
  const { size } = world.read(Ground);
  const paths = new Pathfinder(size, size);
  const block = (site: records.Site | undefined, blocked: boolean): void => {
    if (!site || !blocksWay(site)) return;
    for (const tile of tilesOf(size, site)) paths.setBlocked(tile, blocked);
  };
  world.observe(Site, (_, before, after) => {
    block(before, false);
    block(after, true);
  });
  return paths;
});

export function blocksWay(site: records.Site): boolean {
  return !site.planned && stopsUnits(site.kind);
}

export const Occupants = index('occupants', [Position], (world) => {
  const occupants = new Int32Array(world.read(Ground).bytes.length);
  world.observe(Position, (unit, before, after) => {
    // In a swap, the other unit has taken the old tile already.
    if (before?.level === 'ground' && occupants[before.tile] === unit) occupants[before.tile] = 0;
    if (after?.level === 'ground') occupants[after.tile] = unit;
  });
  return { on: (tile: number): Entity => occupants[tile] ?? 0 };
});
