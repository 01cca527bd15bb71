import { BUILDING_KINDS, BUILDINGS, type BuildingKind } from '../rules/content/buildings.ts';
import { type MissionType, type UnitKind, UNITS } from '../rules/content/units.ts';
import type { Point } from '../rules/geometry.ts';
import { refuseTurn } from '../rules/placement.ts';
import type { Refusal } from '../rules/refusals.ts';
import { centreOf, type Facing, rectOf, turnedClockwise } from '../rules/site.ts';
import type { HiveView, HomeView, SiteView } from './directory.ts';
import { placeOf } from './fleet.ts';
import type { Game } from './game.ts';
import { showRoute } from './routes/orders.ts';
import { haulOf } from './routes/routes.ts';
import { selectionOf } from './selection.ts';
import { giveOrder } from './slots.ts';
import { least } from '../rules/least.ts';
import { around, boundsOf, contains, gap, grown, tileCentre } from './space.ts';
import { AimTool } from './tools/aim.ts';
import { DemolishTool } from './tools/demolish.ts';
import { FlyTool } from './tools/fly.ts';
import { LayTool } from './tools/lay.ts';
import { MoveUnitTool } from './tools/move-unit.ts';
import { PlaceTool } from './tools/place.ts';

// What a button or a key does, wherever it takes more than one command.

/** In the order of the build bar and of the number keys. */
export const BUILDABLE = BUILDING_KINDS.filter((kind) => BUILDINGS[kind].discovery !== null);

/** Takes up the tool for a kind of building, or puts it away if it is in hand. */
export function toggleBuilding(game: Game, kind: BuildingKind): void {
  const { tool } = game;
  game.select(null);
  if ((tool?.type === 'place' || tool?.type === 'lay') && tool.kind === kind) game.takeTool(null);
  else if (BUILDINGS[kind].layer === 'building') game.takeTool(new PlaceTool(game, kind));
  else game.takeTool(new LayTool(game, kind));
}

export function toggleDemolish(game: Game): void {
  game.select(null);
  game.takeTool(game.tool?.type === 'demolish' ? null : new DemolishTool(game));
}

/** Goes back to the ship, and opens it if it was in view already. */
export function goToShip(game: Game): void {
  const { camera, world } = game;
  const { ship } = world;
  if (!ship) return;
  const isInView = contains(camera.view, centreOf(ship.site));
  camera.centre(centreOf(ship.site), camera.usualScale);
  if (isInView && !game.tool) openSite(game, ship);
  else game.keepInView(undefined);
}

export function openSite(game: Game, view: SiteView): void {
  game.select(selectionOf(game.world, view));
  game.keepInView(grown(rectOf(view.site), 1));
}

/** Takes the camera to a tile, from however far away or far out. */
export function goTo(game: Game, tile: number): void {
  game.camera.centre(tileCentre(game.world.board.size, tile), game.camera.usualScale);
  game.keepInView(undefined);
}

export function openHive(game: Game, { id, hive }: HiveView): void {
  game.select({ type: 'hive', id });
  goTo(game, hive.tile);
}

/** Turns to the next side where the entrance would be clear. */
export function turnSite(game: Game, { id, site }: SiteView): void {
  const refusalFor = (facing: Facing): Refusal | null => refuseTurn(game.world.board, site, facing);
  const next = turnedClockwise(site.facing);
  let facing = next;
  while (facing !== site.facing && refusalFor(facing)) facing = turnedClockwise(facing);
  if (facing === site.facing) game.refuse(refusalFor(next) ?? 'entranceCovered');
  else game.send({ type: 'turn', site: id, facing });
}

function whereIs(game: Game, home: HomeView, berth: number | undefined): Point {
  const unit = game.world.unitIn(home.home.berths[berth ?? 0]);
  return unit ? placeOf(game.world, unit, game.clock.time) : centreOf(home.site);
}

/** Gives a mission, or takes up the tool that aims it. */
export function startMission(
  game: Game,
  home: HomeView,
  berths: readonly number[],
  mission: MissionType,
): void {
  if (mission === 'explore') {
    giveOrder(game, { home: home.id, berths }, { type: 'explore' });
    return game.takeTool(null);
  }
  const tool =
    mission === 'fly' ? new FlyTool(game, home, berths) : new AimTool(game, home, berths, mission);
  game.takeTool(tool);
  tool.frame(whereIs(game, home, berths[0]));
}

/** Goes to a unit and readies its usual mission, or shows its route if it has one. */
export function pickUnit(game: Game, home: HomeView, berth: number): void {
  const haul = haulOf(home, berth);
  if (haul) return showRoute(game, home, berth, haul.route);
  const slot = home.home.berths[berth];
  const mission = slot?.kind && !slot.clearing ? UNITS[slot.kind].missions[0] : undefined;
  game.select(selectionOf(game.world, home, berth));
  if (mission) startMission(game, home, [berth], mission);
  else game.keepInView(around(whereIs(game, home, berth), 3));
}

/** Fills slots, and goes straight on to aiming the new units if they take missions. */
export function makeUnits(game: Game, home: HomeView, berths: number[], kind: UnitKind): void {
  for (const berth of berths) game.send({ type: 'fillBerth', home: home.id, berth, kind });
  const [mission] = UNITS[kind].missions;
  if (mission) startMission(game, home, berths, mission);
}

export function startMovingUnit(game: Game, from: HomeView, berth: number, kind: UnitKind): void {
  const tool = new MoveUnitTool(game, from.id, berth, kind);
  const here = centreOf(from.site);
  const nearest = least(game.world.directory.homes.values(), (home) =>
    tool.vacancyIn(home) === undefined ? Infinity : gap(here, centreOf(home.site)),
  );
  if (!nearest) return game.notify('No other building has an empty slot for it', 'bad');
  game.takeTool(tool);
  game.keepInView(grown(boundsOf([here, centreOf(nearest.site)]), 3));
}
