import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Replica } from '../client/replica.ts';
import { Game } from './game.ts';
import { findFault } from './invariants/index.ts';
import { Motion, Paths, Position, Travel } from './movement/components.ts';
import { busyTown, commandFor, difficulties, moves, runs } from './random-play.fixture.ts';

const reload = (game) => Game.load(1, JSON.parse(game.snapshot()), { checked: true });

function wait(game, ticks, eachTick) {
  for (let tick = 0; tick < ticks; tick++) {
    game.step();
    eachTick?.();
  }
}

function seenBy(game) {
  const seen = new Replica(game.board.size);
  seen.apply(game.view().update());
  return seen;
}

const sameBytes = (a, b) => Buffer.from(a.buffer).equals(Buffer.from(b.buffer));

test('items are conserved, no tile is shared, and a refusal changes nothing', async () => {
  const holds = fc.property(moves, difficulties, (played, difficulty) => {
    const s = busyTown(difficulty);
    for (const { dice, wait: ticks } of played) {
      const before = s.game.snapshot();
      if (s.game.apply(commandFor(s, dice)) !== null) expect(s.game.snapshot()).toBe(before);
      expect(findFault(s.world)).toBeUndefined();
      wait(s.game, ticks, () => {
        const onGround = s.world.query(Position).filter(([, { level }]) => level === 'ground');
        if (new Set(onGround.map(([, { tile }]) => tile)).size < onGround.length) {
          throw new Error(`two units share a tile on tick ${s.world.tick}`);
        }
      });
    }
  });
  await fc.assert(holds, { ...runs(25), endOnFailure: true });
});

test('a game saved and loaded at any tick goes on as one left running', async () => {
  let loadsInBattle = 0;
  const holds = fc.property(moves, difficulties, (played, difficulty) => {
    const s = busyTown(difficulty);
    let copy = reload(s.game);
    for (const [index, { dice, wait: ticks }] of played.entries()) {
      const command = commandFor(s, dice);
      expect(copy.apply(command)).toBe(s.game.apply(command));
      const savedAfter = dice[6] % (ticks + 1);
      wait(copy, savedAfter);
      if (index % 4 === 0) {
        copy = reload(copy);
        if (s.creatures().some(({ aim }) => aim !== null)) loadsInBattle++;
      }
      wait(copy, ticks - savedAfter);
      wait(s.game, ticks);
    }
    expect(copy.hash()).toBe(s.game.hash());
  });
  await fc.assert(holds, { ...runs(20), endOnFailure: true });
  expect(loadsInBattle).toBeGreaterThan(20);
});

test('bases, stock, regions and the updated view all equal a rebuild', async () => {
  const holds = fc.property(moves, difficulties, (played, difficulty) => {
    const s = busyTown(difficulty);
    const viewer = s.game.view();
    const seen = new Replica(s.game.board.size);
    for (const [index, { dice, wait: ticks }] of played.entries()) {
      s.game.apply(commandFor(s, dice));
      wait(s.game, ticks);
      seen.apply(structuredClone(viewer.update()));
      if (index % 8 > 0) continue;

      const rebuilt = reload(s.game);
      const fresh = seenBy(rebuilt);
      expect(seen.entities).toEqual(fresh.entities);
      expect(sameBytes(seen.board.ground, fresh.board.ground)).toBe(true);
      expect(sameBytes(seen.board.bases, fresh.board.bases)).toBe(true);
      const tiles = Array.from({ length: 240 }, (_, n) => s.at(n % 24, Math.floor(n / 24)));
      const reach = ({ world }) => tiles.map((to) => world.read(Paths).connected(s.at(6, 2), to));
      expect(reach(s.game)).toEqual(reach(rebuilt));
    }
  });
  await fc.assert(holds, { ...runs(20), endOnFailure: true });
});

test('whatever was built, no unit is held up for long, and none is stuck that has a way', async () => {
  const holds = fc.property(moves, difficulties, (played, difficulty) => {
    const s = busyTown(difficulty);
    for (const { dice, wait: ticks } of played) {
      s.game.apply(commandFor(s, dice));
      wait(s.game, ticks);
    }
    const setOff = new Map();
    wait(s.game, 3000, () => {
      for (const [unit, { to, state }] of s.world.query(Travel)) {
        if (state === 'arrived' || state === 'stuck') setOff.delete(unit);
        else if (setOff.get(unit)?.to !== to) setOff.set(unit, { to, tick: s.world.tick });
        else if (s.world.tick - setOff.get(unit).tick > 1500) throw new Error(`${unit} is locked`);
      }
    });
    for (const [unit, { held }] of s.world.query(Motion)) {
      const hasWay = s.world.read(Paths).connected(s.tile(unit), s.world.need(unit, Travel).to);
      if (held === 'noPath') expect(hasWay).toBe(false);
    }
  });
  await fc.assert(holds, { ...runs(20), endOnFailure: true });
});
