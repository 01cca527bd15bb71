import type { Page } from '@playwright/test';
import { Replica } from '../../src/client/replica.ts';
import { writeSaveFile } from '../../src/db/save-file.ts';
import type { BuildingKind } from '../../src/rules/content/buildings.ts';
import { type Amounts, listAmounts } from '../../src/rules/content/items.ts';
import type { RecipeId } from '../../src/rules/content/recipes.ts';
import type { StudyId } from '../../src/rules/content/studies.ts';
import { typeOfJob } from '../../src/rules/health.ts';
import { refuseGround } from '../../src/rules/placement.ts';
import { NO_RESEARCH, withPrerequisites } from '../../src/rules/research.ts';
import { DAY_TICKS } from '../../src/rules/daylight.ts';
import { OPENING } from '../../src/rules/setup.ts';
import type { Facing } from '../../src/rules/site.ts';
import { complete } from '../../src/sim/factory/studies.ts';
import { Game } from '../../src/sim/game.ts';
import { Member } from '../../src/sim/network/bases.ts';
import { erect } from '../../src/sim/new-world.ts';
import { FORMAT_VERSION } from '../../src/sim/snapshot/migrations.ts';
import { book } from '../../src/sim/storage/ledger.ts';
import { store } from '../../src/sim/storage/transfers.ts';
import { SHIP } from '../../src/sim/world/sites.ts';
import { readGames } from '../../src/worker/import.ts';
import { opening } from '../../tools/sim/opening.ts';
import { play } from '../../tools/sim/play.ts';
import {
  button,
  closeDialog,
  expectInGame,
  exportBy,
  importFiles,
  openSaves,
  type PickedFile,
  setPaused,
} from '../support/player.ts';
import type { Spot } from './map.ts';

const HARVESTER = 0;
const SCOUT = 2;

/** The opening, played on until all is discovered: a full ship, and an empty Depot at (10, -2). */
export function grownGame(): Game {
  const game = Game.create(OPENING);
  play(game, opening.ticks, opening.player());
  game.apply({ type: 'order', home: SHIP, berths: [SCOUT], order: { type: 'explore' } });
  play(game, 6000);
  game.apply({ type: 'order', home: SHIP, berths: [SCOUT], order: { type: 'recall' } });
  // Into the morning, so that no test meets the dawn or dusk, which redraw a still map.
  play(game, 2 * DAY_TICKS + 600 - game.tick);
  return game;
}

/** The grown game at Tier 1, with these studies done too and the ship's Harvester called home. */
export function tier1Game(...studies: StudyId[]): Game {
  const game = grownGame();
  game.apply({ type: 'order', home: SHIP, berths: [HARVESTER], order: { type: 'recall' } });
  game.apply({ type: 'discard', from: SHIP, item: 'basalite', count: 1000 });
  for (const study of withPrerequisites(NO_RESEARCH, ['sample', ...studies])) {
    complete(game.world, study);
  }
  play(game, 2);
  return game;
}

/** Makes a building stand at once, with its top left tile counted from the ship's entrance. */
export function build(
  game: Game,
  kind: BuildingKind,
  [x, y]: Spot,
  { facing = 'down', recipe }: { facing?: Facing; recipe?: RecipeId } = {},
): number {
  const placement = { kind, facing, x: OPENING.size / 2 + x, y: OPENING.size / 2 + y };
  const refusal = refuseGround(game.board, placement);
  if (refusal) throw new Error(`No ${kind} fits at ${x},${y}: ${refusal}`);
  return erect(game.world, placement, recipe);
}

/** Adds stock to a building's base, booked as mined so that the save balances. */
export function give({ world }: Game, building: number, amounts: Amounts): void {
  for (const [item, count] of listAmounts(amounts)) {
    const stored = store(world, world.need(building, Member).base, item, count);
    if (stored < count) throw new Error(`Only ${stored} of ${count} ${item} found room.`);
    book(world, 'mined', item, count);
  }
}

/** Leaves it paused. */
export async function openGame(page: Page, game: Game): Promise<void> {
  const savedAt = new Date().toISOString();
  const save = { version: FORMAT_VERSION, name: 'Grown', savedAt, worldJson: game.snapshot() };
  await page.goto('./');
  await openSaves(page);
  await importFiles(page, { name: 'grown.hushworks', text: writeSaveFile(save) });
  await button(page, 'Load').click();
  await expectInGame(page);
  await setPaused(page, true);
}

export function openGrownGame(page: Page): Promise<void> {
  return openGame(page, grownGame());
}

export async function gameIn(file: PickedFile): Promise<Game> {
  const [saved] = await readGames(new Blob([file.text]));
  if (!saved) throw new Error('The file holds no game.');
  return saved.game;
}

/** What the sim really holds, by way of an export of the only save. */
export async function exportedWorld(page: Page): Promise<Replica> {
  await openSaves(page);
  const game = await gameIn(await exportBy(button(page, 'Export')));
  await closeDialog(page);
  const world = new Replica(game.board.size);
  world.apply(game.view().update());
  return world;
}

/** Each plan and demolition, oldest first, with its top left tile counted from the entrance. */
export function jobsIn({ entities, board }: Replica): string[] {
  return [...entities.values()].flatMap(({ site, job }) => {
    if (!site || !job) return [];
    const place = `${site.x - board.size / 2},${site.y - board.size / 2}`;
    return `${site.planned ? 'plan' : typeOfJob(site, job)} ${site.kind} ${place} ${site.facing}`;
  });
}
