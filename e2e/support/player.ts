import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { formatClock } from '../../src/ui/kit/format.ts';
import { storedRows } from './faults.ts';

// What a player does, through the names that a screen reader would find.

export interface PickedFile {
  readonly name: string;
  readonly text: string;
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function clock(page: Page): Locator {
  return page.getByRole('timer', { name: 'Game clock' });
}

export async function secondsPlayed(page: Page): Promise<number> {
  const parts = (await clock(page).innerText()).split(':').map(Number);
  return parts.reduce((total, part) => total * 60 + part);
}

export async function playUntil(page: Page, seconds: number): Promise<void> {
  await expect.poll(() => secondsPlayed(page), { intervals: [50] }).toBeGreaterThanOrEqual(seconds);
}

export async function expectInGame(page: Page): Promise<void> {
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(clock(page)).toBeVisible();
}

/** A first visit, up to the opening map. */
export async function play(page: Page, url = './'): Promise<void> {
  await page.goto(url);
  await button(page, 'Play').click();
  await expectInGame(page);
}

export async function setPaused(page: Page, paused: boolean): Promise<void> {
  const pause = page.getByRole('button', { name: 'Pause' });
  await expect(pause).toHaveAttribute('aria-pressed', String(!paused));
  await pause.click();
  await expect(pause).toHaveAttribute('aria-pressed', String(paused));
}

/** From the title or from a game. */
async function openPage(page: Page, name: string): Promise<void> {
  await expect(button(page, 'Menu').or(button(page, name))).toBeVisible();
  if (await button(page, 'Menu').isVisible()) await button(page, 'Menu').click();
  await button(page, name).click();
  await expect(page.getByRole('dialog', { name })).toBeVisible();
}

export async function openSaves(page: Page): Promise<void> {
  await openPage(page, 'Saves');
}

export async function closeDialog(page: Page): Promise<void> {
  await button(page.getByRole('dialog'), 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function startGame(page: Page, name: string): Promise<void> {
  await openPage(page, 'New game');
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Start').click();
  await expectInGame(page);
}

export function saveNamed(page: Page, name: string): Locator {
  return page.getByRole('listitem').filter({ has: page.getByText(name, { exact: true }) });
}

/** Presses an Export button and returns what it downloads. */
export async function exportBy(trigger: Locator): Promise<PickedFile> {
  const downloading = trigger.page().waitForEvent('download');
  await trigger.click();
  const download = await downloading;
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), 'utf8'),
  };
}

/** Needs the Saves screen open. */
export async function importFiles(page: Page, ...files: PickedFile[]): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  const chooser = await choosing;
  await chooser.setFiles(
    files.map(({ name, text }) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
  );
}

/** Resolves once the whole game is cached, so that the server can be stopped. */
export async function waitUntilCached(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Pauses, waits until that moment is in storage, and returns the clock's text. */
export async function pauseAndSave(page: Page): Promise<string> {
  await setPaused(page, true);
  await expect(async () => {
    const [latest] = (await storedRows(page, 'saves')).toSorted((a, b) => b.order - a.order);
    expect([latest.paused, formatClock(latest.tick)]).toEqual([
      true,
      await clock(page).innerText(),
    ]);
  }).toPass({ intervals: [50], timeout: 20_000 });
  return clock(page).innerText();
}

export async function quitToTitle(page: Page): Promise<void> {
  await button(page, 'Menu').click();
  await button(page, 'Title screen').click();
  await expect(button(page, 'Continue')).toBeVisible();
}
