import * as v from 'valibot';
import { component } from '../../ecs/definitions.ts';
import * as field from '../../rules/fields.ts';
import * as records from '../../rules/records.ts';

export const Setting = component('setting', records.setting);

// What a machine is tooled for now. It follows its setting, or the queue, on the next tick.

export const Producer = component('producer', v.object({ recipe: v.nullable(field.recipeId) }));
export const Researcher = component('researcher', v.object({ study: v.nullable(field.studyId) }));

/** One item that a Truck is waiting to load, as a machine whose crafts fill the Truck. */
export const Loader = component(
  'loader',
  v.object({ truck: field.entity, item: field.itemKind, wanted: field.between(0, 1000) }),
);
