import type { Page } from '@playwright/test';
import { button } from '../support/player.ts';
import { expect, test } from '../support/test.ts';
import { buildButton, panel, pixelOf, restingView, type Spot, toolBar } from './map.ts';
import { exportedWorld, jobsIn, openGrownGame } from './saved-games.ts';

test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

async function point(page: Page, spot: Spot): Promise<void> {
  const { x, y } = await pixelOf(page, spot);
  await page.mouse.move(x, y);
}

async function drag(page: Page, from: Spot, to = from): Promise<void> {
  await point(page, from);
  await page.mouse.down();
  await point(page, to);
  await page.mouse.up();
}

test('a mouse and keys plan, turn, cancel, demolish and zoom', async ({ page }) => {
  await openGrownGame(page);
  const { keyboard, mouse } = page;

  await point(page, [10, -2]);
  await expect(page.getByRole('tooltip')).toContainText('No units yet');

  await test.step('Shift keeps the tool, and places without foundation', async () => {
    await keyboard.press('1');
    await expect(button(page, 'Rotate')).toHaveText('Rotate (R)');
    await point(page, [-12, -5]);
    await expect(toolBar(page)).toContainText('Joins Crashed Ship');
    await keyboard.press('r');
    await keyboard.down('Shift');
    await expect(toolBar(page)).toContainText('Will stand alone');
    await drag(page, [-12, -5]);
    await drag(page, [-12, 1]);
    await drag(page, [-12, 2]);
    await expect(page.getByRole('alert')).toHaveText("There's a plan in the way");
    await keyboard.up('Shift');
    await keyboard.press('Escape');
  });

  await test.step('a wall round an entrance is warned of', async () => {
    await buildButton(page, 'Wall').click();
    await drag(page, [9, 0], [9, 1]);
    await drag(page, [11, 0]);
    await point(page, [10, 1]);
    await expect(toolBar(page)).toContainText('Would shut in 1 entrance');
  });

  await test.step('one stroke cancels plans and marks a building', async () => {
    await keyboard.press('x');
    await drag(page, [8, -2], [12, 2]);
    await drag(page, [-4, 0]);
    await expect(page.getByText('The ship stays as it is')).toBeVisible();
    await keyboard.press('Escape');
  });

  await test.step('a panel turns a plan and cancels another', async () => {
    await drag(page, [-12, -5]);
    await expect(panel(page, 'Depot, planned')).toBeVisible();
    await keyboard.press('r');
    await drag(page, [-12, 1]);
    await button(page, 'Cancel').click();
    await expect(panel(page, 'Depot, planned')).toHaveCount(0);
  });

  await test.step('the wheel zooms about the pointer', async () => {
    const { scale } = await restingView(page);
    const before = await pixelOf(page, [6, 4]);
    await mouse.move(before.x, before.y);
    await mouse.wheel(0, 320);
    await expect.poll(async () => (await restingView(page)).scale).toBeCloseTo(scale / 2);
    const after = await pixelOf(page, [6, 4]);
    expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(1);
  });

  expect(jobsIn(await exportedWorld(page))).toEqual([
    'demolish depot 9,-3 down',
    'plan depot -13,-6 up',
  ]);
});
