import * as v from 'valibot';
import { agenda, component, type Entity, index } from '../../ecs/definitions.ts';
import * as field from '../../rules/fields.ts';
import * as records from '../../rules/records.ts';

export const Truck = component(
  'truck',
  v.object({
    /** The end of its route that it is at, or heading for. */
    end: v.picklist(['from', 'to']),
    /** The building that it is in, and when it joined the queue there. */
    dock: v.nullable(field.entity),
    dockedAt: field.tick,
    /** While it is being served: from then until it leaves at the latest. */
    turn: v.nullable(records.span),
    loaders: field.listOf(field.entity, 2),
  }),
);

export const Haulage = component('haulage', records.haulage);

export const Trucks = agenda('trucks', Truck);

export const Docks = index('docks', [Truck], (world) => {
  const docks = new Map<Entity, Map<Entity, number>>();
  world.observe(Truck, (truck, before, after) => {
    if (before?.dock) docks.get(before.dock)?.delete(truck);
    if (before?.dock && docks.get(before.dock)?.size === 0) docks.delete(before.dock);
    if (!after?.dock) return;
    docks.set(
      after.dock,
      (docks.get(after.dock) ?? new Map<Entity, number>()).set(truck, after.dockedAt),
    );
  });
  return {
    /** The Trucks in a building, first come first. */
    queueAt: (building: Entity): Entity[] =>
      [...(docks.get(building) ?? [])]
        .toSorted(([a, early], [b, late]) => early - late || a - b)
        .map(([truck]) => truck),
  };
});
