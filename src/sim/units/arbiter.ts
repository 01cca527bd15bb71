import type { Entity } from '../../ecs/definitions.ts';
import { access, system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { paceOf } from '../../rules/research.ts';
import { hasEntrance } from '../../rules/site.ts';
import { wakeBrain, wakingBrains } from '../missions/brains.ts';
import { Driver, Drivers, Flyers, Travel } from '../movement/components.ts';
import { Research } from '../progress/research.ts';
import { entranceTile, Site, Tiles } from '../world/sites.ts';
import { type Goal, Intents, Undecided, Unit } from './components.ts';

/** Whose intent wins, strongest first. */
const PRIORITY = ['halt', 'flee', 'recall', 'mission'] as const;
export type Source = (typeof PRIORITY)[number];

export function winningSource(world: World, unit: Entity): Source {
  const intents = world.need(unit, Intents);
  return PRIORITY.find((source) => intents[source] !== null) ?? 'mission';
}

export const intending = access(wakingBrains, { writes: [Intents, Undecided] });

/** Sets or lifts an intent that outranks the mission. The brain is woken to let go, or to resume. */
export function setIntent(
  world: World,
  unit: Entity,
  source: Exclude<Source, 'mission'>,
  goal: Goal | null,
): void {
  if (world.need(unit, Intents)[source] === goal) return;
  world.patch(unit, Intents, { [source]: goal });
  world.agenda(Undecided).wake(unit);
  wakeBrain(world, unit);
}

export const arbitrate = system(
  function pickIntents(world: World): void {
    world.agenda(Undecided).visit((unit) => {
      head(world, unit, world.need(unit, Intents)[winningSource(world, unit)] ?? 'home');
    });
  },
  {
    reads: [Intents, Unit, Site, Tiles, Research],
    writes: [Undecided, Travel, Driver, Drivers, Flyers],
  },
);

export function tileFor(world: World, unit: Entity, goal: Goal): number {
  if (goal !== 'home' && goal >= 0) return goal;
  const site = goal === 'home' ? undefined : world.get(-goal, Site);
  const isOther = goal !== 'home' && site !== undefined && hasEntrance(site.kind);
  return entranceTile(world, isOther ? -goal : world.need(unit, Unit).home);
}

function head(world: World, unit: Entity, goal: Goal): void {
  const to = tileFor(world, unit, goal);
  const travel = world.need(unit, Travel);
  if (travel.goal === goal && travel.to === to) return;
  const pace = paceOf(world.read(Research), world.need(unit, Unit).kind);
  world.set(unit, Travel, { goal, to, state: 'routing', pace });
  const drives = world.has(unit, Driver);
  if (drives) world.patch(unit, Driver, { ahead: [], gaveWayAt: null });
  world.agenda(drives ? Drivers : Flyers).wake(unit);
}
