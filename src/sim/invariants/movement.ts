import type { World } from '../../ecs/world.ts';
import { pointOf } from '../../rules/geometry.ts';
import {
  Driver,
  Drivers,
  Flyers,
  Occupants,
  Paths,
  Position,
  Travel,
} from '../movement/components.ts';
import { isTile } from '../units/components.ts';
import { Ground } from '../world/ground.ts';

export function* movementFaults(world: World): Generator<string> {
  const { size } = world.read(Ground);
  for (const [unit, { tile, level }] of world.query(Position)) {
    const driver = world.get(unit, Driver);
    const { goal, to, state } = world.need(unit, Travel);
    if (level === (driver ? 'air' : 'ground')) yield `unit ${unit} cannot be in the ${level}`;
    if (level === 'ground' && world.read(Occupants).on(tile) !== unit) {
      yield 'two ground units share a tile';
    }
    if (level === 'ground' && world.read(Paths).isBlocked(tile)) {
      yield `unit ${unit} is in a building or a wall`;
    }
    if (isTile(goal) && goal !== to) yield `unit ${unit} has two goals`;
    if (state !== 'arrived' && !world.agenda(driver ? Drivers : Flyers).isExpected(unit)) {
      yield `unit ${unit} would never move on`;
    }
    if (driver && world.agenda(Flyers).isExpected(unit)) yield `unit ${unit} cannot fly`;

    const ahead = state === 'moving' ? (driver?.ahead ?? []) : [];
    const isSquare = ahead.every((corner, index) => {
      const [a, b] = [pointOf(size, ahead[index - 1] ?? tile), pointOf(size, corner)];
      return (a.x === b.x) !== (a.y === b.y);
    });
    if (!isSquare) yield `unit ${unit} has a crooked path`;
  }
}
