import type { Board } from './board.ts';
import { isOnMap, neighbours, type Point, type Rect, tileAt } from './geometry.ts';
import { patchAt } from './patch.ts';
import { entranceOf, outlineOf, type Placement, rectOf, stopsUnits, tilesOf } from './site.ts';
import { WayOut } from './way-out.ts';

/**
 * What these placements would cut off from the map's edge, once they and all plans stand: entrance
 * tiles, lowest first, and those of `workedTiles` whose patch it is. What is shut in already is
 * left out, except for the placements' own entrances.
 */
export function findShutIn(
  board: Board,
  placements: readonly Placement[],
  workedTiles: readonly number[],
): { entrances: number[]; patches: number[] } {
  const { size } = board;
  const solids = placements.filter(({ kind }) => stopsUnits(kind));
  const covered = new Set(solids.flatMap((solid) => tilesOf(size, solid)));
  const isBlocked = (tile: number): boolean => {
    const site = board.structureAt(tile);
    return site !== undefined && stopsUnits(site.kind);
  };
  const willBeBlocked = (tile: number): boolean => isBlocked(tile) || covered.has(tile);
  const before = new WayOut(size, isBlocked);
  const after = new WayOut(size, willBeBlocked);

  // Any pocket that the placements close lies against one of them.
  const cutOff = new Set<number>();
  for (const solid of solids) {
    for (const gap of blocksOf(solid).flatMap((rect) => gapsRound(size, rect, willBeBlocked))) {
      if (cutOff.has(gap) || after.existsFrom(gap) || !before.existsFrom(gap)) continue;
      for (const tile of flood(size, gap, willBeBlocked)) cutOff.add(tile);
    }
  }
  const lost = [...cutOff, ...covered].filter(
    (tile) =>
      (board.isEntrance(tile) || board.oreAt(tile)) &&
      (cutOff.has(tile) || before.existsFrom(tile)),
  );

  const entrances = new Set(lost.filter((tile) => board.isEntrance(tile)));
  for (const entrance of solids.map(entranceOf)) {
    if (!entrance || !isOnMap(size, entrance)) continue;
    if (!after.existsFrom(tileAt(size, entrance))) entrances.add(tileAt(size, entrance));
  }
  const shutOre = oreWithNoWayOut(board, lost, after);
  return {
    entrances: [...entrances].toSorted((a, b) => a - b),
    patches: workedTiles.filter((tile) => shutOre.has(tile)),
  };
}

/** A shape with a notch is taken tile by tile, since the notch may be the way through. */
function blocksOf(solid: Placement): Rect[] {
  const { width, height, cells } = outlineOf(solid.kind, solid.facing);
  if (cells.length === width * height) return [rectOf(solid)];
  return cells.map(({ x, y }) => ({ x: solid.x + x, y: solid.y + y, width: 1, height: 1 }));
}

/** One tile from each open stretch of the ring round a rectangle. An unbroken ring closes nothing. */
function gapsRound(size: number, rect: Rect, isBlocked: (tile: number) => boolean): number[] {
  const ring = ringRound(rect);
  const open = ring.map((point) => isOnMap(size, point) && !isBlocked(tileAt(size, point)));
  return ring
    .filter((_, index) => open[index] && !open.at(index - 1))
    .map((point) => tileAt(size, point));
}

/** Clockwise, corners included. */
function ringRound({ x, y, width, height }: Rect): Point[] {
  const ring: Point[] = [];
  for (let step = 0; step <= width; step++) ring.push({ x: x + step, y: y - 1 });
  for (let step = 0; step <= height; step++) ring.push({ x: x + width, y: y + step });
  for (let step = width - 1; step >= -1; step--) ring.push({ x: x + step, y: y + height });
  for (let step = height - 1; step >= -1; step--) ring.push({ x: x - 1, y: y + step });
  return ring;
}

function flood(size: number, start: number, isBlocked: (tile: number) => boolean): Set<number> {
  const reached = new Set([start]);
  for (const tile of reached) {
    for (const next of neighbours(size, tile)) if (!isBlocked(next)) reached.add(next);
  }
  return reached;
}

/** Every tile of each patch that holds one of `tiles` and has no way out. */
function oreWithNoWayOut(board: Board, tiles: readonly number[], wayOut: WayOut): Set<number> {
  const judged = new Set<number>();
  const shut = new Set<number>();
  for (const tile of tiles) {
    if (judged.has(tile)) continue;
    const patch = patchAt(board, tile);
    const isOpen = patch.some((member) => wayOut.existsFrom(member));
    for (const member of patch) {
      judged.add(member);
      if (!isOpen) shut.add(member);
    }
  }
  return shut;
}
