import assert from 'node:assert/strict';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { TICKS_PER_SECOND } from '../../src/rules/time.ts';
import { serve } from '../serve/server.ts';
import { play } from '../sim/play.ts';
import { Browser } from './browser.ts';
import { buildWatchedGame } from './build.ts';
import {
  exportGame,
  openSaves,
  openShip,
  playUntil,
  restingMap,
  secondsPlayed,
  setPaused,
} from './player.ts';

await test('a game in WebKit is saved, and continues with the server stopped', async (t) => {
  await using cleanUp = new AsyncDisposableStack();
  const { path: root } = cleanUp.use(await mkdtempDisposable(join(tmpdir(), 'hushworks-webkit-')));
  await buildWatchedGame(root);
  const server = cleanUp.adopt(await serve({ root }), (serving) => serving.close());
  const browser = await Browser.open(cleanUp);
  const { driver } = browser;
  const faults = (): Promise<string> => driver.executeScript('return sessionStorage.faults ?? ""');
  // These say why, when a step below waits in vain.
  cleanUp.defer(async () => {
    t.diagnostic(`Faults on the page: ${(await faults().catch(String)) || 'none'}`);
    await browser.screenshot('last');
  });
  t.diagnostic(`WebKitGTK ${(await driver.getCapabilities()).getBrowserVersion()}`);

  await driver.get(server.url);
  await browser.untilShown('Ready offline');
  await browser.screenshot('title');
  await browser.press('Play');
  await playUntil(browser, 2);
  await restingMap(browser);
  await browser.screenshot('game');

  await openShip(browser);
  await browser.press(/^Harvester/);
  await browser.press(/^Basalite/);
  await browser.find('button', /(Driving to|Mining) Basalite/);
  await setPaused(browser, true);
  await restingMap(browser);
  await browser.screenshot('panel');
  await openSaves(browser);
  await browser.screenshot('saves');
  const left = await exportGame(browser);
  const leftAt = Math.floor(left.tick / TICKS_PER_SECOND);

  await server.close();
  await driver.navigate().refresh();
  await openShip(browser);
  assert.equal(await secondsPlayed(browser), leftAt, 'The clock is not where it was left.');
  await setPaused(browser, false);
  await playUntil(browser, leftAt + 3);
  await setPaused(browser, true);
  await openSaves(browser);
  const continued = await exportGame(browser);

  assert.ok(continued.tick > left.tick, 'The clock did not run on.');
  play(left, continued.tick - left.tick);
  assert.equal(continued.hash(), left.hash(), 'It is not the game that was left, played on.');
  assert.equal(await faults(), '');
});
