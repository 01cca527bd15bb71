import * as fc from 'fast-check';
import { BUILDINGS } from '../rules/content/buildings.ts';
import { STUDY_IDS } from '../rules/content/studies.ts';
import { UNIT_KINDS } from '../rules/content/units.ts';
import { FACINGS } from '../rules/site.ts';
import { Job } from './construction/jobs.ts';
import { Setting } from './factory/components.ts';
import { Base, Member } from './network/bases.ts';
import { scenario } from './scenario.fixture.ts';
import { Machine } from './sharing/machine.ts';
import { gatherWave } from './threat/waves.ts';
import { Home } from './units/components.ts';
import { Site } from './world/sites.ts';

const TOWN = `
  SSSSSS=OO==DDD....bb..??
  SSSSSS.OO..DDD....bbb.??
  SSSSSS>....DDD.~~.....??
  SSSSSS......v..~~..cc...
  TT=.....#G#........c....
  TT=.BBB.#.....DDD.......
  ..==BBB>#..e.<DDD==OO...
  ....BBB.......DDD..OO...
  .bb.......#.............
  .bb.......#....ff.....??
  CC=II=RRR=FFF=LLL..CC=PP.
  CC.II.RRR=.F.=LLL..CC.PP>
  OO====RRRRRR==LLL..II=...
  OO..PPRRRRRRFFF....II....
  ....PP>......F...........`;
const [WIDTH, HEIGHT] = [24, 15];

const PLACEABLE = [
  'depot',
  'silo',
  'barracks',
  'drill',
  'refinery',
  'fabricator',
  'lab',
  'outpost',
  'gunTurret',
  'gate',
];
const ITEMS = ['basalite', 'colite', 'ferrite', 'iron', 'bolts'];

/** A small town at work, with enough in stock to build on. */
export function busyTown(difficulty = 'normal') {
  const studied = ['sample', 'gearing', 'haulage', 'munitions'];
  const s = scenario(TOWN, { studied, difficulty });
  for (const home of [s.ship, ...s.depots]) {
    s.unit(home, 'harvester', { type: 'gather', tile: s.mark('b') });
    s.unit(home, 'crew');
    s.give(home, 'basalite', 250);
  }
  s.unit(s.ship, 'scout');
  s.unit(s.depots[0], 'harvester', { type: 'gather', tile: s.mark('c') });
  for (let bots = 0; bots < 3; bots++) {
    s.unit(s.barracks[0], 'swordBot', { type: 'patrol', from: s.at(7, 2), to: s.at(17, 8) });
  }
  for (const silo of s.silos) {
    for (const item of ['basalite', 'iron', 'bolts'])
      s.give(silo, item, item === 'basalite' ? 500 : 90);
  }
  const slots = [{ out: { item: 'ferrite', keep: 0 }, back: { item: 'iron', keep: 0 } }];
  s.unit(s.depots[1], 'truck', { type: 'route', from: s.outposts[0], to: s.outposts[1], slots });
  s.give(s.ship, 'magazine', 8);
  // Nests on either side, and a wave that is announced to arrive in the thick of things.
  s.hive(s.at(30, 20), 0);
  s.hive(s.at(-5, 26), 0);
  const muster = { skitter: 14, brute: 2, spitter: 2, gnawer: 3 };
  gatherWave(s.world, s.hive(s.at(60, 12)), s.at(7, 10), muster);
  s.world.flush();
  s.do({ type: 'queueStudies', studies: ['lightFrames'] });
  return s;
}

/** Each move is a few dice, which `commandFor` reads against the world as it then is. */
export const moves = fc.array(
  fc.record({
    dice: fc.array(fc.noBias(fc.nat(9999)), { minLength: 7, maxLength: 7 }),
    wait: fc.constantFrom(0, 0, 1, 2, 7, 30, 60, 150),
  }),
  { minLength: 60, maxLength: 120, size: 'max' },
);

export function commandFor({ world, at, site }, [what, who, x, y, a, b, c]) {
  const pick = (list, die) => list[die % list.length];
  const any = (kind, die = who) => pick(world.query(kind), die)?.[0] ?? 1;
  const [left, top] = [x % WIDTH, y % HEIGHT];
  const tile = at(left, top);
  const line = Array.from({ length: 1 + (a % 6) }, (_, n) =>
    b % 2 ? [left + n, top] : [left, top + n],
  );
  const ore = pick([at(18, 0), at(20, 1), at(19, 3), at(1, 8), at(15, 9), at(11, 6)], c);
  const slot = { home: any(Home), berth: a % 3 };
  const order = (given) => ({ type: 'order', home: slot.home, berths: [0, 1, 2, 3], order: given });
  const place = (...sites) => ({ type: 'place', sites });
  const building = place(site(pick(PLACEABLE, a), left, top, pick(FACINGS, b)));
  const rule = (die) => (die % 3 ? { item: pick(ITEMS, die), keep: die % 4 ? 0 : 20 } : null);
  const slots = [
    { out: rule(x), back: rule(y) },
    { out: rule(b), back: rule(c) },
  ];
  const stop = (die) =>
    pick(
      world.query(Site).filter(([, { kind }]) => BUILDINGS[kind].receives),
      die,
    )[0];
  return pick(
    [
      building,
      building,
      place(...line.map((one) => site('foundation', ...one))),
      place(...line.map((one) => site('wall', ...one))),
      { type: 'demolish', tiles: line.map((one) => at(...one)) },
      { type: 'cancel', sites: [any(Job)] },
      { type: 'buildNext', site: any(Job) },
      { type: 'turn', site: any(c % 2 ? Home : Site), facing: pick(FACINGS, b) },
      { type: 'switch', building: any(Member), on: a % 3 > 0 },
      { type: 'filter', building: any(Member), items: a % 3 ? [pick(ITEMS, b)] : null },
      {
        type: 'discard',
        from: any(c % 2 ? Base : Member),
        item: pick(ITEMS, b),
        count: 1 + (a % 60),
      },
      { type: 'fillBerth', ...slot, kind: pick(UNIT_KINDS, b) },
      { type: 'fillBerth', ...slot, kind: 'harvester' },
      { type: 'fillBerth', ...slot, kind: 'truck' },
      order({ type: 'route', from: stop(b), to: stop(c), slots }),
      {
        type: 'setRecipe',
        sites: [any(Setting)],
        recipe: pick(['iron', 'bolts', 'gears', 'magazine'], a),
      },
      { type: 'switch', building: any(Machine), on: a % 2 > 0 },
      {
        type: 'setLimit',
        base: any(Base),
        item: pick(ITEMS, b),
        limit: pick([0, 15, 'none', 'default'], c),
      },
      { type: 'queueStudies', studies: [pick(STUDY_IDS, a)].slice(b % 5 ? 0 : 1) },
      { type: 'rebuild', sites: a % 2 ? 'all' : [any(Site)] },
      order({ type: 'attack', tile: pick([at(30, 20), at(-5, 26)], c) }),
      { type: 'callWave' },
      { type: 'clearBerth', ...slot },
      { type: 'moveUnit', ...slot, to: { home: any(Home, c), berth: b % 3 } },
      order({ type: 'gather', tile: ore }),
      order({ type: 'gather', tile: ore }),
      order({ type: pick(['guard', 'scout', 'fly'], c), tile }),
      order(pick([{ type: 'explore' }, { type: 'recall' }], c)),
      order({ type: 'patrol', from: tile, to: at(b % WIDTH, c % HEIGHT) }),
    ],
    what,
  );
}

/** A sandbox takes other paths through building and demolishing, between ticks. */
export const difficulties = fc.constantFrom('normal', 'normal', 'sandbox');

/** More with `RUNS=2000 npx vitest run src/sim/random-play`. */
export function runs(usual) {
  return { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? usual) };
}
