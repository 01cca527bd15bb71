import type { Page } from '@playwright/test';
import { pointOf } from '../../src/rules/geometry.ts';
import { OPENING } from '../../src/rules/setup.ts';
import { ruin } from '../../src/sim/combat/ruins.ts';
import { Game } from '../../src/sim/game.ts';
import { Hive, Threat } from '../../src/sim/threat/components.ts';
import { gatherWave } from '../../src/sim/threat/waves.ts';
import { Home } from '../../src/sim/units/components.ts';
import { middleTile, SHIP } from '../../src/sim/world/sites.ts';
import { play } from '../../tools/sim/play.ts';
import { button, expectInGame, secondsPlayed, setPaused } from '../support/player.ts';
import { expect, test } from '../support/test.ts';
import { expectAccessible } from './accessible.ts';
import { buildButton, Fingers, panel, restingView } from './map.ts';
import { build, give, grownGame, openGame, tier1Game } from './saved-games.ts';

function alerts(page: Page) {
  return page.getByRole('region', { name: 'Alerts' }).getByRole('button');
}

async function speedUp(page: Page) {
  await button(page, 'Speed: 1×').tap();
  await button(page, '16×').tap();
}

/** Two loaded turrets beside the ship, and a wave gathering against it. */
function awaitingWave() {
  const game = tier1Game('munitions');
  build(game, 'gunTurret', [-3, 2]);
  build(game, 'gunTurret', [-5, -4]);
  play(game, 2);
  give(game, SHIP, { magazine: 10 });
  play(game, 100);
  const [hive] = game.world.query(Hive).find(([, { size }]) => size === 1)!;
  const target = middleTile(game.world, SHIP);
  gatherWave(game.world, hive, target, { skitter: 5, brute: 1 });
  game.world.flush();
  return { game, target: pointOf(OPENING.size, target) };
}

test('a wave is announced, shown and fought off, and its alert leads to it', async ({ page }) => {
  const { game, target } = awaitingWave();
  await openGame(page, game);
  const fingers = await Fingers.on(page);
  await expect(alerts(page)).toHaveText([
    /^Wave from the [a-z-]+ 6 creatures · sets out in \d+ s$/,
  ]);

  await fingers.tap([-2.5, 2.5]);
  await expect(panel(page, 'Gun Turret')).toContainText('Ready: nothing in range');
  await expect(panel(page, 'Gun Turret')).toContainText(/Rounds\s*50/);
  await expectAccessible(page);
  await button(page, 'Close panel').tap();

  const tilesAway = async () => {
    const { x, y } = await restingView(page);
    return Math.hypot(x - target.x, y - target.y);
  };
  await fingers.panBy(12, 0);
  expect(await tilesAway()).toBeGreaterThan(10);
  await alerts(page).tap();
  await expect.poll(tilesAway).toBeLessThan(3);

  await speedUp(page);
  await Promise.all([
    page.getByText('The wave is over, with nothing lost').waitFor(),
    setPaused(page, false),
  ]);
  await expect(alerts(page)).toHaveCount(0);

  // The codex has only the creatures that the page was shown.
  await page.locator('.stock').tap();
  await button(page, 'Codex').tap();
  await expect(page.getByRole('list', { name: 'Creatures' }).getByRole('listitem')).toHaveText([
    'Skitter',
    'Brute',
  ]);
});

test('ruins are rebuilt, one and then all, and cleared', async ({ page }) => {
  const game = tier1Game();
  give(game, SHIP, { basalite: 200 });
  const ruins = [
    build(game, 'silo', [-3, 3]),
    ...[1, 2, 3].map((x) => build(game, 'wall', [x, -4])),
  ];
  play(game, 2);
  for (const site of ruins) ruin(game.world, site);
  game.world.flush();
  play(game, 2);
  await openGame(page, game);
  const fingers = await Fingers.on(page);
  await expect(button(page, 'Rebuild all (4)')).toBeVisible();

  await fingers.tap([1, -4]);
  await button(page, 'Clear').tap();
  await expect(panel(page, 'Stone Wall, ruined')).toHaveCount(0);
  await expect(button(page, 'Rebuild all (3)')).toBeVisible();

  await fingers.tap([-3, 3]);
  await expect(panel(page, 'Storage Silo, ruined')).toContainText('Destroyed');
  await expectAccessible(page);
  await button(page, 'Rebuild').tap();
  await button(panel(page, 'Storage Silo, to be rebuilt'), 'Cancel').tap();
  await button(panel(page, 'Storage Silo, ruined'), 'Rebuild').tap();
  await button(panel(page, 'Storage Silo, to be rebuilt'), 'Rebuild all (2)').tap();
  await speedUp(page);
  await setPaused(page, false);
  await expect(panel(page, 'Storage Silo')).toContainText('Storing');
  await button(page, 'Close panel').tap();
  await fingers.tap([3, -4]);
  await expect(panel(page, 'Stone Wall')).toBeVisible();
});

test('the hints lead to the nest, and one tap attacks it', async ({ page }) => {
  const game = grownGame();
  const barracks = build(game, 'barracks', [2, -9]);
  const [[depot]] = game.world.query(Home).filter(([id]) => game.board.site(id)?.kind === 'depot');
  game.apply({ type: 'fillBerth', home: depot, berth: 0, kind: 'crew' });
  for (const berth of [0, 1, 2, 3])
    game.apply({ type: 'fillBerth', home: barracks, berth, kind: 'swordBot' });
  play(game, 2000);
  await openGame(page, game);

  await button(page, 'Attack the nest on the Evolite').tap();
  await expect(panel(page, 'Nest')).toContainText(/Health\s*200 of 200/);
  await expectAccessible(page);
  await button(page, 'Attack with 4 Sword Bots').tap();
  await expect(button(page, 'Recall 4 Sword Bots')).toBeVisible();
  await speedUp(page);
  await setPaused(page, false);
  await expect(button(page, 'Bring Evolite to the ship')).toBeVisible();
});

test('a sandbox shows no shortfall, and a called wave slows the game', async ({ page }) => {
  await page.goto('./');
  await button(page, 'New game').tap();
  await page.getByRole('radio', { name: 'Sandbox' }).tap();
  await button(page, 'Start').tap();
  await expectInGame(page);
  await setPaused(page, true);
  await buildButton(page, 'Defence').tap();
  await expect(buildButton(page, 'Turret').locator('.amount')).toHaveCount(3);
  await expect(page.locator('.amount.short')).toHaveCount(0);

  await speedUp(page);
  await button(page, 'Call a wave').tap();
  await expect(alerts(page)).toHaveText([/sets out in 30 s$/]);
  await expect(button(page, 'Speed: 1×')).toBeVisible();
  await expectAccessible(page);
});

test('defeat leads back to a snapshot from before the attack', async ({ page }) => {
  const game = Game.create({ ...OPENING, difficulty: 'sandbox' });
  // Each wave that is called is larger than the last, and the ship cannot stand this one.
  game.world.edit(Threat).waves = 40;
  await openGame(page, game);
  await button(page, 'Step').tap();
  await button(page, 'Call a wave').tap();
  await expect(alerts(page)).toHaveCount(1);
  const attackBegan = await secondsPlayed(page);
  await speedUp(page);
  await setPaused(page, false);

  const defeat = page.getByRole('dialog', { name: 'The factory has fallen' });
  await button(defeat, 'Look on').tap({ timeout: 60_000 });
  await button(page, 'Defeated: go back').tap();
  await button(defeat, 'Go back').first().tap();
  await expectInGame(page);
  await expect(alerts(page)).toHaveCount(0);
  expect(await secondsPlayed(page)).toBeLessThanOrEqual(attackBegan);
  await button(page, 'Go to the ship').tap();
  await expect(panel(page, 'Crashed Ship')).toBeVisible();
});
