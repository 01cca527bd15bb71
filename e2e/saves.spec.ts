import { storedRows } from './support/faults.ts';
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
  saveNamed,
  startGame,
  waitUntilCached,
} from './support/player.ts';
import { gameIn, saveFile } from './support/save-files.ts';
import { expect, test } from './support/test.ts';

test('with no server, a game is played, found again, and moved to another profile', async ({
  page,
  server,
  browser,
}) => {
  const elsewhere = await (await browser.newContext()).newPage();
  for (const device of [page, elsewhere]) {
    await device.goto(server.url);
    await expect(device.getByText('Ready offline')).toBeVisible();
    await waitUntilCached(device);
  }
  await server.close();

  await play(page);
  await playUntil(page, 2);
  const time = await pauseAndSave(page);
  await page.reload();
  await expect(clock(page)).toHaveText(time);

  await startGame(page, 'Second');
  await openSaves(page);
  await expect(page.getByRole('listitem')).toHaveText([/Second/, /Landing 1/]);
  const file = await exportBy(button(saveNamed(page, 'Landing 1'), 'Export'));
  expect(file.name).toBe('Landing 1.hushworks.json');
  await page.close();

  await openSaves(elsewhere);
  await importFiles(elsewhere, file);
  const imported = saveNamed(elsewhere, 'Landing 1');
  await expect(imported).toContainText(`Tier 0 · ${time} played`);
  const again = await exportBy(button(imported, 'Export'));
  expect((await gameIn(again)).hash()).toBe((await gameIn(file)).hash());
  await button(imported, 'Load').click();
  await playUntil(elsewhere, 3);
  await elsewhere.context().close();
});

test('the menu holds the game still, and gives it back as it was', async ({ page }) => {
  await play(page);
  await playUntil(page, 1);
  await openSaves(page);
  await expect(saveNamed(page, 'Landing 1')).toBeVisible();
  const held = await gameIn(await exportBy(button(page, 'Export')));
  await button(page, 'Duplicate').click();
  const later = await gameIn(await exportBy(button(saveNamed(page, 'Landing 1 copy'), 'Export')));
  expect(later.tick).toBe(held.tick);

  await closeDialog(page);
  await playUntil(page, held.tick / 20 + 1);
  const time = await pauseAndSave(page);
  await button(page, 'Menu').click();
  await expect(page.getByText(`Saved at ${time}`)).toBeVisible();
  await button(page, 'Resume').click();
  await expect(page.getByRole('button', { name: 'Pause' })).toHaveAttribute('aria-pressed', 'true');
});

test('a new game takes any text as its seed, and its size', async ({ page }) => {
  await page.goto('./');
  await button(page, 'New game').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('foobar');
  await page.getByRole('radio', { name: 'Small' }).check();
  await button(page, 'Start').dblclick();
  await expectInGame(page);
  await openSaves(page);
  await expect(page.getByRole('listitem')).toHaveCount(1);
  const game = await gameIn(await exportBy(button(page, 'Export')));
  expect(game.setup).toEqual({ seed: 0xbf9cf968, size: 320, opening: false, difficulty: 'normal' });
});

test('saves are renamed, duplicated, deleted, brought back and backed up', async ({ page }) => {
  const saves = page.getByRole('listitem');
  await page.goto('./');
  await openSaves(page);
  await importFiles(page, saveFile('One', 65));
  await button(page, 'Rename').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Home');
  await page.keyboard.press('Enter');
  await button(saveNamed(page, 'Home'), 'Duplicate').click();
  await expect(saves).toHaveText([/Home copy.*1:05/, /Home.*1:05/]);

  await button(saveNamed(page, 'Home'), 'Delete').click();
  await expect(saves).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(saves).toHaveCount(2);

  await button(saveNamed(page, 'Home'), 'Delete').click();
  await expect(saves).toHaveCount(1);
  await page.reload();
  await openSaves(page);
  await button(page, 'Bin (1)').click();
  await button(page, 'Restore').click();
  await expect(saves).toHaveCount(2);

  await importFiles(page, await exportBy(button(page, 'Export all')));
  await expect(saves).toHaveText([/Home copy \(2\)/, /Home \(2\)/, /Home copy/, /Home/]);
});

test('history goes back to an earlier moment, and deleting the open game closes it', async ({
  page,
}) => {
  await play(page);
  await playUntil(page, 1);
  const time = await pauseAndSave(page);
  await openSaves(page);
  await button(page, 'History').click();
  await button(
    page.getByRole('listitem').filter({ hasText: '0:00 played' }).last(),
    'Go back',
  ).click();
  await expectInGame(page);
  await expect(clock(page)).toHaveText('0:00');

  await openSaves(page);
  await button(saveNamed(page, 'Landing 1 at 0:00'), 'Delete').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await closeDialog(page);
  await button(page, 'Continue').click();
  await expect(clock(page)).toHaveText(time);
});

test('a bad file is refused with its cause, and changes nothing', async ({ page }) => {
  const good = saveFile('Good');
  await page.goto('./');
  await openSaves(page);
  await importFiles(page, good);
  await expect(saveNamed(page, 'Good')).toBeVisible();
  const before = await storedRows(page, 'saves');

  for (const [text, cause] of [
    [good.text.slice(0, 900), 'cut short'],
    ['{"scores":[]}', "isn't a Hushworks save"],
    [good.text.replace(/"version":\d+/, '"version":999'), 'update the game'],
    [good.text.replace(/"nextEntity":\d+/, '"nextEntity":1'), 'impossible world'],
    ['['.repeat(5_000_000), 'nested too deeply'],
  ]) {
    await importFiles(page, { name: good.name, text });
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await storedRows(page, 'saves')).toEqual(before);
});

test('a file dropped on the page is imported', async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'Play')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(({ name, text }) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  }, saveFile('Dropped'));
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(saveNamed(page, 'Dropped')).toBeVisible();
});

for (const [name, stem] of [
  ['<img src=x onerror=alert(1)>', 'img src=x onerror=alert(1)'],
  ['../a/b', 'a-b'],
  ['基地 🚀', '基地 🚀'],
]) {
  test(`the name ${name} stays text everywhere`, async ({ page }) => {
    async function expectAsText() {
      await expect(page.getByRole('dialog').getByText(name, { exact: true })).toBeVisible();
      await expect(page.locator('img[src=x]')).toHaveCount(0);
    }
    await page.goto('./');
    await startGame(page, name);
    await button(page, 'Menu').click();
    await expectAsText();
    await button(page, 'Saves').click();
    await expectAsText();
    const file = await exportBy(button(page, 'Export'));
    expect([file.name, JSON.parse(file.text).name]).toEqual([`${stem}.hushworks.json`, name]);

    await button(page, 'History').click();
    await expectAsText();
    await button(page, 'Back').click();
    await button(page, 'Delete').click();
    await button(page, 'Bin (1)').click();
    await expectAsText();
    await button(page, 'Erase').click();
    await expectAsText();
    await button(page, 'Keep it').click();
    await button(page, 'Back').click();
    await importFiles(page, file);
    await button(page, 'Rename').click();
    await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue(name);
    await expectAsText();
    await closeDialog(page);
    await expect(button(page, 'Continue')).toHaveAccessibleDescription(
      new RegExp(RegExp.escape(name)),
    );
  });
}
