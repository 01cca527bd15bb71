import type { Replica } from '../../src/client/replica.ts';
import { BUILDINGS } from '../../src/rules/content/buildings.ts';
import { neighbours, pointOf, tileAt, tilesIn } from '../../src/rules/geometry.ts';
import { refusePlacement } from '../../src/rules/placement.ts';
import { findShutIn } from '../../src/rules/shut-in.ts';
import {
  centreOf,
  FACINGS,
  type Placement,
  rectOf,
  shipPlacement,
  tilesOf,
} from '../../src/rules/site.ts';

/**
 * The allowed spot nearest the ship's centre that touches a building and covers no ore. Given the
 * tiles being mined, it also skips any spot whose preview would warn of shutting something in.
 */
export function findDepotSpot(
  { board, entities, unlocked }: Replica,
  workedTiles: readonly number[] | undefined,
): Placement | undefined {
  const { size } = board;
  const side = BUILDINGS.depot.shape.length;
  const corners = new Set<number>();
  for (const { site } of entities.values()) {
    if (!site || site.planned) continue;
    const { x, y, width, height } = rectOf(site);
    const around = { x: x - side, y: y - side, width: width + side + 1, height: height + side + 1 };
    for (const tile of tilesIn(size, around)) if (!board.structureAt(tile)) corners.add(tile);
  }

  const ship = centreOf(shipPlacement(size));
  const fromShip = (spot: Placement): number =>
    Math.hypot(centreOf(spot).x - ship.x, centreOf(spot).y - ship.y);
  const isBuilding = (tile: number): boolean => board.structureAt(tile)?.planned === false;
  const isSuitable = (spot: Placement): boolean => {
    const tiles = tilesOf(size, spot);
    return (
      !tiles.some((tile) => board.oreAt(tile) ?? board.structureAt(tile)) &&
      tiles.some((tile) => neighbours(size, tile).some(isBuilding))
    );
  };
  const isTidy = (spot: Placement): boolean => {
    if (!workedTiles) return true;
    const { entrances, patches } = findShutIn(board, [spot], workedTiles);
    return entrances.length + patches.length === 0;
  };
  return [...corners]
    .map((tile): Placement => ({ kind: 'depot', facing: 'down', ...pointOf(size, tile) }))
    .filter(isSuitable)
    .toSorted((a, b) => fromShip(a) - fromShip(b) || tileAt(size, a) - tileAt(size, b))
    .flatMap((spot) => FACINGS.map((facing) => ({ ...spot, facing })))
    .find((spot) => !refusePlacement(board, unlocked, spot) && isTidy(spot));
}
