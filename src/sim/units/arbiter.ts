import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { Driver, Drivers, Flyers, Travel } from '../movement/components.ts';
import { entranceTile, Site, Tiles } from '../world/sites.ts';
import { type Goal, Intents, Undecided, Unit } from './components.ts';

/** Whose intent wins, strongest first. */
const PRIORITY = ['recall', 'mission'] as const;
export type Source = (typeof PRIORITY)[number];

export function winningSource(world: World, unit: Entity): Source {
  const intents = world.need(unit, Intents);
  return PRIORITY.find((source) => intents[source] !== null) ?? 'mission';
}

export const arbitrate = system(
  function pickIntents(world: World): void {
    world.agenda(Undecided).visit((unit) => {
      head(world, unit, world.need(unit, Intents)[winningSource(world, unit)] ?? 'home');
    });
  },
  { reads: [Intents, Unit, Site, Tiles], writes: [Undecided, Travel, Driver, Drivers, Flyers] },
);

function head(world: World, unit: Entity, goal: Goal): void {
  const to = goal === 'home' ? entranceTile(world, world.need(unit, Unit).home) : goal;
  const travel = world.need(unit, Travel);
  if (travel.goal === goal && travel.to === to) return;
  world.set(unit, Travel, { goal, to, state: 'routing' });
  const drives = world.has(unit, Driver);
  if (drives) world.patch(unit, Driver, { ahead: [], gaveWayAt: null });
  world.agenda(drives ? Drivers : Flyers).wake(unit);
}
