import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** No serious finding from axe, and no button too small for a finger. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('.game').analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);

  const tooSmall = await page
    .locator('.game button:visible')
    .evaluateAll((buttons: HTMLElement[]) =>
      buttons
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
        .map(({ outerHTML }) => outerHTML),
    );
  expect(tooSmall).toEqual([]);
}
