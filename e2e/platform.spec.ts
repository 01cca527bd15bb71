import { readdir } from 'node:fs/promises';
import { relative } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { DIST } from './support/build.ts';
import { findChromium, openProfile } from './support/chromium.ts';
import { storedRows } from './support/faults.ts';
import {
  button,
  clock,
  exportBy,
  importFiles,
  openSaves,
  pauseAndSave,
  play,
  playUntil,
  saveNamed,
  waitUntilCached,
} from './support/player.ts';
import { saveFile } from './support/save-files.ts';
import { expect, test } from './support/test.ts';

test('Chromium finds the app installable, and every built file is cached', async ({
  server,
}, testInfo) => {
  const page = await openProfile(testInfo.outputPath('profile'));
  const profile = page.context();
  await page.goto(server.url);
  await waitUntilCached(page);
  const session = await profile.newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(1));
  });
  const built = (await readdir(DIST, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !/^(sw|workbox-\w+)\.js$/.test(entry.name))
    .map((entry) => relative(DIST, `${entry.parentPath}/${entry.name}`));
  expect(cached.toSorted()).toEqual(built.toSorted());
  await profile.close();
});

test("the iPhone's icon is 180 px and opaque", async ({ page }) => {
  await page.goto('./');
  const icon = await page.locator('link[rel=apple-touch-icon]').evaluate(async ({ href }) => {
    const image = await createImageBitmap(await (await fetch(href)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    return { size: image.width, opaque: data.every((value, at) => at % 4 < 3 || value === 255) };
  });
  expect(icon).toEqual({ size: 180, opaque: true });
});

test('the policy blocks inline script and every other origin', async ({ browser, server }) => {
  // A context of its own, since the usual one fails a test for these very breaches.
  const page = await browser.newPage();
  await page.goto(server.url);
  const blocked = await page.evaluate(async () => {
    const directives = [];
    addEventListener('securitypolicyviolation', (event) =>
      directives.push(event.effectiveDirective),
    );
    document.body.append(Object.assign(document.createElement('script'), { text: 'self.ran=1' }));
    // The same server, under a name that makes it another origin.
    await fetch(`http://localhost:${location.port}/`, { mode: 'no-cors' }).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve));
    return { directives, ran: 'ran' in self };
  });
  expect(blocked).toEqual({ directives: ['script-src-elem', 'connect-src'], ran: false });
  await page.close();
});

test('over plain HTTP the game still plays, saves and exports', async ({ server }) => {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      '--host-resolver-rules=MAP phone.test 127.0.0.1',
      '--no-proxy-server',
      '--enable-unsafe-swiftshader',
    ],
  });
  const page = await browser.newPage();
  await play(page, server.url.replace('127.0.0.1', 'phone.test'));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await playUntil(page, 1);
  const time = await pauseAndSave(page);
  await page.reload();
  await expect(clock(page)).toHaveText(time);
  await openSaves(page);
  expect((await exportBy(button(page, 'Export'))).name).toBe('Landing 1.hushworks.json');
  await browser.close();
});

test("Install shows steps, or the browser's own prompt where there is one", async ({ page }) => {
  await page.goto('./');
  await button(page, 'Install').click();
  await expect(page.getByText('Add to Home Screen')).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => (self.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install now').click();
  expect(await page.evaluate('self.prompted')).toBe(true);
});

test('an installed iPhone app exports by the share sheet, with a second tap if need be', async ({
  page,
}) => {
  const shared = [];
  const outcomes = ['AbortError', 'NotAllowedError'];
  await page.exposeFunction('shareSheet', (data) => {
    shared.push(data);
    return outcomes.shift();
  });
  await page.addInitScript(() => {
    navigator.standalone = true;
    navigator.share = async (data) => {
      const error = await shareSheet({ ...data, files: data.files.map(({ name }) => name) });
      if (error) throw new DOMException('', error);
    };
  });
  page.on('download', () => shared.push('a download'));
  await page.goto('./');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(button(page, 'Install')).toHaveCount(0);
  await openSaves(page);
  await importFiles(page, saveFile('Base'));

  await button(page, 'Export').click();
  await expect.poll(() => shared.length).toBe(1);
  await expect(page.getByRole('alert').or(button(page, 'Share'))).toHaveCount(0);
  await button(page, 'Export').click();
  await button(page, 'Share').click();
  const once = { files: ['Base.hushworks.json'] };
  await expect.poll(() => shared).toEqual([once, once, once]);
});

test.describe('a long game that has never been exported', () => {
  const nudge = (page: Page) => page.getByText('This browser may clear your saves');

  async function playLongGame(page: Page, promised: boolean) {
    await page.addInitScript((answer) => {
      let granted = false;
      navigator.storage.persist = async () => (granted = answer);
      navigator.storage.persisted = async () => granted;
    }, promised);
    await page.goto('./');
    await openSaves(page);
    await importFiles(page, saveFile('Long', 20 * 60));
    // A moment from a history starts as a save of its own, with no export behind it.
    await button(page, 'History').click();
    await button(page, 'Go back').click();
    await expect(clock(page)).toHaveText('20:00');
  }

  test('brings a nudge when the browser has promised nothing', async ({ page }) => {
    await playLongGame(page, false);
    await expect(nudge(page)).toBeVisible();
    await exportBy(button(page, 'Export'));
    await expect
      .poll(async () => (await storedRows(page, 'saves')).map((save) => save.exportedTick))
      .toEqual([24_000, 24_000]);
    await openSaves(page);
    await expect(page.getByText("hasn't promised to keep")).toBeVisible();
  });

  test('brings none when it has', async ({ page }) => {
    await playLongGame(page, true);
    await openSaves(page);
    await expect(saveNamed(page, 'Long at 20:00')).toBeVisible();
    await expect(page.getByText('has promised to keep')).toBeVisible();
    expect(await nudge(page).count()).toBe(0);
  });
});
