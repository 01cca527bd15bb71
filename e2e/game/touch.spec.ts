import { button, setPaused } from '../support/player.ts';
import { expect, test } from '../support/test.ts';
import { buildButton, Fingers, panel, pixelOf, restingView, toolBar } from './map.ts';
import { exportedWorld, jobsIn, openGrownGame } from './saved-games.ts';

test.beforeEach(({ page }) => openGrownGame(page));

test('a cancelled touch and a second finger build nothing, and the next stroke does', async ({
  page,
}) => {
  const fingers = await Fingers.on(page);
  await buildButton(page, 'Depot').tap();
  await fingers.tap([-4, 6]);
  await fingers.down(await pixelOf(page, [-4, 6]));
  await fingers.cancel();
  await button(page, 'Put away').tap();

  await buildButton(page, 'Wall').tap();
  await fingers.draw([-8, 5], [-3, 5]);
  await expect(toolBar(page)).toContainText('6 tiles');
  await fingers.cancel();
  await expect(toolBar(page)).toContainText('Drag to draw');

  const before = await restingView(page);
  await fingers.draw([-8, 7], [-5, 7]);
  await expect(toolBar(page)).toContainText('4 tiles');
  const first = await pixelOf(page, [-5, 7]);
  const second = { x: first.x + 100, y: first.y };
  await fingers.down(first, second);
  await fingers.move(first, { x: first.x + 130, y: first.y });
  await fingers.up();
  expect((await restingView(page)).scale / before.scale).toBeCloseTo(1.3, 1);

  await fingers.draw([-6, -4], [-6, -1]);
  await expect(toolBar(page)).toContainText("2 skipped: there's a building in the way");
  await fingers.up();
  expect(jobsIn(await exportedWorld(page))).toEqual([
    'plan wall -6,-4 down',
    'plan wall -6,-3 down',
  ]);
});

test('a preview is dragged clear of the finger, turned, and connected to its base', async ({
  page,
}) => {
  const fingers = await Fingers.on(page);
  await buildButton(page, 'Barracks').tap();
  await fingers.tap([-4, 0]);
  await expect(toolBar(page)).toContainText("There's a building in the way");
  await expect(button(page, 'Place')).toBeDisabled();

  await fingers.draw([-4, 0], [-4, 8]);
  await fingers.up();
  await button(page, 'Rotate').tap();
  await expect(toolBar(page)).toContainText('Joins Crashed Ship');
  await expect(toolBar(page)).toContainText('2 tiles of foundation: 20 Basalite');
  await button(page, 'Connect').tap();
  await expect(toolBar(page)).toContainText('Will stand alone');
  await button(page, 'Connect').tap();
  await button(page, 'Place').tap();

  const jobs = jobsIn(await exportedWorld(page));
  expect(jobs[0]).toBe('plan barracks -5,4 left');
  expect(jobs.slice(1)).toEqual(Array(2).fill(expect.stringContaining('plan foundation')));
});

test("three taps put a new Depot's Harvesters to work, and a full ship recovers", async ({
  page,
}) => {
  const fingers = await Fingers.on(page);
  await button(page, 'Fill the Depot’s empty slots').tap();
  await button(page, 'Make 3 Harvesters').tap();
  await page.getByRole('button', { name: /^Basalite/ }).tap();
  await button(page, 'Speed: 1×').tap();
  await button(page, '4×').tap();
  await setPaused(page, false);
  await expect(panel(page, 'Depot').getByRole('listitem')).toHaveText(
    Array(3).fill(/(Driving to|Mining) Basalite/),
  );

  await button(page, 'Close panel').tap();
  await button(page, 'Go to the ship').tap();
  await fingers.tap([-4, 0]);
  const ship = panel(page, 'Crashed Ship');
  await expect(ship).toContainText('Spend or discard some Basalite');
  await ship.getByRole('group', { name: 'Storage' }).getByRole('button').first().tap();
  await button(page, 'All 300').tap();
  await expect(ship).not.toContainText('Waiting for room to unload');
});

test('the Scout follows a held finger, and comes home when it lifts', async ({ page }) => {
  const fingers = await Fingers.on(page);
  await setPaused(page, false);
  await fingers.tap([-4, 0]);
  await page.getByRole('button', { name: /^Scout Drone/ }).tap();
  await button(page, 'Fly').tap();
  await fingers.draw([5, 5], [10, 8]);
  await expect(toolBar(page)).toContainText('following you');
  await fingers.up();
  await expect(toolBar(page)).toContainText('idle');
});
