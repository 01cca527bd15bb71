import { button, setPaused } from '../support/player.ts';
import { expect, test } from '../support/test.ts';
import { expectAccessible } from './accessible.ts';
import { buildButton, Fingers, panel, restingView, toolBar } from './map.ts';
import { exportedWorld, openGrownGame } from './saved-games.ts';

test('with nothing selected, controls cover under a quarter of a phone', async ({ page }) => {
  await openGrownGame(page);
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    await restingView(page);
    const covered = await page.evaluate(() => {
      let [points, controls] = [0, 0];
      for (let y = 2; y < innerHeight; y += 8) {
        for (let x = 2; x < innerWidth; x += 8, points++) {
          if (!document.elementFromPoint(x, y)?.closest('.map')) controls++;
        }
      }
      return controls / points;
    });
    expect(covered).toBeGreaterThan(0.05);
    expect(covered).toBeLessThan(0.25);
  }
});

test('every panel passes axe, and its switches reach the sim', async ({ page }) => {
  await openGrownGame(page);
  const fingers = await Fingers.on(page);
  await expectAccessible(page);

  await buildButton(page, 'Silo').tap();
  await fingers.tap([-4.4, -3.4]);
  await expect(toolBar(page)).toContainText('Joins Crashed Ship');
  await expectAccessible(page);
  await button(page, 'Place').tap();

  await fingers.tap([-4, -3]);
  await button(page, 'Build next').tap();
  await expectAccessible(page);
  await button(page, 'Speed: 1×').tap();
  await button(page, '16×').tap();
  await setPaused(page, false);
  const accepts = panel(page, 'Storage Silo').getByRole('group', { name: 'Accepts' });
  await expect(accepts).toBeVisible();
  await setPaused(page, true);
  await button(accepts, 'Ferrite').tap();
  await button(page, 'Switch off').tap();
  await expectAccessible(page);

  await panel(page, 'Storage Silo')
    .getByRole('button', { name: /^Crashed Ship/ })
    .tap();
  await button(page, 'Discard Basalite').tap();
  await expectAccessible(page);

  await fingers.tap([-4, -1]);
  await button(page, 'Orders for slot 1').tap();
  await expectAccessible(page);
  await button(page, 'Move').tap();
  await fingers.tap([10, -2]);
  await expect(panel(page, 'Depot').getByRole('listitem').first()).toContainText('Gather');
  await expectAccessible(page);

  const views = [...(await exportedWorld(page)).entities.values()];
  const silo = views.find(({ site }) => site?.kind === 'silo');
  expect(silo).toMatchObject({ off: {}, storage: { filter: ['ferrite'] } });
  const depot = views.find(({ site }) => site?.kind === 'depot');
  expect(depot?.home?.berths[0]).toMatchObject({ kind: 'harvester', mission: { type: 'gather' } });
});
