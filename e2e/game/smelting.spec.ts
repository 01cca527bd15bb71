import { tileAt } from '../../src/rules/geometry.ts';
import { SHIP } from '../../src/sim/world/sites.ts';
import { button, setPaused } from '../support/player.ts';
import { expect, test } from '../support/test.ts';
import { expectAccessible } from './accessible.ts';
import { buildButton, Fingers, panel, toolBar } from './map.ts';
import { build, give, openGame, tier1Game } from './saved-games.ts';

/** Materials in the ship, and two Silos of Colite beside the Ferrite at (40, 0). */
function readyToSmelt() {
  const game = tier1Game();
  give(game, SHIP, { basalite: 150, iron: 10 });
  const silo = build(game, 'silo', [38, 0]);
  build(game, 'silo', [36, 0]);
  give(game, silo, { colite: 800 });
  // However long a slow machine takes over the test, the Refinery must not fill up.
  const base = game.board.baseAt(tileAt(game.board.size, game.board.site(silo)!));
  game.apply({ type: 'setLimit', base, item: 'iron', limit: 'none' });
  return game;
}

test('a smelting line is built by touch, starved, and says why', async ({ page }) => {
  await openGame(page, readyToSmelt());
  const fingers = await Fingers.on(page);
  const inView = page.getByRole('region', { name: 'Overlay' }).getByRole('listitem');

  await test.step('plan a Drill, with a finger that lands beside the ore', async () => {
    await buildButton(page, 'Drill').tap();
    await button(toolBar(page), 'Ferrite').tap();
    await fingers.tap([40.5, 3.5]);
    await expect(toolBar(page)).toContainText('Digs 96 Ferrite a minute');
    await expect(toolBar(page)).toContainText('Joins Base 3');
    await expectAccessible(page);
    await button(page, 'Place').tap();
  });

  await test.step('plan a Refinery, turned on its side', async () => {
    await buildButton(page, 'Refinery').tap();
    await fingers.tap([37.5, 3]);
    await button(page, 'Rotate').tap();
    await expect(toolBar(page)).toContainText('Makes 40 Iron a minute');
    await expect(toolBar(page)).toContainText('Joins Base 3');
    await button(page, 'Place').tap();
  });

  await test.step('watch it run', async () => {
    await button(page, 'Overlay').tap();
    await expect(inView).toHaveText(['2 planned']);
    await button(page, 'Speed: 1×').tap();
    await button(page, '16×').tap();
    await setPaused(page, false);
    await expect(inView).toHaveText(['2 working']);
    await setPaused(page, true);
  });

  await test.step('starve it, and read the overlay', async () => {
    await fingers.tap([41, 2]);
    await button(panel(page, 'Drill'), 'Switch off').tap();
    await button(page, 'Close panel').tap();
    await setPaused(page, false);
    await expect(inView).toHaveText(['1 starved of Ferrite', '1 off']);
    await expectAccessible(page);
  });

  await test.step('read the Refinery and the base screen', async () => {
    // This tile is the Refinery's only if it was turned.
    await fingers.tap([37, 4]);
    const refinery = panel(page, 'Refinery');
    await expect(refinery).toContainText('Starved of Ferrite');
    await expect(refinery).toContainText(/Efficiency, last minute\s*0%/);
    await expectAccessible(page);
    await refinery.getByRole('button', { name: /^Base 3/ }).tap();
    await expect(page.getByText(/^Ferrite 0%: 1 (more )?Drill would cover it/)).toBeVisible();
  });
});
