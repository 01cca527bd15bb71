import { expect, test } from 'vitest';
import { centreOf } from '../rules/site.ts';
import { scenario } from '../sim/scenario.fixture.ts';
import { toggleBuilding, turnSite } from './actions.ts';
import { othersToMatch, placeAnother, setRecipe } from './machine-orders.ts';
import { machineOf } from './machines.ts';
import { Inspector } from './site-condition.ts';
import { sitDown } from './table.fixture.ts';
import type { PlaceTool } from './tools/place.ts';

function factory(drawing: string) {
  const s = scenario(drawing, { studied: ['sample', 'gearing'] });
  const table = sitDown(s.game);
  const view = (id: number) => table.world.siteView(id)!;
  const condition = (id: number) => new Inspector(table.world).conditionOf(view(id))!;
  const tool = () => table.game.tool as PlaceTool;
  const tap = (x: number, y: number) =>
    tool().tap({ ...centreOf(s.site('wall', x, y)), touch: true, shift: false, reach: 1 });
  return { ...table, s, view, condition, tool, tap };
}

test('a starved machine names what it lacks, and the machine upstream that is short too', () => {
  const { s, deliver, condition } = factory(`
    OORRRFFF
    OORRR.F.`);
  s.give(s.silos[0], 'colite', 50);
  deliver({ ticks: 5 });
  expect(condition(s.refineries[0])).toEqual({
    light: 'waiting',
    text: 'Starved of Ferrite',
    help: 'Ferrite: give this base a Drill or Harvester on it.',
  });
  expect(condition(s.fabricators[0]).help).toBe('Iron: its Refinery is short of Ferrite.');
});

test('a blocked machine tells a limit from a lack of room', () => {
  const { s, game, deliver, condition } = factory(`
    CCOO..CC
    CCOO..CC`);
  game.send({ type: 'setLimit', base: s.base(0, 0), item: 'colite', limit: 20 });
  deliver({ ticks: 1000 });
  expect(condition(s.drills[0]).text).toBe('Blocked by the limit of 20 Colite');
  expect(condition(s.drills[1])).toMatchObject({
    text: 'Blocked: no room for Colite',
    help: expect.stringContaining('no storage'),
  });
});

test('a machine that runs in fits stays marked between them, and no longer once it is fed', () => {
  const { s, world, view, deliver } = factory(`
    IIOORRRRRR
    IIOORRRRRR`);
  s.give(s.silos[0], 'colite', 150);
  const [first, second] = s.refineries;
  const missing = () => world.holdups.of(view(first), machineOf(view(first))!)?.missing;
  const play = (ticks: number) =>
    Array.from({ length: ticks }, () => {
      deliver({ ticks: 1 });
      return { isCrafting: view(first).machine!.endsAt > 0, missing: missing() };
    });
  play(400);
  const crafting = play(600).filter(({ isCrafting }) => isCrafting);
  expect(crafting.length).toBeGreaterThan(300);
  const marked = crafting.filter((tick) => tick.missing?.includes('ferrite'));
  expect(marked).toHaveLength(crafting.length);

  s.do({ type: 'switch', building: second, on: false });
  play(600);
  expect(missing()).toBeUndefined();
});

test('a recipe shows before the sim answers, and spreads only over its own base', () => {
  const { s, game, world, view, deliver } = factory(`
    FFFFFF..FFF
    .F..F....F.`);
  const products = () => s.fabricators.map((id) => machineOf(view(id))?.makes);
  const [first] = s.fabricators;
  setRecipe(game, [view(first)], 'gears');
  expect(products()).toEqual(['gears', 'bolts', 'bolts']);
  setRecipe(game, othersToMatch(world, view(first)), 'gears');
  deliver({ ticks: 2 });
  expect(s.fabricators.map((id) => s.machine(id).makes)).toEqual(['gears', 'gears', 'bolts']);
});

test('another like this keeps the recipe, and its plan turns as the sim will turn it', () => {
  const { s, game, world, view, deliver, tool, tap } = factory(`
    FFF
    .F.`);
  s.make('gears', s.fabricators[0]);
  deliver({ ticks: 1 });
  placeAnother(game, view(s.fabricators[0]));
  tap(20, 20);
  tool().confirm();
  const plan = () => [...world.directory.jobs.values()][0]!;
  expect(plan().setting).toEqual({ recipe: 'gears' });
  deliver();
  turnSite(game, plan());
  const expected = plan();
  deliver();
  expect(plan()).toEqual(expected);
  expect(plan()).toMatchObject({ site: { facing: 'left' }, setting: { recipe: 'gears' } });
});

test('a Drill snaps onto ore close by, and is refused further off', () => {
  const { game, tool, tap } = factory('f');
  toggleBuilding(game, 'drill');
  tap(2, 0);
  expect([tool().preview?.refusal, tool().recipe]).toEqual([null, 'drillFerrite']);
  tap(6, 0);
  expect([tool().preview?.refusal, tool().recipe]).toEqual(['needsOre', undefined]);
});

test('limits and the queue of studies show before the sim answers, and as it then has them', () => {
  const { s, game, world, deliver } = factory('OO\nOO');
  const base = s.base(0, 0);
  const shown = () => {
    const { limits, stock } = world.entities.get(base)!;
    return [limits, stock?.limits, world.research.queue];
  };
  game.send({ type: 'setLimit', base, item: 'iron', limit: 7 });
  game.send({ type: 'setLimit', base, item: 'bolts', limit: 'none' });
  game.send({ type: 'queueStudies', studies: ['drivetrains'] });
  const expected = shown();
  expect(world.research.queue).toEqual(['haulage', 'drivetrains']);
  deliver({ commands: 0, ticks: 1 });
  expect(shown()).toEqual(expected);
  deliver({ ticks: 1 });
  expect(shown()).toEqual(expected);
});
