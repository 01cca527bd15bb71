import { expect } from 'vitest';
import { baseName } from '../rules/base-name.ts';
import { BUILDING_KINDS, BUILDINGS } from '../rules/content/buildings.ts';
import { efficiencyOf } from '../rules/efficiency.ts';
import { EXPLORED, oreBits, SHALLOWS } from '../rules/ground.ts';
import { conditionsOf } from '../rules/machines.ts';
import { OPENING } from '../rules/setup.ts';
import { entranceOf, FACINGS } from '../rules/site.ts';
import { Job } from './construction/jobs.ts';
import { Game } from './game.ts';
import { findFault } from './invariants/index.ts';
import { Crew } from './missions/brains.ts';
import { Motion, Position } from './movement/components.ts';
import { Base } from './network/bases.ts';
import { bareWorld, erect } from './new-world.ts';
import { Progress } from './progress/progress.ts';
import { Research } from './progress/research.ts';
import { totalsOf } from './sharing/supply.ts';
import { book, Ledger } from './storage/ledger.ts';
import { contents, withAdded } from './storage/stacks.ts';
import { Stock, Storage } from './storage/stock.ts';
import { setStorage } from './storage/transfers.ts';
import { Creature, Wave } from './threat/components.ts';
import { settle } from './threat/hives.ts';
import { gatherWave, setOut } from './threat/waves.ts';
import { Home, Status } from './units/components.ts';
import { makeUnit } from './units/homes.ts';
import { viewOfEntity } from './view/view.ts';
import { Happened } from './world/events.ts';
import { Ground, GroundLayer } from './world/ground.ts';
import { Site } from './world/sites.ts';

const SIZE = 96;
const MARGIN = 8;
const KINDS = {
  S: 'ship',
  D: 'depot',
  O: 'silo',
  B: 'barracks',
  R: 'refinery',
  F: 'fabricator',
  L: 'lab',
  P: 'outpost',
  T: 'gunTurret',
  G: 'gate',
  W: 'watchtower',
  '#': 'wall',
  '=': 'foundation',
};
const ORES = { b: 'basalite', c: 'colite', f: 'ferrite', e: 'evolite', u: 'cuprite' };
/** A Drill, by the ore under it. */
const DRILLS = { C: 'colite', I: 'ferrite' };
const ARROWS = { down: 'v', left: '<', up: '^', right: '>' };

/**
 * A checked game on a drawn map, all explored but for `?`. S ship, D Depot, O Silo, B Barracks,
 * R Refinery, F Fabricator, L Lab, P Outpost, T Gun Turret, G Gate, W Watchtower,
 * C and I Drills on Colite and Ferrite, # wall,
 * = foundation, ~ shallows, b c f u e ore. An arrow marks each entrance, and a digit names a tile.
 * Homes start empty. With no S, the ship lies far off.
 */
export function scenario(drawing, { studied = [], difficulty = 'normal' } = {}) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim());
  const at = (x, y) => (y + MARGIN) * SIZE + x + MARGIN;
  const cells = rows.flatMap((row, y) => row.split('').map((char, x) => ({ char, x, y })));
  const bytes = new Uint8Array(SIZE * SIZE).fill(EXPLORED);
  for (const { char, x, y } of cells) {
    if (char in ORES) bytes[at(x, y)] |= oreBits(ORES[char]);
    if (char in DRILLS) bytes[at(x, y)] |= oreBits(DRILLS[char]);
    if (char === '~') bytes[at(x, y)] |= SHALLOWS;
  }
  const world = bareWorld({ ...OPENING, difficulty }, new GroundLayer(SIZE, bytes), {
    checked: true,
  });
  world.edit(Progress).unlocked = BUILDING_KINDS.filter((kind) => kind !== 'ship');
  world.edit(Research).done = studied;
  const game = new Game(world);
  const site = (kind, x, y, facing = 'down') => ({ kind, x: x + MARGIN, y: y + MARGIN, facing });

  const ship = cells.find(({ char }) => char === 'S') ?? { x: 75, y: 80 };
  erect(world, site('ship', ship.x, ship.y, 'right'));
  const drawn = {
    depot: [],
    silo: [],
    barracks: [],
    refinery: [],
    fabricator: [],
    lab: [],
    outpost: [],
    drill: [],
    gunTurret: [],
  };
  for (const { char, x, y } of cells) {
    const kind = char in DRILLS ? 'drill' : KINDS[char];
    if (!kind || game.board.structureAt(at(x, y))) continue;
    const facing = FACINGS.find((one) => {
      const entrance = entranceOf(site(kind, x, y, one));
      return entrance && rows[entrance.y - MARGIN]?.[entrance.x - MARGIN] === ARROWS[one];
    });
    const built = erect(world, site(kind, x, y, facing));
    drawn[kind]?.push(built);
  }
  for (const { char, x, y } of cells) {
    if (char === '?') world.edit(Ground).setFlag(at(x, y), EXPLORED, false);
  }
  const events = [];
  world.listen(Happened, (event) => events.push({ ...event, tick: world.tick }));

  const self = {
    game,
    world,
    events,
    at,
    site,
    ship: 1,
    depots: drawn.depot,
    silos: drawn.silo,
    barracks: drawn.barracks,
    refineries: drawn.refinery,
    fabricators: drawn.fabricator,
    labs: drawn.lab,
    outposts: drawn.outpost,
    drills: drawn.drill,
    turrets: drawn.gunTurret,
    /** Puts a hive on a tile of Evolite. */
    hive(tile, size = 1) {
      world.edit(Ground).bytes[tile] |= oreBits('evolite');
      const hive = settle(world, tile, size);
      world.flush();
      return hive;
    },
    /** Sends creatures from a hive to a tile, with no warning. */
    wave(hive, tile, muster) {
      gatherWave(world, hive, tile, muster);
      world.flush();
      const [id, wave] = world.query(Wave).at(-1);
      setOut(world, id, wave);
      world.flush();
      return wave;
    },
    creatures: () => world.query(Creature).map(([, creature]) => creature),
    ruins: () =>
      world
        .query(Site)
        .filter(([, { ruined }]) => ruined)
        .map(([id]) => id),
    count: (type) => events.filter((event) => event.type === type).length,
    /** The first tile drawn with this character. */
    mark: (char) => cells.filter((cell) => cell.char === char).map(({ x, y }) => at(x, y))[0],
    do(command) {
      expect(game.apply(command)).toBeNull();
    },
    /** Plans one thing and returns its id. */
    plan(...where) {
      self.do({ type: 'place', sites: [site(...where)] });
      return world.commands.nextEntity - 1;
    },
    demolish: (x, y) => self.do({ type: 'demolish', tiles: [at(x, y)] }),
    /** Makes a unit at once in the first empty slot that takes it. */
    unit(home, kind, order) {
      const accepted = BUILDINGS[game.board.site(home).kind].berths;
      const berth = self
        .berths(home)
        .findIndex((one, index) => one.kind === null && accepted[index].includes(kind));
      makeUnit(world, home, berth, kind);
      world.flush();
      if (order) self.do({ type: 'order', home, berths: [berth], order });
      return self.berths(home)[berth].unit;
    },
    /** Adds stock, in stacks that are each newer than the last. */
    give(building, item, count) {
      game.step();
      const stack = { item, count, born: world.tick };
      setStorage(world, building, withAdded(world.need(building, Storage), stack));
      book(world, 'mined', item, count);
    },
    run(ticks, eachTick) {
      for (let tick = 0; tick < ticks; tick++) {
        game.step();
        eachTick?.();
      }
      expect(findFault(world)).toBeUndefined();
    },
    /** Returns how many ticks it took. */
    until(isDone, limit = 5000) {
      const start = world.tick;
      while (!isDone() && world.tick - start < limit) game.step();
      expect(isDone(), `not done within ${limit} ticks`).toBeTruthy();
      expect(findFault(world)).toBeUndefined();
      return world.tick - start;
    },
    /** Plays until no job is left and the crews have had time to come home. */
    finishWork() {
      self.until(() => world.query(Job).length === 0);
      self.until(() => world.query(Crew).every(([, { available }]) => available));
      self.run(2);
    },
    berths: (home) => world.need(home, Home).berths,
    held: (entity) => contents(world.need(entity, Storage)),
    stacks: (entity) => world.need(entity, Storage).stacks.map((one) => `${one.count} ${one.item}`),
    base: (x, y) => game.board.baseAt(at(x, y)),
    stock: (x, y) => world.read(Stock).of(self.base(x, y)),
    machine: (entity) => viewOfEntity(world, entity).machine,
    conditions: (entity) => conditionsOf(self.machine(entity)),
    /** In percent. */
    efficiency: (entity) => Math.round(100 * efficiencyOf(self.machine(entity), world.tick)),
    made: (item) => world.read(Ledger).made[item] ?? 0,
    make: (recipe, ...sites) => self.do({ type: 'setRecipe', sites, recipe }),
    totals: (x, y) => totalsOf(world, self.base(x, y)),
    baseName: (x, y) => baseName(world.need(game.board.baseAt(at(x, y)), Base).number),
    stands: (entity) => game.board.site(entity)?.planned === false,
    job: (entity) => world.get(entity, Job),
    tile: (unit) => world.need(unit, Position).tile,
    motion: (unit) => world.need(unit, Motion),
    activity: (unit) => world.need(unit, Status).activity,
    deliveries: (building) =>
      events.filter((event) => event.type === 'delivered' && event.building === building),
  };
  return self;
}
