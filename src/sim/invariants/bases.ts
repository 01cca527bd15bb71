import type { World } from '../../ecs/world.ts';
import { SHIP_BASE, UNNAMED_BASE } from '../../rules/base-name.ts';
import { tilesOf } from '../../rules/site.ts';
import { Base, BaseNames, BuildingCounts, joinsBases, Member, NO_BASE } from '../network/bases.ts';
import { boardOf, SHIP, Site } from '../world/sites.ts';

export function* baseFaults(world: World): Generator<string> {
  const board = boardOf(world);
  for (let tile = 0; tile < board.ground.length; tile++) {
    if (joinsBases(board, tile) !== (board.baseAt(tile) !== NO_BASE)) {
      yield `the ground at tile ${tile} disagrees with its bases`;
    }
  }
  const numbers = new Set<number>();
  for (const [base, { number, anchor }] of world.query(Base)) {
    if (board.baseAt(anchor) !== base) yield `base ${base} has no ground`;
    const isBare = world.read(BuildingCounts).of(base) === 0;
    const isNew = !numbers.has(number) && number <= world.read(BaseNames).last;
    if (isBare ? number !== UNNAMED_BASE : number === UNNAMED_BASE || !isNew) {
      yield `base ${base} has the wrong name`;
    }
    if ((number === SHIP_BASE) !== (world.get(SHIP, Member)?.base === base))
      yield "the ship's base has the wrong name";
    numbers.add(number);
  }
  for (const [building, { base }] of world.query(Member)) {
    const [tile = 0] = tilesOf(board.size, world.need(building, Site));
    if (board.baseAt(tile) !== base) {
      yield `building ${building} is not on its base`;
    }
  }
}
