import type { Page } from '@playwright/test';
import { OPENING } from '../../src/rules/setup.ts';
import { seconds } from '../../src/rules/time.ts';
import { Game } from '../../src/sim/game.ts';
import { SHIP } from '../../src/sim/world/sites.ts';
import { play } from '../../tools/sim/play.ts';
import { button, setPaused } from '../support/player.ts';
import { expect, test } from '../support/test.ts';
import { expectAccessible } from './accessible.ts';
import { panel } from './map.ts';
import { build, exportedWorld, give, openGame, tier1Game } from './saved-games.ts';

const SCOUT = 2;

/** One Refinery, which makes 40 Iron a minute, and two Fabricators that want 120. */
async function openShortFactory(page: Page): Promise<void> {
  const game = tier1Game();
  const silo = build(game, 'silo', [-6, 2]);
  build(game, 'silo', [-4, 2]);
  build(game, 'refinery', [-6, -4]);
  build(game, 'fabricator', [-9, -2]);
  build(game, 'fabricator', [-9, 0]);
  build(game, 'lab', [-3, -5]);
  play(game, 2);
  give(game, silo, { ferrite: 400, colite: 200 });
  play(game, seconds(90));
  await openGame(page, game);
}

test('the base screen names the bottleneck, draws a graph and sets a limit', async ({ page }) => {
  await openShortFactory(page);
  await page.getByRole('button', { name: /^Crashed Ship/ }).tap();
  const screen = panel(page, 'Stock of Crashed Ship');
  await expect(screen).toContainText(/Iron 3\d%: 2 more Refineries would cover it/);
  const ferrite = screen.getByRole('button', { name: /^Ferrite/ });
  await expect(ferrite).toContainText('0 made, 60 used −60');

  await ferrite.tap();
  await button(screen, 'Whole game').tap();
  const graph = screen.getByRole('img', { name: 'Graph of Ferrite: Whole game' });
  await expect(graph.locator('canvas')).toBeVisible();
  await expectAccessible(page);

  const limit = screen.getByRole('group', { name: 'Limit' });
  const amount = limit.getByRole('textbox');
  await expect(limit).toContainText('Default');
  await expect(amount).toHaveValue('450');
  await button(limit, 'Lower by a stack').tap();
  await expect(amount).toHaveValue('400');
  await button(limit, 'No limit').tap();
  await expect(amount).toHaveValue('');
  await button(limit, 'Use default').tap();
  await expect(amount).toHaveValue('450');
  for (const typed of ['120', 'lots']) {
    await amount.fill(typed);
    await amount.press('Enter');
    await expect(amount).toHaveValue('120');
  }
  const views = [...(await exportedWorld(page)).entities.values()];
  expect(views.flatMap(({ limits }) => limits?.custom ?? [])).toContainEqual({ ferrite: 120 });
});

test('studies are queued, reordered and finished', async ({ page }) => {
  await openShortFactory(page);
  await button(page, 'Studies').tap();
  const studies = panel(page, 'Studies');
  const queue = studies.getByRole('list', { name: 'Queue' }).getByRole('listitem');
  await button(studies, 'Queue Haulage').tap();
  await button(studies, 'Queue Long flight').tap();
  await expect(queue).toHaveText([/^Gearing/, /^Haulage/, /^Long flight/]);
  await button(studies, 'Study Long flight first').tap();
  await expect(queue).toHaveText([/^Long flight/, /^Gearing/, /^Haulage/]);
  await expectAccessible(page);
  await button(studies, 'Take Gearing off the queue').tap();
  await expect(queue).toHaveText([/^Long flight/]);

  await button(page, 'Speed: 1×').tap();
  await button(page, '16×').tap();
  await setPaused(page, false);
  await expect(page.getByText('Long flight studied. The Scout reaches 480 m')).toBeVisible();
  await setPaused(page, true);
  await expect(studies).toContainText('Nothing queued');
});

test('the codex leads from an item to its maker', async ({ page }) => {
  await openGame(page, tier1Game());
  await page.getByRole('button', { name: /^Crashed Ship/ }).tap();
  await button(page, 'Codex').tap();
  await expect(panel(page, 'Codex')).toContainText('Fabricator');
  await expect(panel(page, 'Codex')).not.toContainText('Truck');
  await expectAccessible(page);

  await button(panel(page, 'Codex'), 'Iron').tap();
  await expect(panel(page, 'Iron')).toContainText('1 Refinery feeds 0.7 Fabricators on Bolts');
  await expectAccessible(page);
  await page.getByRole('list', { name: 'Made by' }).getByRole('button').tap();
  await expect(panel(page, 'Refinery')).toContainText('3 Ferrite + 1 Colite → 2 Iron in 3 s');
});

test('studying the sample opens Tier 1 with a card that leads to the studies', async ({ page }) => {
  const game = Game.create(OPENING);
  game.apply({ type: 'order', home: SHIP, berths: [SCOUT], order: { type: 'explore' } });
  play(game, seconds(300));
  give(game, SHIP, { evolite: 5 });
  await openGame(page, game);
  await expect(button(page, 'Studies')).toBeHidden();
  await page.getByRole('button', { name: /\d+ more/ }).tap();
  await expect(panel(page, 'More to find')).toContainText('Bring 5 Evolite to the ship to study');
  await expect(panel(page, 'More to find')).toContainText('Study Haulage in a Lab');

  await button(page, 'Speed: 1×').tap();
  await button(page, '16×').tap();
  await setPaused(page, false);
  await expect(panel(page, 'Tier 1 is open')).toContainText('Refinery');
  await setPaused(page, true);
  await expectAccessible(page);
  await button(page, 'See the studies').tap();
  await expect(panel(page, 'Studies')).toContainText('No Lab yet');
});
