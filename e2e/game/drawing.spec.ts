import type { Page } from '@playwright/test';
import { play } from '../../tools/sim/play.ts';
import { playUntil, secondsPlayed, setPaused } from '../support/player.ts';
import { expect, test } from '../support/test.ts';
import { Fingers, mapOf, restingView } from './map.ts';
import { build, openGame, openGrownGame, tier1Game } from './saved-games.ts';

/** The map alone, clear of controls and notices. */
function picture(page: Page): Promise<Buffer> {
  return page.screenshot({ clip: { x: 0, y: 260, width: 390, height: 400 } });
}

/** Returns a way to read how many draw calls there have been since. */
async function countDraws(page: Page): Promise<() => Promise<number>> {
  await restingView(page);
  const tally = await mapOf(page)
    .locator('canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) => {
      const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
      const draw = gl.drawElements.bind(gl);
      const counted = { draws: 0 };
      gl.drawElements = (...parts) => {
        counted.draws++;
        draw(...parts);
      };
      return counted;
    });
  return () => tally.evaluate((counted) => counted.draws);
}

test('the map comes back whole each time its context is lost', async ({ page }) => {
  await openGrownGame(page);
  await restingView(page);
  const canvas = mapOf(page).locator('canvas');
  const fault = await canvas.evaluateHandle((element: HTMLCanvasElement) =>
    element.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
  );
  const whole = await picture(page);
  const isWhole = async () => whole.equals(await picture(page));

  for (let round = 0; round < 2; round++) {
    await fault.evaluate((extension) => extension?.loseContext());
    await expect.poll(isWhole).toBe(false);
    await fault.evaluate((extension) => extension?.restoreContext());
    await expect.poll(isWhole).toBe(true);
  }
  await (await Fingers.on(page)).panBy(3, 0);
  await expect.poll(isWhole).toBe(false);
});

test('a running game draws only when something in view changes', async ({ page }) => {
  await openGrownGame(page);
  const draws = await countDraws(page);

  // The ship is full and every unit is at home.
  await setPaused(page, false);
  await playUntil(page, (await secondsPlayed(page)) + 2);
  expect(await draws()).toBe(0);

  await page.keyboard.press('-');
  await restingView(page);
  expect(await draws()).toBeGreaterThan(0);
  expect(await draws()).toBeLessThanOrEqual(5);
});

test('a starved machine keeps still but for its light, which reduced motion steadies', async ({
  page,
}) => {
  const game = tier1Game();
  build(game, 'refinery', [-4, 2]);
  build(game, 'fabricator', [-7, 2]);
  play(game, 200);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, game);
  const draws = await countDraws(page);

  await setPaused(page, false);
  await playUntil(page, (await secondsPlayed(page)) + 3);
  expect(await draws()).toBe(0);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(draws).toBeGreaterThan(0);
});
