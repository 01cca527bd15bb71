import { rm, symlink } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { serve } from '../tools/serve/server.ts';
import { buildInto } from './support/build.ts';
import { gameWorker, setHidden } from './support/faults.ts';
import {
  button,
  clock,
  expectInGame,
  pauseAndSave,
  play,
  playUntil,
  secondsPlayed,
  waitUntilCached,
} from './support/player.ts';
import { expect, test } from './support/test.ts';

/** Changes the page's code and the worker's, as a release would. */
function stamp(build: number) {
  const entry = /src\/(ui|worker)\/main\.tsx?$/;
  return {
    name: 'stamp',
    transform: (code, id) => (entry.test(id) ? `${code};self.build=${build}` : null),
  };
}

async function runningBuilds(page: Page) {
  return [await page.evaluate('self.build'), await (await gameWorker(page)).evaluate('self.build')];
}

test('three builds under a sub-path keep the game, wait for consent, and work offline', async ({
  page,
  context,
}, testInfo) => {
  const root = testInfo.outputPath('site');
  async function release(build: number) {
    const folder = testInfo.outputPath(`build-${build}`);
    await buildInto(folder, [stamp(build)]);
    await rm(root, { force: true });
    await symlink(folder, root);
  }
  async function comeBack() {
    await setHidden(page, true);
    await setHidden(page, false);
  }
  async function agree(trigger: string) {
    const reloaded = page.waitForEvent('load');
    await button(page, trigger).click();
    await reloaded;
    await expectInGame(page);
  }

  await release(1);
  const server = await serve({ root, base: '/games/hush/' });
  await play(page, server.url);
  await waitUntilCached(page);
  const bystander = await context.newPage();

  // The page of a first visit, with the game running.
  await release(2);
  await comeBack();
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await playUntil(page, (await secondsPlayed(page)) + 2);
  expect(await runningBuilds(page)).toEqual([1, 1]);
  const seen = await secondsPlayed(page);
  await agree('Update');
  expect(await secondsPlayed(page)).toBeGreaterThanOrEqual(seen);
  expect(await runningBuilds(page)).toEqual([2, 2]);
  await expect(page.getByText('A new version is ready')).toHaveCount(0);

  // Put off, then agreed to from the menu, with another tab open.
  const time = await pauseAndSave(page);
  await bystander.goto(server.url);
  await expectInGame(bystander);
  await release(3);
  await comeBack();
  await button(page, 'Later').click();
  await button(page, 'Menu').click();
  await agree('Update to the new version');
  await expect(bystander.getByText('A new version is ready')).toBeVisible();
  expect(await runningBuilds(bystander)).toEqual([2, 2]);

  await server.close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await expect(clock(page)).toHaveText(time);
  expect(await runningBuilds(page)).toEqual([3, 3]);
});

test('the build fails if sim code reaches the page', async () => {
  const leak = {
    name: 'leak',
    transform: (code, id) =>
      id.endsWith('src/ui/main.tsx') ? `${code};import '../sim/game.ts'` : null,
  };
  await expect(buildInto(test.info().outputPath('leaky'), [leak])).rejects.toThrow(
    /Sim code reached/,
  );
});
