import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { countsOf } from '../counts.ts';
import { DEFINITIONS } from '../definitions.ts';
import { Game } from '../game.ts';
import { findFault } from '../invariants/index.ts';
import { busyTown } from '../random-play.fixture.ts';
import { BadSaveError } from './bad-save.ts';
import { FORMAT_VERSION, migrate, MIGRATIONS } from './migrations.ts';
import { SnapshotWriter } from './write.ts';

function savedTown() {
  const s = busyTown();
  s.plan('depot', 16, 18);
  s.run(100);
  return JSON.parse(s.game.snapshot());
}

test('everything that the sim defines is in the world, and so in its snapshots', () => {
  const modules = import.meta.glob(['../**/*.ts', '!**/*.test.ts', '!**/*.fixture.ts'], {
    eager: true,
  });
  const defined = Object.values(modules)
    .flatMap((module) => Object.values(module))
    .filter((value) => typeof value?.slot === 'number');
  const names = (definitions) => definitions.map(({ name }) => name).toSorted();
  expect(names(DEFINITIONS)).toEqual(names([...new Set(defined)]));

  const { resources, components, agendas, messages } = savedTown();
  const saved = [resources, components, agendas, messages].flatMap(Object.keys).toSorted();
  expect(saved).toEqual(names(DEFINITIONS.filter(({ kind }) => kind !== 'index')));
});

test('a snapshot that reuses its unchanged parts equals a fresh one', () => {
  const s = busyTown();
  s.plan('foundation', 3, 4);
  s.run(300, () => expect(s.game.snapshot()).toBe(new SnapshotWriter(s.world).write()));
});

test('the hash follows the content, and not the order of keys', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;
  const world = savedTown();
  const hash = Game.load(1, world).hash();
  expect(Game.load(1, JSON.parse(JSON.stringify(world, reversed))).hash()).toBe(hash);
  world.resources.searches.failed++;
  expect(Game.load(1, world).hash()).not.toBe(hash);
});

test.each([
  ['"world tick": it is missing', (world) => delete world.tick],
  ['at most 1280 tiles a side', (world) => (world.resources.ground.size = 1e9)],
  ['do not make a whole map', (world) => world.resources.ground.chunks.pop()],
  ['more than its map can hold', (world) => (world.components.site[0].id.length = 1e6)],
  ['"site 1 kind"', (world) => (world.components.site[0].kind[0] = 'castle')],
  ['ids of site are out of order', (world) => (world.nextEntity = 2)],
  ['entity 1 has no job', (world) => (world.components.site[0].planned[0] = true)],
  ['overlaps something else', (world) => (world.components.site[0].x[1] -= 3)],
  ['Basalite came from nowhere', (world) => (world.resources.ledger.mined = {})],
  ['has no motion', (world) => (world.components.motion = [])],
  [
    'would never move on',
    (world) => (world.agendas.drivers = { awake: [], timers: [], waiting: [] }),
  ],
  [
    'two ground units share a tile',
    ({ components: { position } }) => {
      const rows = position[0].level.flatMap((level, row) => (level === 'ground' ? [row] : []));
      position[0].tile[rows[0]] = position[0].tile[rows[1]];
    },
  ],
])('a damaged world is refused with its cause: %s', (cause, damage) => {
  const world = savedTown();
  damage(world);
  expect(() => Game.load(1, world)).toThrow(BadSaveError);
  expect(() => Game.load(1, world)).toThrow(cause);
});

describe('migrations', () => {
  const steps = ['one', 'two', 'three'].map((name) => ({ name, migrate: (log) => [...log, name] }));

  test('an old save goes through each later one, in order', () => {
    const results = [1, 3, 4].map((version) => migrate(version, [], steps));
    expect(results).toEqual([['one', 'two', 'three'], ['three'], []]);
  });

  test('a newer save, a nonsense version and a failing step are each refused by name', () => {
    expect(() => Game.load(FORMAT_VERSION + 1, savedTown())).toThrow('update the game');
    expect(() => migrate(0, [], steps)).toThrow('no valid format version');
    expect(() => migrate(2, null, steps)).toThrow('the upgrade "two"');
  });

  test('every version has a sample save, which loads through its migrations and plays on', () => {
    const folder = new URL('samples/', import.meta.url);
    const saves = readdirSync(folder).map((name) =>
      JSON.parse(readFileSync(new URL(name, folder), 'utf8')),
    );
    const spies = MIGRATIONS.map((migration) => vi.spyOn(migration, 'migrate'));
    expect(new Set(saves.map(({ version }) => version)).size).toBe(FORMAT_VERSION);

    for (const { version, world } of saves) {
      const game = Game.load(version, world, { checked: true });
      const before = countsOf(game.world);
      for (let tick = 0; tick < 1200; tick++) game.step();
      expect(findFault(game.world)).toBeUndefined();
      expect(countsOf(game.world).basaliteMined).toBeGreaterThan(before.basaliteMined);
    }
    expect(spies.filter((spy) => spy.mock.calls.length === 0)).toEqual([]);
  });
});
