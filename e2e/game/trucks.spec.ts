import { play } from '../../tools/sim/play.ts';
import { button, setPaused } from '../support/player.ts';
import { expect, test } from '../support/test.ts';
import { expectAccessible } from './accessible.ts';
import { Fingers, panel, type Spot, toolBar } from './map.ts';
import { build, exportedWorld, openGame, tier1Game } from './saved-games.ts';

const DEPOT: Spot = [10, -2];
const OUTPOST: Spot = [-21, -23];

test('a route takes three taps, delivers, and can be edited and recalled', async ({ page }) => {
  const game = tier1Game('haulage');
  build(game, 'drill', [-23, -23]);
  build(game, 'outpost', OUTPOST);
  build(game, 'refinery', [9, -5]);
  play(game, 600);
  await openGame(page, game);
  const fingers = await Fingers.on(page);
  await fingers.panBy(8, 0);

  await fingers.tap([DEPOT[0], DEPOT[1] - 1]);
  await button(panel(page, 'Depot'), 'Truck').first().tap();
  await expectAccessible(page);
  await toolBar(page)
    .getByRole('button', { name: /^Outpost/ })
    .tap();
  const route = panel(page, 'Truck route');
  const choice = (name: string) => route.getByRole('combobox', { name, exact: true });
  await expect(choice('From')).toHaveValue(/^Outpost/);
  await expect(choice('Slot 1 out')).toHaveValue('Colite');
  await expectAccessible(page);

  await button(page, 'Speed: 1×').tap();
  await button(page, '16×').tap();
  await setPaused(page, false);
  await expect(route.getByRole('group', { name: 'Flow' })).toContainText(/a minute [\d.]+ Colite/);
  await setPaused(page, true);

  await choice('Slot 2 back').selectOption('Colite');
  await expect(page.getByRole('alert')).toContainText("can't carry one thing both ways");
  await expect(choice('Slot 2 back')).toHaveValue('Nothing');
  await choice('Slot 2 back').selectOption('Iron');
  await route.getByRole('textbox', { name: 'Slot 2 back: leave behind' }).fill('30');
  await page.keyboard.press('Enter');
  const homes = [...(await exportedWorld(page)).entities.values()].flatMap(
    ({ home }) => home ?? [],
  );
  expect(homes.flatMap(({ berths }) => berths).find(({ kind }) => kind === 'truck')).toMatchObject({
    mission: { slots: [{ back: null }, { back: { item: 'iron', keep: 30 } }] },
  });

  await button(route, 'Recall').tap();
  await button(panel(page, 'Depot'), 'New route').tap();
  await fingers.panBy(-10, -10);
  await fingers.tap(OUTPOST);
  await expect(choice('Slot 2 back')).toHaveValue('Nothing');
  await fingers.tap([OUTPOST[0] + 1, OUTPOST[1]]);
  const visitors = panel(page, 'Outpost').getByRole('list', { name: 'Visiting Trucks' });
  await visitors.getByRole('button', { name: /^Depot/ }).tap();
  await expect(route).toBeVisible();
});
