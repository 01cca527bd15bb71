import type { Board } from './board.ts';
import { BUILDINGS, type BuildingKind } from './content/buildings.ts';
import { RECIPES } from './content/recipes.ts';
import { isOnMap, tileAt } from './geometry.ts';
import { HIVE, SHALLOWS } from './ground.ts';
import type { Site } from './records.ts';
import type { Refusal } from './refusals.ts';
import {
  entranceOf,
  type Facing,
  hasFacing,
  isSquare,
  isWhollyOnMap,
  makesCrews,
  type Placement,
  SHIP,
  tilesOf,
  turnedTo,
} from './site.ts';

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
    board.setSite(TRIAL_IDS + tried++, { ...placement, planned: true, ruined: false });
  }
  while (tried > 0) board.setSite(TRIAL_IDS + --tried, undefined);
  return refusal;
}

/** Far below real ids, and below those that the page gives to plans not yet answered. */
const TRIAL_IDS = -2_000_000_000;

/** Why the ground, or what is on it, will not take this. */
export function refuseGround(board: Board, placement: Placement): Refusal | null {
  if (!isWhollyOnMap(board.size, placement)) return 'offMap';
  const tiles = tilesOf(board.size, placement);
  if (!tiles.every((tile) => board.isExplored(tile))) return 'unexplored';
  for (const tile of tiles) {
    const refusal = refuseTile(board, placement.kind, tile);
    if (refusal) return refusal;
  }
  const ores = BUILDINGS[placement.kind].recipes.flatMap((recipe) => RECIPES[recipe].on ?? []);
  const isOnOre = tiles.some((tile) => ores.some((ore) => board.oreAt(tile) === ore));
  return ores.length > 0 && !isOnOre ? 'needsOre' : refuseEntrance(board, placement);
}

function refuseTile(board: Board, kind: BuildingKind, tile: number): Refusal | null {
  const other = board.structureAt(tile);
  if (board.has(tile, HIVE)) return 'hiveInWay';
  if (other?.planned) return other.ruined ? 'ruinInWay' : 'planInWay';
  if (other) return BUILDINGS[other.kind].layer === 'wall' ? 'wallInWay' : 'buildingInWay';

  const { layer } = BUILDINGS[kind];
  if (layer === 'foundation') {
    if (board.hasFoundation(tile)) return 'foundationThere';
    const planned = board.site(board.foundationJobAt(tile) ?? 0);
    if (!planned) return null;
    return planned.ruined ? 'ruinInWay' : 'planInWay';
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

/** Why a site cannot face this way. Once built, only what keeps its tiles can turn. */
export function refuseTurn(board: Board, site: Site, facing: Facing): Refusal | null {
  if (BUILDINGS[site.kind].discovery === null) return 'shipStays';
  if (!hasFacing(site.kind)) return 'noFacing';
  if (site.ruined) return 'ruined';
  if (isSquare(site.kind)) return refuseEntrance(board, { ...site, facing });
  if (!site.planned) return 'builtToStay';

  const id = board.structureIdAt(tilesOf(board.size, site)[0] ?? 0);
  const placed = board.site(id);
  board.setSite(id, undefined);
  const refusal = refuseGround(board, turnedTo(site, facing));
  board.setSite(id, placed);
  return refusal;
}

/** Why nothing on this tile can be demolished. A structure goes before the foundation under it. */
export function refuseDemolition(board: Board, tile: number): Refusal | null {
  const structure = board.structureAt(tile);
  if (!structure) {
    const isRuin = board.site(board.foundationJobAt(tile) ?? 0)?.ruined;
    return board.hasFoundation(tile) || isRuin ? null : 'nothingToDemolish';
  }
  if (structure.planned && !structure.ruined) return 'notBuilt';
  if (BUILDINGS[structure.kind].discovery === null) return 'shipStays';
  // With the ship a ruin, the last Depot to go would lose the game.
  const isNeeded = !structure.ruined && makesCrews(structure.kind) && board.site(SHIP)?.ruined;
  return isNeeded ? 'shipFirst' : null;
}
