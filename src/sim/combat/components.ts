import * as v from 'valibot';
import { agenda, component, type Entity, index, resource } from '../../ecs/definitions.ts';
import * as field from '../../rules/fields.ts';
import * as records from '../../rules/records.ts';

/** Only what is hurt has this. */
export const Damage = component('damage', records.damage);
/** A hurt unit may be mending, or a hurt building safe to repair. */
export const Mending = agenda('mending', Damage);

export const Turret = component('turret', records.turret);
export const Turrets = agenda('turrets', Turret);

/** The health that tiles of foundation have lost. It is forgotten when the last wave is gone. */
export const Wear = resource(
  'wear',
  v.object({ tiles: field.listOf(v.object({ tile: field.tile, lost: field.count }), 1_000_000) }),
);

export interface Hit {
  amount: number;
  readonly wave: Entity;
}

/** This tick's bites, added up for each victim. Empty between ticks. */
export const Hits = index('hits', [], () => ({
  onThings: new Map<Entity, Hit>(),
  onFoundation: new Map<number, Hit>(),
}));

/** The cue for defenders, which sleep while there are no creatures at all. */
export const CREATURES_ABOUT = 'creatures';
