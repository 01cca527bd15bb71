import { expect, test } from 'vitest';
import { tileAt } from '../rules/geometry.ts';
import { entranceOf } from '../rules/site.ts';
import { openPage } from './page.fixture.ts';

test("the opening lands on its ticks when played through the worker's API alone", async () => {
  const page = await openPage();
  await page.start();
  const { entities, board } = page.replica;
  const siteOf = (kind) => [...entities.values()].find(({ site }) => site?.kind === kind);
  const ship = siteOf('ship');
  const door = entranceOf(ship.site);
  const at = (x, y) => ({ x: door.x + x, y: door.y + y });

  function order(kind, type, point) {
    const berths = [ship.home.berths.findIndex((berth) => berth.kind === kind)];
    const tile = tileAt(board.size, point);
    return page.send({ type: 'order', home: ship.id, berths, order: { type, tile } });
  }
  function stock() {
    return siteOf('ship').storage.stacks.reduce((total, { count }) => total + count, 0);
  }
  async function tickWhen(condition) {
    while (!condition() && page.replica.tick < 8000) await page.step();
    return page.replica.tick;
  }

  expect(await order('scout', 'scout', at(0, 40))).toBeNull();
  await page.step(300);
  expect(await order('harvester', 'gather', at(0, 15))).toBeNull();
  const sites = [{ kind: 'depot', facing: 'down', ...at(9, -3) }];
  expect(await page.send({ type: 'place', sites })).toBeNull();

  expect({
    firstLoad: await tickWhen(() => stock() === 50),
    secondLoad: await tickWhen(() => stock() === 100),
    crewLoads: await tickWhen(() => stock() === 0),
    firstDepot: await tickWhen(() => !siteOf('depot').site.planned),
    shipFull: await tickWhen(() => stock() === 300),
  }).toEqual({
    firstLoad: 1153,
    secondLoad: 2005,
    crewLoads: 2006,
    firstDepot: 2362,
    shipFull: 7117,
  });
});
