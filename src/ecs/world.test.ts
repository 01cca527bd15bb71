import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { CheckedWorld, findClashes } from './checks.ts';
import { agenda, component, index, message, part, resource } from './definitions.ts';
import { IdSet } from './id-set.ts';
import { chain, phase, runTick, system } from './schedule.ts';
import { World } from './world.ts';

const Heat = component('heat', v.object({ degrees: v.number() }));
const Weather = resource('weather', v.object({ rain: v.number() }));
const Rang = message('rang', v.string());
const Kettles = agenda('kettles', Heat);
const Hottest = index('hottest', [Heat], (world) => {
  const hottest = { degrees: 0 };
  world.observe(Heat, (_, __, after) => {
    hottest.degrees = Math.max(hottest.degrees, after?.degrees ?? 0);
  });
  return hottest;
});
const plan = { definitions: [Heat, Weather, Rang, Kettles, Hottest], valueOf: () => ({ rain: 0 }) };

function worldWith(count, Kind = CheckedWorld) {
  const world = new Kind(plan);
  for (let made = 0; made < count; made++) world.commands.spawn(part(Heat, { degrees: made }));
  world.flush();
  return world;
}

const named = (name, uses, run = () => {}) => ({ ...system(run, uses), name });

describe('entities', () => {
  test('ids are never reused, and queries run in id order', () => {
    const world = worldWith(3);
    world.commands.despawn(3);
    world.commands.remove(1, Heat);
    world.commands.spawn(part(Heat, { degrees: 9 }));
    world.commands.insert(1, part(Heat, { degrees: 5 }));
    world.flush();
    expect(world.query(Heat).map(([entity]) => entity)).toEqual([1, 2, 4]);
  });

  test('pages go with their last entity', () => {
    const world = worldWith(2000);
    for (let entity = 1; entity < 2000; entity++) world.commands.despawn(entity);
    world.flush();
    expect(world.pages(Heat)).toHaveLength(1);
  });

  test('commands wait for the end of the phase', () => {
    const seen = [];
    const look = named('look', { reads: [Heat] }, (world) => seen.push(world.query(Heat).length));
    const add = named('add', {}, (world) => world.commands.spawn(part(Heat, { degrees: 1 })));
    runTick(worldWith(0), [phase('first', chain(add, look)), phase('second', look)]);
    expect(seen).toEqual([0, 1]);
  });

  test('set replaces a value but never adds one', () => {
    const world = worldWith(1);
    world.patch(1, Heat, { degrees: 80 });
    expect(world.read(Hottest).degrees).toBe(80);
    expect(() => world.set(2, Heat, { degrees: 1 })).toThrow('entity 2 has no heat');
  });
});

test('a message is read on the next tick, and is then gone', () => {
  const heard = [];
  const ring = named('ring', { writes: [Rang] }, (world) => {
    if (world.tick === 1) world.send(Rang, 'ding');
  });
  const hear = named('hear', { reads: [Rang] }, (world) => heard.push([...world.received(Rang)]));
  const world = worldWith(0);
  for (let tick = 0; tick < 3; tick++) runTick(world, [phase('a', ring), phase('b', hear)]);
  expect(heard).toEqual([[], ['ding'], []]);
});

describe('agendas', () => {
  function visits(world, ticks, attend = () => {}) {
    const log = [];
    for (let tick = 0; tick < ticks; tick++) {
      world.beginTick();
      world.agenda(Kettles).visit((entity) => {
        log.push(`${entity}@${world.tick}`);
        attend(entity);
      });
    }
    return log;
  }

  test('visit only the woken, the rung and the cued, in id order', () => {
    const world = worldWith(6);
    const kettles = world.agenda(Kettles);
    kettles.wake(5);
    kettles.wakeAt(4, 3);
    kettles.wakeAt(1, 3);
    kettles.waitFor(2, 'tea');
    kettles.waitFor(3, 'coffee');
    kettles.notify('tea');
    expect(visits(world, 5)).toEqual(['2@1', '5@1', '1@3', '4@3']);
  });

  test('a new timer replaces the old, and a visit or losing the component cancels it', () => {
    const world = worldWith(3);
    const kettles = world.agenda(Kettles);
    for (const entity of [1, 2, 3]) kettles.wakeAt(entity, 2);
    kettles.wakeAt(1, 4);
    kettles.wake(2);
    world.commands.remove(3, Heat);
    world.flush();
    expect(visits(world, 5)).toEqual(['2@1', '1@4']);
  });

  test('one woken during a visit has its turn now if that is still to come', () => {
    const world = worldWith(3);
    const kettles = world.agenda(Kettles);
    kettles.wake(2);
    const wakeBoth = (entity) => entity === 2 && [1, 3].map((other) => kettles.wake(other));
    expect(visits(world, 2, wakeBoth)).toEqual(['2@1', '3@1', '1@2']);
  });

  test('saved state brings the same visits', () => {
    const [world, copy] = [worldWith(3), worldWith(3)];
    world.agenda(Kettles).wake(3);
    world.agenda(Kettles).wakeAt(1, 2);
    world.agenda(Kettles).waitFor(2, 7);
    copy.agenda(Kettles).restore(JSON.parse(JSON.stringify(world.agenda(Kettles).save())));
    const cue = () => copy.agenda(Kettles).notify(7);
    expect(visits(copy, 3, cue)).toEqual(['3@1', '1@2', '2@2']);
  });

  test('an id set holds what a plain set does, in order', async () => {
    const id = fc.oneof(
      fc.integer({ min: 1, max: 70 }),
      fc.integer({ min: 32_700, max: 32_800 }),
      fc.integer({ min: 1, max: 300_000 }),
    );
    const holdsTheSame = fc.property(
      fc.array(fc.tuple(id, fc.boolean()), { size: 'large' }),
      (edits) => {
        const [ids, plain] = [new IdSet(), new Set()];
        for (const [one, present] of edits) {
          for (const set of [ids, plain]) set[present ? 'add' : 'delete'](one);
        }
        expect(ids.toArray()).toEqual([...plain].toSorted((a, b) => a - b));
      },
    );
    await fc.assert(holdsTheSame, { seed: 1 });
  });
});

describe('access checks', () => {
  const boil = named('boil', { writes: [Heat] });

  test.each([
    ['two writers', { writes: [Heat] }],
    ['a reader beside a writer', { reads: [Heat] }],
    ['a reader of an index beside a writer of its source', { reads: [Hottest] }],
  ])('%s clash, unless chained or in separate phases', (_, uses) => {
    const other = named('other', uses);
    const clash = (first, second) => [`${first} and ${second} clash over heat in act`];
    expect(findClashes([phase('act', boil, other)])).toEqual(clash('boil', 'other'));
    expect(findClashes([phase('act', other, boil)])).toEqual(clash('other', 'boil'));
    expect(findClashes([phase('act', chain(boil, other))])).toEqual([]);
    expect(findClashes([phase('act', boil), phase('after', other)])).toEqual([]);
  });

  test('readers do not clash with each other, nor with the sender of a message', () => {
    const reader = named('reader', { reads: [Heat, Rang] });
    const sender = named('sender', { reads: [Heat], writes: [Rang] });
    expect(findClashes([phase('act', reader, sender)])).toEqual([]);
  });

  test.each([
    ['reads heat', {}, (world) => world.get(1, Heat)],
    ['writes heat', { reads: [Heat] }, (world) => world.set(1, Heat, { degrees: 1 })],
    ['writes weather', { reads: [Weather] }, (world) => world.edit(Weather)],
    ['reads hottest', { reads: [Heat] }, (world) => world.read(Hottest)],
    ['writes rang', { reads: [Rang] }, (world) => world.send(Rang, 'ding')],
    ['writes kettles', {}, (world) => world.agenda(Kettles)],
  ])('a system that %s undeclared is named, in a checked world only', (what, uses, run) => {
    const schedule = [phase('act', named('sneak', uses, run))];
    expect(() => runTick(worldWith(1), schedule)).toThrow(`sneak ${what} without declaring it`);
    expect(() => runTick(worldWith(1, World), schedule)).not.toThrow();
  });

  test('a value cannot be edited in place', () => {
    expect(() => Object.assign(worldWith(1).need(1, Heat), { degrees: 1 })).toThrow(TypeError);
  });

  test('a component that the world does not list cannot be used', () => {
    const Stray = component('stray', v.object({}));
    expect(() => worldWith(1).get(1, Stray)).toThrow('stray is not part of this world');
  });
});
