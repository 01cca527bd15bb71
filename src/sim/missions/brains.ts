import * as v from 'valibot';
import { type Agenda, agenda, component, type Entity } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import type { UnitKind } from '../../rules/content/units.ts';
import * as field from '../../rules/fields.ts';
import { Trucks } from '../trucks/components.ts';
import { Unit } from '../units/components.ts';

// What each kind of brain remembers, beyond the activity in its unit's status.

export const Harvester = component(
  'harvester',
  v.object({
    /** The patch that it is working, or that its cargo came from. */
    patch: v.nullable(field.tile),
    /** When it came near that patch, which is its place in the queue. */
    since: v.nullable(field.tick),
    queued: v.boolean(),
  }),
);

export const Crew = component(
  'crew',
  v.object({
    /** The sites that it has taken, in the order that it will work them. */
    jobs: field.listOf(field.entity, 1000),
    /** At home with nothing to do. */
    available: v.boolean(),
  }),
);

export const Scout = component(
  'scout',
  v.object({
    /** Hundredths of a tile flown on this charge, up to `turnedAt`. */
    flown: field.between(0, 1_000_000),
    /** Where its present leg began. Null at home, and once the battery has sent it home. */
    turnedAt: v.nullable(field.tile),
  }),
);

export const Guard = component(
  'guard',
  v.object({
    /** The tile that its claim was chosen around. */
    post: v.nullable(field.tile),
    /** When it leaves this end of a patrol. */
    leavesAt: v.nullable(field.tick),
    strikesAt: field.tick,
  }),
);

export const Harvesters = agenda('harvesters', Harvester);
export const Crews = agenda('crews', Crew);
export const Scouts = agenda('scouts', Scout);
export const Guards = agenda('guards', Guard);

const BRAINS: Readonly<Record<UnitKind, Agenda>> = {
  harvester: Harvesters,
  crew: Crews,
  scout: Scouts,
  swordBot: Guards,
  truck: Trucks,
};

export const wakingBrains = access({ reads: [Unit], writes: Object.values(BRAINS) });

export function brainOf(kind: UnitKind): Agenda {
  return BRAINS[kind];
}

export function wakeBrain(world: World, unit: Entity): void {
  world.agenda(brainOf(world.need(unit, Unit).kind)).wake(unit);
}
