import { expect, test } from 'vitest';
import { scenario } from '../scenario.fixture.ts';

function withCrew(drawing, basalite = 0) {
  const s = scenario(drawing);
  s.unit(s.ship, 'crew');
  if (basalite > 0) s.give(s.ship, 'basalite', basalite);
  return s;
}

test('edges join, and corners, walls and plans do not', () => {
  const s = scenario(`
    SSSSSS......
    SSSSSS==OO#OO
    SSSSSS>.OO#OO
    SSSSSS.......
    ......OO.....
    ......OO.....`);
  s.plan('foundation', 6, 3);
  s.run(2);
  const names = [s.baseName(8, 1), s.baseName(11, 1), s.baseName(6, 4)];
  expect(names).toEqual(['Crashed Ship', 'Base 2', 'Base 3']);
});

test('a merge pools stock and keeps the lower number, on the tick the foundation is laid', () => {
  const s = withCrew(
    `
    OO.OOOOOO
    OO.OOOOOO`,
    10,
  );
  s.give(s.silos[0], 'colite', 5);
  s.give(s.silos[1], 'colite', 7);
  expect([s.baseName(0, 0), s.baseName(3, 0)]).toEqual(['Base 2', 'Base 3']);
  s.plan('foundation', 2, 0);
  s.until(() => s.game.board.hasFoundation(s.at(2, 0)));
  expect([s.baseName(8, 1), s.totals(8, 1)]).toEqual(['Base 2', { colite: 12 }]);
});

test('in a split each piece keeps its own stock, and the one with most buildings the name', () => {
  const s = withCrew(`
    OO==========OOOO
    OO========..OOOO`);
  s.give(s.silos[0], 'colite', 5);
  s.give(s.silos[2], 'ferrite', 7);
  s.demolish(11, 0);
  s.until(() => !s.game.board.hasFoundation(s.at(11, 0)));
  expect([s.baseName(12, 0), s.totals(12, 0)]).toEqual(['Base 2', { ferrite: 7 }]);
  expect([s.baseName(0, 0), s.totals(0, 0)]).toEqual(['Base 3', { colite: 5 }]);
});

test("the ship's piece is always the Crashed Ship", () => {
  const s = withCrew(`
    SSSSSS=OOOOOO
    SSSSSS.OOOOOO
    SSSSSS>......
    SSSSSS.......`);
  s.demolish(6, 0);
  s.finishWork();
  expect([s.baseName(0, 0), s.baseName(7, 0)]).toEqual(['Crashed Ship', 'Base 2']);
});

test('a cut in a ring splits nothing, and one at a junction makes three', () => {
  const s = withCrew(`
    OO===....OO...
    OO=.=....OO...
    ..===..OO==OO.
    .......OO..OO.`);
  s.demolish(3, 0);
  s.finishWork();
  expect(s.baseName(4, 0)).toBe(s.baseName(0, 0));
  s.demolish(9, 2);
  s.demolish(10, 2);
  s.finishWork();
  expect(new Set([s.baseName(9, 0), s.baseName(7, 2), s.baseName(11, 2)]).size).toBe(3);
});

test('a wall on foundation does not break it, and bare foundation uses no number up', () => {
  const s = withCrew('OO=OO..=.=.=\nOO.OO.......', 100);
  s.plan('wall', 2, 0);
  s.plan('silo', 12, 0);
  s.finishWork();
  const names = [s.baseName(3, 0), s.baseName(7, 0), s.baseName(11, 0)];
  expect(names).toEqual(['Base 2', 'Bare foundation', 'Base 3']);
});
