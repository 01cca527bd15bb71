import type { Entity } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import type { Berth, Mission } from '../../rules/records.ts';
import { Home, Unit } from './components.ts';

export const EMPTY_BERTH: Berth = {
  kind: null,
  unit: null,
  mission: null,
  making: null,
  clearing: false,
};

export function berthOf(world: World, unit: Entity): Berth {
  const { home, berth } = world.need(unit, Unit);
  return world.need(home, Home).berths[berth] ?? EMPTY_BERTH;
}

export function patchBerth(world: World, home: Entity, at: number, fields: Partial<Berth>): void {
  const { berths } = world.need(home, Home);
  world.set(home, Home, { berths: berths.with(at, { ...EMPTY_BERTH, ...berths[at], ...fields }) });
}

export function unitsOf(world: World, building: Entity): Entity[] {
  return (world.get(building, Home)?.berths ?? []).flatMap(({ unit }) => unit ?? []);
}

export function setMission(world: World, unit: Entity, mission: Mission | null): void {
  const { home, berth } = world.need(unit, Unit);
  patchBerth(world, home, berth, { mission });
}
