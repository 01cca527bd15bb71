import { expect, test } from 'vitest';
import { recipeTask } from '../machines.ts';
import { knowsRecipe, scoutReachOf } from '../research.ts';
import { outlineOf } from '../site.ts';
import { BUILDING_KINDS, BUILDINGS } from './buildings.ts';
import { ITEM_KINDS } from './items.ts';
import { RECIPE_IDS, RECIPES } from './recipes.ts';
import { STUDIES, STUDY_IDS } from './studies.ts';
import { UNITS } from './units.ts';

/** The furthest that the map generator puts the first patch of each ore. */
const FURTHEST = { basalite: 20, colite: 40, ferrite: 45, evolite: 65, cuprite: 130 };
const PLACEABLE = BUILDING_KINDS.filter((kind) => BUILDINGS[kind].discovery !== null);

/** All that can be had from the crash, a step at a time, paying for each building on the way. */
function fromTheCrash() {
  const [items, built, done] = [new Set(), new Set(['ship']), []];
  const has = (amounts) => Object.keys(amounts).every((item) => items.has(item));
  for (let before = -1; before < items.size + built.size + done.length;) {
    before = items.size + built.size + done.length;
    const sight = scoutReachOf({ done }) + UNITS.scout.vision;
    for (const [ore, distance] of Object.entries(FURTHEST)) if (distance <= sight) items.add(ore);
    for (const kind of PLACEABLE) {
      const { discovery, cost } = BUILDINGS[kind];
      const isKnown =
        discovery !== 'study' || done.some((one) => STUDIES[one].buildings?.includes(kind));
      if (isKnown && has(cost)) built.add(kind);
    }
    for (const kind of built) {
      for (const recipe of BUILDINGS[kind].recipes.filter((one) => knowsRecipe({ done }, one))) {
        const { on = 'basalite', makes } = RECIPES[recipe];
        const isFed = recipeTask(kind, recipe).inputs.every(({ item }) => items.has(item));
        if (isFed && items.has(on)) items.add(makes);
      }
    }
    for (const study of STUDY_IDS.filter((one) => !done.includes(one))) {
      const { needs, at, chunk } = STUDIES[study];
      const hasPlace = [...built].some((kind) => BUILDINGS[kind].studies === at);
      if (hasPlace && has(chunk) && needs.every((one) => done.includes(one))) done.push(study);
    }
  }
  return { items, built, studies: new Set(done) };
}

test('from the crash, every item can be made, every building built and every study reached', () => {
  expect(fromTheCrash()).toEqual({
    items: new Set(ITEM_KINDS),
    built: new Set(BUILDING_KINDS),
    studies: new Set(STUDY_IDS),
  });
});

test('every recipe has one study that brings it, and a building that makes it', () => {
  const taught = STUDY_IDS.flatMap((study) => STUDIES[study].recipes ?? []);
  expect(taught.toSorted()).toEqual(RECIPE_IDS.toSorted());
  expect(new Set(BUILDING_KINDS.flatMap((kind) => BUILDINGS[kind].recipes))).toEqual(
    new Set(RECIPE_IDS),
  );
});

test('no building joins bases more cheaply than foundation does', () => {
  const perTile = (kind) =>
    Object.values(BUILDINGS[kind].cost).reduce((sum, count) => sum + count) /
    outlineOf(kind, 'down').cells.length;
  const buildings = PLACEABLE.filter((kind) => BUILDINGS[kind].layer === 'building');
  expect(buildings.filter((kind) => perTile(kind) < perTile('foundation'))).toEqual([]);
});

test('a machine never has one item as two of its inputs', () => {
  for (const kind of BUILDING_KINDS) {
    for (const recipe of BUILDINGS[kind].recipes) {
      const items = recipeTask(kind, recipe).inputs.map(({ item }) => item);
      expect(new Set(items).size).toBe(items.length);
    }
  }
});
