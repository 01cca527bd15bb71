import type { Page } from '@playwright/test';
import { gameWorker, storedRows } from './support/faults.ts';
import {
  button,
  expectInGame,
  importFiles,
  openSaves,
  playUntil,
  saveNamed,
  secondsPlayed,
} from './support/player.ts';
import { saveFile } from './support/save-files.ts';
import { expect, test } from './support/test.ts';

const KILLS = Number(process.env.HUSHWORKS_KILLS ?? 10);
/** The promised 10 s, shortened to 2: a second's timer, and the usual second for the write. */
const INTERVAL_TICKS = 40;
/** Each thing that a save asks of the browser, from compressing to the last request. */
const STEPS = ['compress', 'get', 'world', 'snapshot', 'row', 'committed'];

/**
 * Shortens the worker's autosave timer, and reports when the second save from now reaches
 * a step. The worker then spins, so the kill finds it exactly there, or runs on towards the kill.
 */
function armTrap({ step, spin }) {
  const schedule = setTimeout.bind(self);
  self.setTimeout = (run, delay) => schedule(run, delay >= 9000 ? 1000 : delay);
  let saves = 0;
  function reach(name) {
    if (name === 'compress') saves++;
    if (name !== step || saves !== 2) return;
    console.log('trapped');
    while (spin);
  }
  function after(prototype, method, then) {
    const original = prototype[method];
    prototype[method] = function (...parameters) {
      const result = original.apply(this, parameters);
      then(this);
      return result;
    };
  }
  after(Blob.prototype, 'stream', () => reach('compress'));
  after(IDBObjectStore.prototype, 'get', () => reach('get'));
  after(IDBObjectStore.prototype, 'add', (store) => reach(store.name.slice(0, -1)));
  after(IDBObjectStore.prototype, 'put', ({ transaction }) => {
    transaction.addEventListener('complete', () => reach('committed'));
    reach('row');
  });
}

async function kill(page: Page) {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
}

test(`killed at ${KILLS} moments around saves, the game always comes back`, async ({
  page,
  context,
}) => {
  test.setTimeout(60_000 + KILLS * 20_000);
  await page.goto('./');
  await openSaves(page);
  await importFiles(page, saveFile('Bystander', 30), saveFile('Victim'));
  await button(saveNamed(page, 'Victim'), 'Load').click();
  await expectInGame(page);
  const saveRow = async (name) =>
    (await storedRows(page, 'saves')).find((row) => row.name === name);
  const bystander = await saveRow('Bystander');

  for (let life = 0; life < KILLS; life++) {
    // Every step is hit exactly once. The other kills land at random, during a save or after it.
    const spin = life < STEPS.length;
    const step = STEPS[spin ? life : Math.floor(Math.random() * STEPS.length)];
    const delay = spin ? 0 : Math.random() ** 3 * 1000;
    const moment = `kill ${life + 1}, ${delay.toFixed()} ms after "${step}"`;

    await (await gameWorker(page)).evaluate(armTrap, { step, spin });
    const trapped = page.waitForEvent('console', (message) => message.text() === 'trapped');
    // The menu saves at once, which replaces the long timer that was already set.
    await button(page, 'Menu').click();
    await button(page, 'Resume').click();
    await trapped;
    await page.waitForTimeout(delay);
    const seen = (await secondsPlayed(page)) * 20;
    await kill(page);

    page = await context.newPage();
    await page.goto('./');
    await expectInGame(page);
    await expect(page.getByRole('alert'), moment).toHaveCount(0);
    const { tick } = await saveRow('Victim');
    expect(seen - tick, moment).toBeLessThanOrEqual(INTERVAL_TICKS);
    expect(await secondsPlayed(page), moment).toBeGreaterThanOrEqual(Math.floor(tick / 20));
  }

  expect(await saveRow('Bystander')).toEqual(bystander);
  await openSaves(page);
  await button(saveNamed(page, 'Bystander'), 'Load').click();
  await expectInGame(page);
  await playUntil(page, 30);
});
