import { type Entity, index } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { Crew } from '../missions/brains.ts';
import { isAt, isFreeToWork } from '../missions/thinking.ts';
import { Member } from '../network/bases.ts';
import { SortedSet } from '../sorted-set.ts';
import { Unit } from '../units/components.ts';

export const AvailableCrews = index('availableCrews', [Crew], (world) => {
  const crews = new SortedSet();
  world.observe(Crew, (crew, _, after) => crews.toggle(crew, after?.available ?? false));
  return crews;
});

export function freeCrews(world: World): Entity[] {
  const { values } = world.read(AvailableCrews);
  return values.filter((crew) => isFreeToWork(world, crew) && isAt(world, crew, 'home'));
}

/** The base that pays for a crew's work. */
export function baseOf(world: World, crew: Entity): Entity {
  return world.need(world.need(crew, Unit).home, Member).base;
}
