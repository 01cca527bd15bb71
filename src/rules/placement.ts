import type { Board } from './board.ts';
import { BUILDINGS, type BuildingKind } from './content/buildings.ts';
import { isOnMap, tileAt } from './geometry.ts';
import { SHALLOWS } from './ground.ts';
import type { Site } from './records.ts';
import type { Refusal } from './refusals.ts';
import { entranceOf, type Facing, hasEntrance, type Placement, rectOf, tilesOf } from './site.ts';

/** Why this cannot be planned, or null if it can. The preview and the sim both ask here. */
export function refusePlacement(
  board: Board,
  unlocked: readonly BuildingKind[],
  placement: Placement,
): Refusal | null {
  return unlocked.includes(placement.kind) ? refuseGround(board, placement) : 'locked';
}

/** The same for several, each of which must also fit beside those before it. */
export function refusePlacements(
  board: Board,
  unlocked: readonly BuildingKind[],
  placements: readonly Placement[],
): Refusal | null {
  let refusal: Refusal | null = null;
  let tried = 0;
  for (const placement of placements) {
    refusal = refusePlacement(board, unlocked, placement);
    if (refusal) break;
    board.setSite(TRIAL_IDS + tried++, { ...placement, planned: true });
  }
  while (tried > 0) board.setSite(TRIAL_IDS + --tried, undefined);
  return refusal;
}

/** Far below real ids, and below those that the page gives to plans not yet answered. */
const TRIAL_IDS = -2_000_000_000;

/** Why the ground, or what is on it, will not take this. */
export function refuseGround(board: Board, placement: Placement): Refusal | null {
  const { width, height } = rectOf(placement);
  const tiles = tilesOf(board.size, placement);
  if (tiles.length < width * height) return 'offMap';
  if (!tiles.every((tile) => board.isExplored(tile))) return 'unexplored';
  for (const tile of tiles) {
    const refusal = refuseTile(board, placement.kind, tile);
    if (refusal) return refusal;
  }
  return refuseEntrance(board, placement);
}

function refuseTile(board: Board, kind: BuildingKind, tile: number): Refusal | null {
  const other = board.structureAt(tile);
  if (other?.planned) return 'planInWay';
  if (other) return BUILDINGS[other.kind].layer === 'wall' ? 'wallInWay' : 'buildingInWay';

  const { layer } = BUILDINGS[kind];
  if (layer === 'foundation') {
    if (board.hasFoundation(tile)) return 'foundationThere';
    return board.foundationJobAt(tile) === undefined ? null : 'planInWay';
  }
  if (board.isEntrance(tile)) return 'coversEntrance';
  if (board.has(tile, SHALLOWS) && !keepsFoundation(board, tile)) return 'shallows';
  return layer === 'wall' && board.oreAt(tile) ? 'wallOnOre' : null;
}

function keepsFoundation(board: Board, tile: number): boolean {
  return board.hasFoundation(tile) && board.foundationJobAt(tile) === undefined;
}

function refuseEntrance(board: Board, placement: Placement): Refusal | null {
  const entrance = entranceOf(placement);
  if (!entrance) return null;
  if (!isOnMap(board.size, entrance)) return 'entranceOffMap';
  const tile = tileAt(board.size, entrance);
  if (!board.isExplored(tile)) return 'entranceUnexplored';
  return board.structureAt(tile) ? 'entranceCovered' : null;
}

/** Whatever has an entrance and can turn is square, so only the entrance moves. */
export function refuseTurn(board: Board, site: Site, facing: Facing): Refusal | null {
  if (BUILDINGS[site.kind].discovery === null) return 'shipStays';
  return hasEntrance(site.kind) ? refuseEntrance(board, { ...site, facing }) : 'noFacing';
}

/** Why nothing on this tile can be demolished. A structure goes before the foundation under it. */
export function refuseDemolition(board: Board, tile: number): Refusal | null {
  const structure = board.structureAt(tile);
  if (!structure) return board.hasFoundation(tile) ? null : 'nothingToDemolish';
  if (structure.planned) return 'notBuilt';
  return BUILDINGS[structure.kind].discovery === null ? 'shipStays' : null;
}
