import { expect, test } from 'vitest';
import { pointOf } from '../rules/geometry.ts';
import { pickUnit, toggleBuilding, toggleDemolish, turnSite } from './actions.ts';
import type { Contact } from './gestures.ts';
import { Pointer } from './pointer.ts';
import { depotAt, sitDown, tile } from './table.fixture.ts';

function onAPhone() {
  const table = sitDown();
  const { game } = table;
  const { camera } = game;
  camera.resize(400, 800);
  game.setClearing({ x: 0, y: 0, width: 400, height: 800 });
  const pointer = new Pointer(game, () => {});
  const { gestures } = pointer;
  const over = (x: number, y: number): Contact => {
    const spot = pointOf(game.world.board.size, tile(0, 0));
    return {
      x: (spot.x + x + 0.5 - camera.view.x) * camera.shot.scale,
      y: (spot.y + y + 0.5 - camera.view.y) * camera.shot.scale,
      id: 1,
      timeMs: 0,
      touch: true,
      shift: false,
      secondary: false,
    };
  };
  const tap = (x: number, y: number) => {
    const at = over(x, y);
    gestures.down(at);
    gestures.up(at);
  };
  return { ...table, pointer, gestures, over, tap };
}

test('a stroke held at the edge scrolls the map, and grows as it does', () => {
  const { game, world, pointer, gestures, over } = onAPhone();
  game.send({ type: 'place', sites: [depotAt(12, 4)] });
  toggleDemolish(game);
  gestures.down(over(0, 5));
  const edge = { ...over(0, 5), x: 400 };
  gestures.move(edge);
  for (let frame = 0; frame < 30; frame++) pointer.scrollAtEdge(16);
  expect(world.siteOn(tile(12, 4))).toBeDefined();
  gestures.up(edge);
  expect(world.siteOn(tile(12, 4))).toBeUndefined();
});

test('a tool put away in mid-stroke does nothing when the finger lifts', () => {
  const { game, world, gestures, over } = onAPhone();
  game.send({ type: 'place', sites: [depotAt(2, 4)] });
  toggleDemolish(game);
  gestures.down(over(3, 5));
  game.back();
  gestures.up(over(3, 5));
  expect(world.siteOn(tile(3, 5))).toBeDefined();
});

test('demolishing what is already marked takes the mark off', () => {
  const { game, world, ship, deliver, tap } = onAPhone();
  game.send({
    type: 'order',
    home: ship,
    berths: [0],
    order: { type: 'gather', tile: tile(0, 15) },
  });
  game.send({ type: 'place', sites: [depotAt(2, 4)] });
  deliver({ ticks: 2400 });
  toggleDemolish(game);
  const marks = [0, 1].map(() => {
    tap(3, 5);
    deliver();
    return world.siteOn(tile(3, 5))?.job !== undefined;
  });
  expect(marks).toEqual([true, false]);
  expect(world.siteOn(tile(3, 5))?.site.planned).toBe(false);
});

test('a pinned tool stays in hand and keeps its facing; unpinned, it is put away', () => {
  const { game, world, tap } = onAPhone();
  toggleBuilding(game, 'depot');
  Object.assign(game.habits, { pinned: true, facing: 'up' });
  tap(3, 5);
  expect(world.directory.jobs.size).toBe(0);
  tap(3, 5);
  game.habits.pinned = false;
  tap(-4, 8);
  tap(-4, 8);
  expect([...world.directory.jobs.values()].map(({ site }) => site.facing)).toEqual(['up', 'up']);
  expect(game.tool).toBeNull();
});

test('turning skips a side where the entrance would be covered', () => {
  const { game, world, deliver } = onAPhone();
  game.send({ type: 'place', sites: [depotAt(2, 4), depotAt(5, 4)] });
  deliver();
  turnSite(game, world.siteOn(tile(5, 4))!);
  deliver();
  expect(world.siteOn(tile(5, 4))?.site.facing).toBe('up');
});

test('a finger near ore hits it, and one far from any is told so', () => {
  const { game, world, notices, tap } = onAPhone();
  pickUnit(game, world.ship!, 0);
  tap(0, 8);
  expect(notices).toEqual(["There's no ore there"]);
  tap(0, 13);
  expect(world.ship?.home.berths[0]?.mission).toEqual({ type: 'gather', tile: tile(0, 15) });
});

test('a unit resting at home can be tapped', () => {
  const { game, ship, tap } = onAPhone();
  game.advance(16);
  tap(-1, 0.5);
  expect(game.selection).toMatchObject({ id: ship, berth: 2 });
  tap(-4, 0);
  expect(game.selection).toMatchObject({ id: ship, berth: null });
});
