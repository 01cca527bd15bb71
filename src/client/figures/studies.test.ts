import { expect, test } from 'vitest';
import { STUDY_IDS } from '../../rules/content/studies.ts';
import { scenario } from '../../sim/scenario.fixture.ts';
import { World } from '../world.ts';
import { studiesUnder, studyCondition, unlocksOf } from './studies.ts';

const descendantsOf = (parent) =>
  studiesUnder(parent).flatMap((study) => [study, ...descendantsOf(study)]);

test('the tree holds every study once, and each says what it brings', () => {
  expect(descendantsOf(undefined).toSorted()).toEqual(STUDY_IDS.toSorted());
  expect(STUDY_IDS.filter((study) => unlocksOf(study) === '')).toEqual([]);
  expect(unlocksOf('haulage')).toBe('Unlocks Outposts and Trucks');
  expect(unlocksOf('fastHaulage')).toBe('Trucks move 33% faster');
  expect(unlocksOf('longFlight')).toBe('The Scout reaches 480 m');
});

test('a queue that stands still says why', () => {
  const s = scenario('OOLLL\nOOLLL\n..LLL', { studied: ['sample'] });
  const said = (labs = s.labs) => {
    s.run(5);
    const world = new World(s.game.board.size);
    world.apply(s.game.view().update());
    const views = labs.map((id) => world.siteView(id));
    return studyCondition(world, views).text;
  };
  expect(said()).toBe('Nothing queued');
  s.do({ type: 'queueStudies', studies: ['gearing'] });
  expect(said([])).toBe('No Lab yet');
  expect(said()).toBe('Waiting for Iron and Bolts');
  s.give(s.silos[0], 'iron', 2);
  expect(said()).toBe('Waiting for Bolts');
  s.give(s.silos[0], 'bolts', 3);
  expect(said()).toBe('Studying in 1 Lab');
  s.do({ type: 'switch', building: s.labs[0], on: false });
  expect(said()).toBe('Every Lab is switched off');
});
