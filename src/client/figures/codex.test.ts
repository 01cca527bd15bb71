import { expect, test } from 'vitest';
import { BUILDING_KINDS } from '../../rules/content/buildings.ts';
import { ITEM_KINDS } from '../../rules/content/items.ts';
import { STUDY_IDS } from '../../rules/content/studies.ts';
import { UNIT_KINDS } from '../../rules/content/units.ts';
import { NO_RESEARCH } from '../../rules/research.ts';
import { sitDown } from '../table.fixture.ts';
import { buildingGroups, itemPage, knownIn } from './codex.ts';

const knowing = (...done) => ({
  research: { ...NO_RESEARCH, done },
  items: ITEM_KINDS,
  buildings: BUILDING_KINDS,
  units: UNIT_KINDS,
});

test('a new game knows only what it has met', () => {
  const known = knownIn(sitDown().world);
  expect(known.buildings).toEqual(['ship', 'depot']);
  expect(known.units).toEqual(['harvester', 'crew', 'scout']);
  expect(known.items).toContain('basalite');
  expect(known.items).not.toContain('iron');
});

test('an item gives its ratios, for the recipes studied so far', () => {
  expect(itemPage(knowing('sample'), 'iron').groups['Used in']).toEqual([
    {
      to: { section: 'item', kind: 'bolts' },
      notes: ['60 Iron a minute for each Fabricator', '1 Refinery feeds 0.7 Fabricators on Bolts'],
    },
  ]);
  expect(itemPage(knowing('sample', 'gearing'), 'iron').groups['Used in']).toHaveLength(2);
});

test('every item says what makes it', () => {
  const unmade = ITEM_KINDS.filter(
    (item) => itemPage(knowing(...STUDY_IDS), item).groups['Made by'].length === 0,
  );
  expect(unmade).toEqual([]);
});

test('fuel is listed apart from a recipe', () => {
  expect(buildingGroups(knowing('sample'), 'fabricator').Burns).toMatchObject([
    { to: { kind: 'colite' }, notes: ['About 3 a minute'] },
  ]);
  expect(buildingGroups(knowing('sample'), 'refinery').Burns).toEqual([]);
});
