import { type Entity, index } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import type * as records from '../../rules/records.ts';
import { rectOf, tilesOf } from '../../rules/site.ts';
import { Guards, Harvesters } from '../missions/brains.ts';
import { Ground } from '../world/ground.ts';
import { Driver, Drivers, MAP_CHANGED, Occupants, Position } from './components.ts';
import { crosses } from './corners.ts';
import { displacing, moveClear, startOver } from './displace.ts';

/** The ground units that have a path to follow. */
export const Underway = index('underway', [Driver], (world) => {
  const units = new Set<Entity>();
  world.observe(Driver, (unit, _, driver) => {
    if (driver && driver.ahead.length > 0) units.add(unit);
    else units.delete(unit);
  });
  return units;
});

export const changingMap = access(displacing, { reads: [Underway, Driver] });

/** Clears units out of something that now stands, and turns back those whose path crosses it. */
export function closeWay(world: World, site: records.Site): void {
  const { size } = world.read(Ground);
  for (const tile of tilesOf(size, site)) {
    const unit = world.read(Occupants).on(tile);
    if (unit !== 0) moveClear(world, unit);
  }
  const area = rectOf(site);
  for (const unit of world.read(Underway)) {
    const path = [world.need(unit, Position).tile, ...world.need(unit, Driver).ahead];
    if (crosses(size, path, area)) startOver(world, unit);
  }
}

/** Lets everything that found no way through try again. */
export function openWay(world: World): void {
  for (const agenda of [Drivers, Harvesters, Guards]) world.agenda(agenda).notify(MAP_CHANGED);
}
