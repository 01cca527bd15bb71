import { expect, test } from 'vitest';
import { setQueue } from '../sim/factory/studies.ts';
import { erect } from '../sim/new-world.ts';
import { scenario } from '../sim/scenario.fixture.ts';
import { factoryStep } from './factory-step.ts';
import { sitDown } from './table.fixture.ts';

test('the hints lead from the outcrop to the first study', () => {
  const s = scenario(`
    SSSSSS....e
    SSSSSS.....
    SSSSSS....f
    SSSSSS.....`);
  s.unit(s.ship, 'harvester');
  s.unit(s.ship, 'scout');
  const { game, world, deliver } = sitDown(s.game);
  const hint = (ticks = 2) => {
    deliver({ ticks });
    return factoryStep(game, world.ship!)?.text;
  };
  const gather = (ore: string) =>
    s.do({
      type: 'order',
      home: s.ship,
      berths: [0],
      order: { type: 'gather', tile: s.mark(ore) },
    });

  expect(hint()).toBe('Let the Scout look for the Evolite outcrop');
  setQueue(s.world, ['sample']);
  expect(hint()).toBe('Bring Evolite to the ship');
  gather('e');
  expect(hint()).toBe('The Evolite sample: 0 of 5 studied');
  expect(hint(1500)).toBe('Plan a Refinery to make Iron');
  erect(s.world, s.site('refinery', 0, 4));
  expect(hint()).toBe('Bring Colite to the Refinery');
  s.give(s.ship, 'colite', 20);
  expect(hint()).toBe('Bring Ferrite to the Refinery');
  gather('f');
  expect(hint()).toBe('Plan a Fabricator to make Bolts');
  erect(s.world, s.site('fabricator', 3, 4));
  expect(hint()).toBe('Plan a Lab to begin studies');
  erect(s.world, s.site('lab', 0, 6));
  expect(hint()).toBe('Choose a first study');
  game.send({ type: 'queueStudies', studies: ['gearing'] });
  expect(hint()).toBeUndefined();
});
