import assert from 'node:assert/strict';
import type { WebElement } from 'selenium-webdriver';
import type { Game } from '../../src/sim/game.ts';
import { readGames } from '../../src/worker/import.ts';
import type { Browser } from './browser.ts';

// What a player does, through the names that a screen reader would find.

export async function secondsPlayed(browser: Browser): Promise<number> {
  const clock = await browser.find('timer', 'Game clock');
  const parts = (await clock.getText()).split(':').map(Number);
  return parts.reduce((total, part) => total * 60 + part);
}

export async function playUntil(browser: Browser, seconds: number): Promise<void> {
  await browser.until(
    `${seconds} s on the clock`,
    async () => (await secondsPlayed(browser)) >= seconds,
  );
}

export async function restingMap(browser: Browser): Promise<WebElement> {
  const map = await browser.find('img', 'Map');
  await browser.until('the camera to rest', async () =>
    (await map.getAttribute('data-view'))?.includes('scale'),
  );
  return map;
}

/** The camera starts on the ship, and the driver clicks the middle of the map. */
export async function openShip(browser: Browser): Promise<void> {
  await (await restingMap(browser)).click();
  await browser.find('region', 'Crashed Ship');
}

/** Pauses or resumes, and waits until storage holds that moment. */
export async function setPaused(browser: Browser, paused: boolean): Promise<void> {
  await browser.press('Pause');
  await browser.until(`a save with paused ${paused}`, () =>
    browser.driver.executeScript<boolean>(
      `const settled = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
      return settled(indexedDB.open('hushworks')).then(async (database) => {
        const saves = await settled(database.transaction('saves').objectStore('saves').getAll());
        database.close();
        return saves.some((save) => save.paused === arguments[0]);
      });`,
      paused,
    ),
  );
}

export async function openSaves(browser: Browser): Promise<void> {
  await browser.press('Menu');
  await browser.press('Saves');
  await browser.find('button', 'Export');
}

/** Needs the Saves screen open, with one save on it. */
export async function exportGame(browser: Browser): Promise<Game> {
  // A download would open a GTK dialog that the driver cannot reach, so the file is taken first.
  await browser.driver.executeScript(`
    const { promise, resolve } = Promise.withResolvers();
    window.exported = promise;
    URL.createObjectURL = (file) => resolve(file.text());
    HTMLAnchorElement.prototype.click = () => {};`);
  await browser.press('Export');
  const text = await browser.driver.executeScript<string>('return window.exported');
  const [saved] = await readGames(new Blob([text]));
  assert.ok(saved);
  return saved.game;
}
