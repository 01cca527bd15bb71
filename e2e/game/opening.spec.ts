import {
  button,
  clock,
  expectInGame,
  exportBy,
  importFiles,
  openSaves,
  play,
  saveNamed,
  secondsPlayed,
  setPaused,
  startGame,
  waitUntilCached,
} from '../support/player.ts';
import { expect, test } from '../support/test.ts';
import { buildButton, Fingers, panel, toolBar } from './map.ts';
import { gameIn } from './saved-games.ts';

test('the opening is played by touch with no server, kept, and moved to a fresh profile', async ({
  page,
  server,
  browser,
  contextOptions,
  viewport,
}) => {
  // The other device installs the game while there is still a network.
  const elsewhere = await browser.newContext({ ...contextOptions, viewport });
  const other = await elsewhere.newPage();
  await other.goto(server.url);
  await waitUntilCached(other);
  await page.goto('./');
  await waitUntilCached(page);
  await server.close();

  await play(page);
  const fingers = await Fingers.on(page);
  const ship = panel(page, 'Crashed Ship');

  await test.step('scout south, ordered while paused', async () => {
    await setPaused(page, true);
    await fingers.tap([-4, 0]);
    await ship.getByRole('button', { name: /^Scout Drone/ }).tap();
    await fingers.tap([0, 40]);
    await expect(toolBar(page)).toContainText('1 of 5 trips');
    await button(page, 'Done').tap();
    await setPaused(page, false);
  });

  await test.step('mine, with a finger that lands beside the ore', async () => {
    await ship.getByRole('button', { name: /^Harvester/ }).tap();
    await fingers.tap([0, 14]);
    await expect(ship).toContainText(/(Driving to|Mining) Basalite/);
    await button(page, 'Close panel').tap();
  });

  await test.step('plan a Depot', async () => {
    await fingers.panBy(8, 0);
    await buildButton(page, 'Depot').tap();
    await fingers.tap([10, -2]);
    await expect(toolBar(page)).toContainText('Will stand alone');
    await fingers.tap([10, -2]);
    await expect(toolBar(page)).toHaveCount(0);
    await fingers.tap([10, -2]);
    await expect(panel(page, 'Depot, planned')).toContainText(/Waiting for \d+ Basalite/);
  });

  await test.step('wait until it stands', async () => {
    await button(page, 'Speed: 1×').tap();
    await button(page, '16×').tap();
    await expect(panel(page, 'Depot')).toContainText('Base 2', { timeout: 60_000 });
    await setPaused(page, true);
  });

  await openSaves(page);
  const before = await exportBy(button(page, 'Export'));
  const played = await gameIn(before);
  const seconds = Math.floor(played.tick / 20);
  const expectDepot = async (shown: typeof page) => {
    const hand = await Fingers.on(shown);
    await hand.panBy(8, 0);
    await hand.tap([10, -2]);
    await expect(panel(shown, 'Depot')).toContainText('Base 2');
  };

  await test.step('reload', async () => {
    await page.reload();
    await expectInGame(page);
    expect(await secondsPlayed(page)).toBe(seconds);
    await expectDepot(page);
  });

  const file = await test.step('start a second game, and export the first', async () => {
    await startGame(page, 'Second landing');
    await expect(clock(page)).toHaveText(/^0:/);
    await openSaves(page);
    await expect(saveNamed(page, 'Second landing')).toBeVisible();
    const first = page
      .getByRole('listitem')
      .filter({ has: button(page, 'Export'), hasNotText: 'Second landing' });
    return exportBy(button(first, 'Export'));
  });
  expect((await gameIn(file)).hash()).toBe(played.hash());
  await page.close();

  await test.step('import it elsewhere', async () => {
    await openSaves(other);
    await expect(button(other, 'Load')).toHaveCount(0);
    await importFiles(other, file);
    const imported = await gameIn(await exportBy(button(other, 'Export')));
    expect(imported.hash()).toBe(played.hash());
    await button(other, 'Load').click();
    await expectInGame(other);
    await expectDepot(other);
  });
  await elsewhere.close();
});
