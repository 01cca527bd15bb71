import type { Agenda, Entity } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import type * as records from '../../rules/records.ts';
import { Position, Travel } from '../movement/components.ts';
import { tileFor, winningSource } from '../units/arbiter.ts';
import { berthOf } from '../units/berths.ts';
import { type Goal, Home, Intents, Status, Undecided, Unit } from '../units/components.ts';
import { Site, Tiles } from '../world/sites.ts';

// What every brain can ask and do. A brain may be woken at any time, so each works out afresh what
// to do from its unit's state.

export const thinking = access({
  reads: [Unit, Home, Position, Travel, Site, Tiles],
  writes: [Intents, Undecided, Status],
});

/** Runs the brains that are awake. One whose unit is halted has nothing to decide. */
export function runBrains(
  world: World,
  brains: Agenda,
  think: (world: World, unit: Entity) => void,
): void {
  world.agenda(brains).visit((unit) => {
    if (winningSource(world, unit) !== 'halt') think(world, unit);
  });
}

export function isFreeToWork(world: World, unit: Entity): boolean {
  return winningSource(world, unit) === 'mission';
}

/** Null while anything outranks the mission, so that no brain needs to know what did. */
export function missionOf(world: World, unit: Entity): records.Mission | null {
  return isFreeToWork(world, unit) ? berthOf(world, unit).mission : null;
}

/** Asks to go somewhere, and returns whether the unit is there. Arriving wakes the brain. */
export function goTo(world: World, unit: Entity, goal: Goal): boolean {
  if (world.need(unit, Intents).mission !== goal) {
    world.patch(unit, Intents, { mission: goal });
    world.agenda(Undecided).wake(unit);
  }
  return isAt(world, unit, goal);
}

export function isAt(world: World, unit: Entity, goal: Goal): boolean {
  const travel = world.need(unit, Travel);
  if (travel.state !== 'arrived' || travel.goal !== goal) return false;
  // A building may have turned, or its home changed, since the arbiter last looked.
  return travel.to === tileFor(world, unit, goal);
}

export function report(
  world: World,
  unit: Entity,
  activity: records.Activity,
  { item = null, building = null, progress = null }: Partial<records.Status> = {},
): void {
  const old = world.need(unit, Status);
  const isSame =
    old.activity === activity &&
    old.item === item &&
    old.building === building &&
    old.progress?.start === progress?.start &&
    old.progress?.end === progress?.end;
  if (!isSame) world.set(unit, Status, { activity, item, building, progress });
}

/** Goes home and does nothing there. Returns whether it is home. */
export function rest(world: World, unit: Entity): boolean {
  const isHome = goTo(world, unit, 'home');
  report(world, unit, isHome ? 'idle' : 'returning');
  return isHome;
}

export function spanFromNow(world: World, ticks: number): records.Span {
  return { start: world.tick, end: world.tick + ticks };
}
