import { expect, test } from 'vitest';
import { nextStep } from './next-step.ts';
import { Inspector } from './site-condition.ts';
import { depotAt, sitDown, tile } from './table.fixture.ts';

function planTwoDepots() {
  const table = sitDown();
  const { game, world, ship, deliver } = table;
  game.send({
    type: 'order',
    home: ship,
    berths: [0],
    order: { type: 'gather', tile: tile(0, 15) },
  });
  game.send({ type: 'place', sites: [depotAt(4, 4), depotAt(8, 4)] });
  deliver();
  const conditionAt = (x: number) => new Inspector(world).conditionOf(world.siteOn(tile(x, 4))!);
  return { ...table, conditionAt };
}

test('a plan says what it waits for, from its first load until it stands', () => {
  const { deliver, conditionAt } = planTwoDepots();
  const said = new Set<string | undefined>();
  for (let second = 0; second < 110; second++) {
    said.add(conditionAt(4)?.text);
    deliver({ ticks: 20 });
  }
  expect([...said]).toEqual([
    'Waiting for 100 Basalite',
    'Waiting for 50 Basalite',
    'A crew is on its way',
    'Being built',
    'No units yet',
  ]);
});

test('a plan is stuck when no crew is at work', () => {
  const { game, ship, conditionAt } = planTwoDepots();
  game.send({ type: 'switch', building: ship, on: false });
  expect(conditionAt(4)).toMatchObject({ light: 'stuck', text: 'No Engineering Crew is at work' });
});

test('a plan names the base that could pay for it but has no crew', () => {
  const { game, world, ship, deliver, conditionAt } = planTwoDepots();
  deliver({ ticks: 2200 });
  const home = world.siteOn(tile(4, 4))!.id;
  game.send({ type: 'moveUnit', home: ship, berth: 0, to: { home, berth: 0 } });
  deliver({ ticks: 2400 });
  expect(conditionAt(8)?.help).toMatch(/^Base 2 has enough but no crew/);
});

test('the hints lead from the first Harvester to a filled Depot', () => {
  const { game, ship, world, deliver } = sitDown();
  const hint = () => nextStep(game)?.text;
  expect(hint()).toMatch(/Harvester/);
  game.send({
    type: 'order',
    home: ship,
    berths: [0],
    order: { type: 'gather', tile: tile(0, 15) },
  });
  expect(hint()).toBe('Plan a Depot');
  game.send({ type: 'place', sites: [depotAt(4, 4)] });
  expect(hint()).toMatch(/Scout/);
  game.send({ type: 'order', home: ship, berths: [2], order: { type: 'explore' } });
  deliver({ ticks: 2200 });
  expect(hint()).toMatch(/empty slots/);
  game.send({ type: 'fillBerth', home: world.siteOn(tile(4, 4))!.id, berth: 0, kind: 'harvester' });
  expect(hint()).toBeUndefined();
});
