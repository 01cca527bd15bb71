import type { Page } from '@playwright/test';
import { Replica } from '../../src/client/replica.ts';
import { writeSaveFile } from '../../src/db/save-file.ts';
import { OPENING } from '../../src/rules/setup.ts';
import { Game } from '../../src/sim/game.ts';
import { FORMAT_VERSION } from '../../src/sim/snapshot/migrations.ts';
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

const SCOUT = 2;

/** The opening, played on until all is discovered: a full ship, and an empty Depot at (10, -2). */
function grownGame(): PickedFile {
  const game = Game.create(OPENING);
  play(game, opening.ticks, opening.player());
  game.apply({ type: 'order', home: SHIP, berths: [SCOUT], order: { type: 'explore' } });
  play(game, 6000);
  game.apply({ type: 'order', home: SHIP, berths: [SCOUT], order: { type: 'recall' } });
  play(game, 400);
  const savedAt = new Date().toISOString();
  const save = { version: FORMAT_VERSION, name: 'Grown', savedAt, worldJson: game.snapshot() };
  return { name: 'grown.hushworks', text: writeSaveFile(save) };
}

/** Leaves it paused. */
export async function openGrownGame(page: Page): Promise<void> {
  await page.goto('./');
  await openSaves(page);
  await importFiles(page, grownGame());
  await button(page, 'Load').click();
  await expectInGame(page);
  await setPaused(page, true);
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
    return `${site.planned ? 'plan' : 'demolish'} ${site.kind} ${place} ${site.facing}`;
  });
}
