import type { Page } from '@playwright/test';
import { openProfile } from './support/chromium.ts';
import {
  breakStorage,
  damage,
  gameWorker,
  setHidden,
  storedRows,
  visitWithNoRoom,
} from './support/faults.ts';
import {
  button,
  clock,
  closeDialog,
  expectInGame,
  exportBy,
  importFiles,
  openSaves,
  pauseAndSave,
  play,
  playUntil,
  quitToTitle,
  saveNamed,
  secondsPlayed,
  setPaused,
} from './support/player.ts';
import { gameIn, saveFile } from './support/save-files.ts';
import { expect, test } from './support/test.ts';

const HOUR_MS = 3_600_000;

test.describe('storage', () => {
  test('when it is full, the game never says saved, warns, and exports from memory', async ({
    page,
    server,
  }) => {
    await visitWithNoRoom(page, server.url);
    await button(page, 'New game').click();
    await button(page, 'Start').click();
    const warning = page.getByRole('alert').filter({ hasText: "isn't being saved" });
    await expect(warning).toContainText('Storage is full');

    await playUntil(page, 2);
    expect((await gameIn(await exportBy(button(warning, 'Export')))).tick).toBeGreaterThanOrEqual(
      40,
    );
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog').getByText("isn't being saved")).toBeVisible();
    await expect(page.getByText('Saved at')).toHaveCount(0);
  });

  test('when it is full, a save can still be erased to make room', async ({ server }) => {
    // Chromium reads the quota once, so it is restarted between filling up and running out.
    const profile = test.info().outputPath('profile');
    let page = await openProfile(profile);
    await page.goto(server.url);
    await openSaves(page);
    await importFiles(page, saveFile('Old'), saveFile('Kept'));
    await expect(saveNamed(page, 'Kept')).toBeVisible();
    await page.context().close();

    page = await openProfile(profile);
    await visitWithNoRoom(page, server.url);
    await openSaves(page);
    await button(saveNamed(page, 'Old'), 'Delete').click();
    await expect(page.getByRole('alert')).toContainText('Storage is full');
    await button(page, 'Erase').click();
    await expect(page.getByRole('listitem')).toHaveText([/Kept/]);
    expect(await storedRows(page, 'snapshots')).toHaveLength(1);
    await page.context().close();
  });

  test('when writes fail, leaving asks first, and the warning lasts until one succeeds', async ({
    page,
  }) => {
    await play(page);
    await pauseAndSave(page);
    const mend = await breakStorage(page, 'add');
    await setPaused(page, false);
    await expect(page.getByRole('alert')).toContainText("couldn't be written");

    await button(page, 'Menu').click();
    await expect(page.getByText('Saved at')).toHaveCount(0);
    await button(page, 'Title screen').click();
    await button(page, 'Stay').click();
    await closeDialog(page);
    await expect(page.getByRole('alert')).toBeVisible();

    await mend();
    const time = await pauseAndSave(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await page.reload();
    await expect(clock(page)).toHaveText(time);
  });

  test('a failed read is never shown as no saves', async ({ page }) => {
    await page.goto('./');
    await openSaves(page);
    await importFiles(page, saveFile('Kept'));
    await expect(saveNamed(page, 'Kept')).toBeVisible();
    await closeDialog(page);
    const mend = await breakStorage(page, 'getAll');

    await openSaves(page);
    await expect(page.getByRole('alert')).toContainText("couldn't be read");
    await expect(page.getByText('No saves here yet')).toHaveCount(0);
    await mend();
    await button(page, 'Try again').click();
    await expect(saveNamed(page, 'Kept')).toBeVisible();
  });
});

test.describe('damage', () => {
  test('when the newest snapshot is unreadable, the one before loads and says so', async ({
    page,
  }) => {
    await play(page);
    await playUntil(page, 1);
    const earlier = await pauseAndSave(page);
    const { length: sound } = await storedRows(page, 'snapshots');
    await setPaused(page, false);
    await playUntil(page, (await secondsPlayed(page)) + 1);
    await pauseAndSave(page);
    await quitToTitle(page);
    await damage(page, (await storedRows(page, 'snapshots')).slice(sound));

    await page.reload();
    await expect(page.getByRole('alert')).toContainText(`an earlier one from ${earlier}`);
    await expect(clock(page)).toHaveText(earlier);
  });

  test('a corrupt save leaves the rest alone, and can be exported and deleted', async ({
    page,
  }) => {
    await play(page);
    await quitToTitle(page);
    await damage(page, await storedRows(page, 'snapshots'));
    await openSaves(page);
    await importFiles(page, saveFile('Sound', 30));
    await expect(saveNamed(page, 'Sound')).toBeVisible();

    await page.reload();
    await expect(page.getByRole('alert')).toContainText(
      "“Landing 1” didn't load. This save is damaged",
    );
    const corrupt = saveNamed(page, 'Landing 1');
    const { world } = JSON.parse((await exportBy(button(corrupt, 'Export'))).text);
    expect(world.damagedGzip.length).toBeGreaterThan(100);

    await button(page, 'Export all').click();
    const files = page.getByRole('listitem');
    await expect(files).toHaveText([/^Backup/, /^Landing 1\.hushworks\.json/]);
    expect((await gameIn(await exportBy(button(files.first(), 'Export')))).tick).toBe(600);
    await button(page, 'Back').click();

    await button(corrupt, 'Delete').click();
    await expect(corrupt).toHaveCount(0);
    await button(saveNamed(page, 'Sound'), 'Load').click();
    await playUntil(page, 30);
  });
});

test('of two tabs on one save, the stale one takes over or keeps a copy', async ({
  page,
  context,
}) => {
  await play(page);
  await pauseAndSave(page);
  const other = await context.newPage();
  await other.goto('./');
  await setPaused(other, false);
  await playUntil(other, (await secondsPlayed(page)) + 2);
  const ahead = await pauseAndSave(other);
  const written = await storedRows(other, 'snapshots');

  // The first tab learns of it by trying to write.
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('alert')).toContainText('Another tab');
  expect(await storedRows(page, 'snapshots')).toEqual(written);
  await button(page, 'Take over').click();
  await expectInGame(page);
  await expect(clock(page)).toHaveText(ahead);

  // The second learns of it as soon as the player comes back to it.
  await setHidden(other, true);
  await setHidden(other, false);
  await button(other, 'Keep a copy').click();
  await expectInGame(other);
  await openSaves(other);
  await expect(saveNamed(other, 'Landing 1 copy')).toContainText(`${ahead} played`);
  await expect(saveNamed(other, 'Landing 1')).toContainText(`${ahead} played`);
});

test.describe('time', () => {
  async function jumpClocks(page: Page, by: number) {
    await (
      await gameWorker(page)
    ).evaluate((jump) => {
      const [wall, steady] = [Date.now, performance.now.bind(performance)];
      Date.now = () => wall() + jump;
      performance.now = () => steady() + Math.abs(jump);
    }, by);
  }

  test('a hidden page is saved and stands still, and an hour away brings no burst', async ({
    page,
  }) => {
    await play(page);
    await playUntil(page, 1);
    await setHidden(page, true);
    await expect(page.getByRole('button', { name: 'Pause' })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    const before = await secondsPlayed(page);
    await expect
      .poll(async () => Math.floor((await storedRows(page, 'saves'))[0].tick / 20), {
        timeout: 5000,
      })
      .toBe(before);

    await jumpClocks(page, HOUR_MS);
    const back = Date.now();
    await setHidden(page, false);
    await playUntil(page, before + 2);
    expect((await secondsPlayed(page)) - before).toBeLessThanOrEqual(
      (Date.now() - back) / 1000 + 1,
    );
  });

  test('clocks that jump mid-game bring no burst, and the newest save still wins', async ({
    page,
  }) => {
    const start = Date.now();
    await play(page);
    await jumpClocks(page, -HOUR_MS);
    await playUntil(page, (await secondsPlayed(page)) + 2);
    const time = await pauseAndSave(page);
    expect(await secondsPlayed(page)).toBeLessThanOrEqual((Date.now() - start) / 1000);
    await page.reload();
    await expect(clock(page)).toHaveText(time);
  });
});

test.describe('the worker', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /broke/ });

  async function expectRescue(page: Page, reason: string, seconds: number) {
    await expect(page.getByRole('alert')).toContainText(reason);
    const game = await gameIn(await exportBy(button(saveNamed(page, 'Landing 1'), 'Export')));
    expect(Math.floor(game.tick / 20)).toBe(seconds);
  }

  test('throws, or never starts: the last good snapshot is exported and comes back', async ({
    page,
    context,
  }) => {
    await play(page);
    await playUntil(page, 1);
    const time = await pauseAndSave(page);
    const seconds = await secondsPlayed(page);
    const worker = await gameWorker(page);
    await worker.evaluate(() => {
      setTimeout(() => {
        throw new Error('It broke');
      }, 100);
    });
    await expectRescue(page, 'It broke', seconds);

    await context.route(worker.url(), (route) => route.abort());
    await button(page, 'Try again').click();
    await expectRescue(page, "couldn't start", seconds);

    await context.unrouteAll();
    await button(page, 'Title screen').click();
    await button(page, 'Continue').click();
    await expect(clock(page)).toHaveText(time);
  });

  test('dies without a word: the page notices', async ({ page }) => {
    await page.clock.install();
    await page.goto('./');
    await openSaves(page);
    await importFiles(page, saveFile('Landing 1', 5));
    await expect(saveNamed(page, 'Landing 1')).toBeVisible();
    await (await gameWorker(page)).evaluate(() => void setTimeout(close, 100));
    await expect.poll(() => page.workers().length).toBe(0);
    await page.clock.runFor(35_000);
    await expectRescue(page, 'stopped answering', 5);
  });
});
