import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import {
  button,
  closeDialog,
  expectInGame,
  importFiles,
  openSaves,
  saveNamed,
} from './support/player.ts';
import { saveFile } from './support/save-files.ts';
import { expect, test } from './support/test.ts';

async function expectUsable(page: Page, landmark: string) {
  await expect(page.getByText(landmark).first()).toBeVisible();
  const scope = (await page.getByRole('dialog').count()) > 0 ? '[role=dialog]' : 'body';
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(scope).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual(
    [],
  );

  const awkward = await page
    .locator(`${scope} :is(button, input):visible`)
    .evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { width, height, left, right } = control.getBoundingClientRect();
          const zooms =
            control.matches('.input') && parseFloat(getComputedStyle(control).fontSize) < 16;
          const spills = left < 0 || right > innerWidth || control.scrollWidth > width + 1;
          return Math.min(width, height) < 44 || zooms || spills;
        })
        .map((control) => control.outerHTML),
    );
  expect(awkward).toEqual([]);
}

test.use({ viewport: { width: 320, height: 568 } });

test('on the smallest phone, each screen passes axe and its controls fit a finger', async ({
  page,
}) => {
  await page.goto('./');
  await expectUsable(page, 'Ready offline');
  await button(page, 'Install').click();
  await expectUsable(page, 'Add to Home Screen');
  await closeDialog(page);
  await button(page, 'New game').click();
  await expectUsable(page, 'Map size');
  await closeDialog(page);

  await openSaves(page);
  await expectUsable(page, 'No saves here yet');
  await importFiles(page, saveFile('W'.repeat(80)), saveFile('Base'), { name: 'bad', text: '' });
  await expectUsable(page, 'This file is empty');
  await button(saveNamed(page, 'Base'), 'Rename').click();
  await expectUsable(page, 'Cancel');
  await button(page, 'History').click();
  await expectUsable(page, 'Go back');
  await button(page, 'Go back').click();
  await expectInGame(page);
  await button(page, 'Menu').click();
  await expectUsable(page, 'Saved at');
});
