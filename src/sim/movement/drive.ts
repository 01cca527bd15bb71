import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { isTile } from '../units/components.ts';
import { Site, Tiles } from '../world/sites.ts';
import { Driver, Drivers, Occupants, Paths, Position, Searches, Travel } from './components.ts';
import { moveClear } from './displace.ts';
import { advance, findRoute, nextTile } from './route.ts';
import { arrive, stepOnto, stepping } from './steps.ts';
import { meet, waitToComeOut } from './traffic.ts';

export const drive = system(
  function driveUnits(world: World): void {
    world.agenda(Drivers).visit((unit) => driveOn(world, unit));
  },
  stepping,
  { reads: [Paths, Occupants, Tiles, Site], writes: [Driver, Searches] },
);

function driveOn(world: World, unit: Entity): void {
  const { goal, to, state } = world.need(unit, Travel);
  if (state === 'arrived') return;
  const { readyAt, tile: was } = world.need(unit, Position);
  if (readyAt > world.tick) {
    world.agenda(Drivers).wakeAt(unit, readyAt);
    return;
  }
  // The entrance of a home that it has left may have been built over.
  if (world.read(Paths).isBlocked(was)) moveClear(world, unit);

  const { tile, level } = world.need(unit, Position);
  if (tile === to && (!isTile(goal) || level === 'ground')) {
    arrive(world, unit);
    return;
  }
  const planned = nextTile(world, unit);
  const hasWay = planned !== undefined && !world.read(Paths).isBlocked(planned);
  if (!hasWay && !findRoute(world, unit)) return;

  if (level === 'inside') {
    if (!waitToComeOut(world, unit)) return;
    stepOnto(world, unit, tile, 0);
  }
  const next = nextTile(world, unit);
  if (next === undefined) arrive(world, unit);
  else if (world.read(Occupants).on(next) === 0) advance(world, unit, next);
  else meet(world, unit, next);
}
