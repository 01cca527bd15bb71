import * as v from 'valibot';
import { agenda, component, type Entity, index } from '../../ecs/definitions.ts';
import * as field from '../../rules/fields.ts';
import * as records from '../../rules/records.ts';

export const Home = component('home', records.home);
export const Unit = component('unit', records.unit);
export const Status = component('status', records.status);
export const Claim = component('claim', records.claim);

/** A tile to stand on, the inside of the unit's home, or the inside of another building. */
export const goal = v.union([field.tile, v.literal('home'), field.between(-1_000_000_000, -1)]);
export type Goal = v.InferOutput<typeof goal>;

/** Tiles are never negative, which leaves those numbers for buildings. */
export function inside(building: Entity): Goal {
  return -building;
}

export function isTile(where: Goal): boolean {
  return where !== 'home' && where >= 0;
}

/** Where each source of orders wants a unit. The arbiter picks one. */
export const Intents = component(
  'intents',
  v.object({
    halt: v.nullable(goal),
    flee: v.nullable(goal),
    recall: v.nullable(goal),
    mission: goal,
  }),
);

export const Homes = agenda('homes', Home);
export const Undecided = agenda('undecided', Intents);

export const Claims = index('claims', [Claim], (world) => {
  const claimants = new Map<number, Entity>();
  world.observe(Claim, (unit, before, after) => {
    if (before && before.tile !== null) claimants.delete(before.tile);
    if (after && after.tile !== null) claimants.set(after.tile, unit);
  });
  return { on: (tile: number): Entity | undefined => claimants.get(tile) };
});
