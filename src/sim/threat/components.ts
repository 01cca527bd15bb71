import * as v from 'valibot';
import {
  agenda,
  component,
  type Entity,
  index,
  inPlaceComponent,
  resource,
} from '../../ecs/definitions.ts';
import { CREATURE_KINDS } from '../../rules/content/creatures.ts';
import * as field from '../../rules/fields.ts';
import { squaredDistance } from '../../rules/geometry.ts';
import { cellOf } from '../../rules/noise.ts';
import * as records from '../../rules/records.ts';
import { cellsAround } from '../world/cells.ts';
import { Ground } from '../world/ground.ts';

const creatureKind = v.picklist(CREATURE_KINDS);

/** Far from everything a hive is only these numbers, and its guards are not entities. */
export const Hive = component(
  'hive',
  v.object({
    ...records.hive.entries,
    /** The guards inside, and the band of those that are out. */
    guards: field.between(0, 1000),
    band: v.nullable(field.entity),
    disturbedAt: field.tick,
    /** When it next makes good a lost guard. */
    breedsAt: field.tick,
  }),
);
export const Hives = agenda('hives', Hive);

/** Creatures that share a route: a wave, or a hive's guards, whose route is only its own tile. */
export const Wave = inPlaceComponent(
  'wave',
  v.object({
    hive: field.entity,
    isGuard: v.boolean(),
    state: v.picklist(['gathering', 'attacking', 'returning']),
    leavesAt: field.tick,
    /** Those that have yet to come out. */
    muster: v.record(creatureKind, field.between(0, 100_000)),
    route: v.pipe(v.array(field.tile), v.minLength(1), v.maxLength(20_000)),
    /** The tiles of the route that it means to chew through. */
    breaches: field.listOf(field.tile, 20_000),
    /** The place in the route before something that has been built across it since. */
    barredAt: v.nullable(field.count),
    hasArrived: v.boolean(),
    /** When it last bit anything, and when it last heard anything. */
    busyAt: field.tick,
    heardAt: field.tick,
    /** Where it first bit, for its one alert, and what it has destroyed. */
    struck: v.nullable(field.tile),
    losses: field.count,
    lossAt: v.nullable(field.tile),
    lostOn: field.tick,
    severed: v.boolean(),
  }),
);
export type WaveState = v.InferOutput<typeof Wave.schema>;

export const Creature = inPlaceComponent(
  'creature',
  v.object({
    kind: creatureKind,
    wave: field.entity,
    health: field.between(0, 100_000),
    /** It left `from` at `movedAt`, and is on `tile` and free to act at `readyAt`. */
    from: field.tile,
    tile: field.tile,
    movedAt: field.tick,
    readyAt: field.tick,
    /** The place in its wave's route that it is heading for. */
    progress: field.count,
    /** What it has committed to, and where. With an aim and no prey, that is foundation. */
    prey: v.nullable(field.entity),
    aim: v.nullable(field.tile),
    /** The tile whose wall it is helping to open, while that still stands. */
    breach: v.nullable(field.tile),
  }),
);
export type CreatureState = v.InferOutput<typeof Creature.schema>;
export const Creatures = agenda('creatures', Creature);

export const Threat = resource(
  'threat',
  v.object({
    waves: field.count,
    /** No wave gathers before this. Null until Tier 1 opens. */
    calmUntil: v.nullable(field.tick),
    /** When the attack began that last ruined the ship or a Depot. */
    attackBegan: field.tick,
    /** The outcrops whose hives were killed, and since when each has been quiet and unwatched. */
    freed: field.listOf(v.object({ tile: field.tile, since: field.tick }), 10_000),
  }),
);

/** Where the creatures are, and how many each wave has. */
export const Swarm = index('swarm', [Creature], (world) => {
  const { size } = world.read(Ground);
  const filed = new Map<Entity, number>();
  const cells = new Map<number, Map<Entity, CreatureState>>();
  const strengths = new Map<Entity, number>();

  world.observe(Creature, (id, before, after) => {
    // Most changes are a step or a bite that leaves it in the cell where it was.
    if (before && after && cellOf(size, after.from) === cellOf(size, after.tile)) return;
    const wave = (before ?? after)?.wave ?? 0;
    if (!before || !after) strengths.set(wave, (strengths.get(wave) ?? 0) + (after ? 1 : -1));
    if (!after && strengths.get(wave) === 0) strengths.delete(wave);
    const [was, is] = [filed.get(id), after && cellOf(size, after.tile)];
    if (was === is) return;
    if (was !== undefined) cells.get(was)?.delete(id);
    filed.delete(id);
    if (!after || is === undefined) return;
    filed.set(id, is);
    cells.set(is, (cells.get(is) ?? new Map<Entity, CreatureState>()).set(id, after));
  });

  return {
    all: (): Iterable<Entity> => filed.keys(),
    count: (): number => filed.size,
    strengthOf: (wave: Entity): number => strengths.get(wave) ?? 0,
    /** The nearest living one within `range`, which is at most a cell's width. Lowest id of equals. */
    nearest(tile: number, range: number): Entity | undefined {
      let best: Entity | undefined;
      let shortest = range * range;
      for (const cell of filed.size > 0 ? cellsAround(size, tile) : []) {
        for (const [id, creature] of cells.get(cell) ?? []) {
          const squared = squaredDistance(size, tile, creature.tile);
          if (squared > shortest || creature.health === 0) continue;
          if (squared < shortest || id < (best ?? Infinity)) [best, shortest] = [id, squared];
        }
      }
      return best;
    },
  };
});

/** The hives, and those near enough to each cell to notice a unit in it. */
export const HiveMap = index('hiveMap', [Hive], (world) => {
  const { size } = world.read(Ground);
  const tiles = new Map<Entity, number>();
  const near = new Map<number, readonly Entity[]>();
  const agitated = new Set<Entity>();
  world.observe(Hive, (id, before, after) => {
    if (after && after.agitation > 0) agitated.add(id);
    else agitated.delete(id);
    if (before && after) return;
    if (after) tiles.set(id, after.tile);
    else tiles.delete(id);
    for (const cell of cellsAround(size, (before ?? after)?.tile ?? 0)) {
      const others = (near.get(cell) ?? []).filter((other) => other !== id);
      near.set(cell, after ? [...others, id] : others);
    }
  });
  return { tiles, agitated, near: (tile: number) => near.get(cellOf(size, tile)) };
});
