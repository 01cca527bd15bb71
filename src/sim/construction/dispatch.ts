import { type Entity, index } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import {
  addAmounts,
  type Amounts,
  covers,
  type ItemKind,
  listAmounts,
} from '../../rules/content/items.ts';
import { squaredDistance } from '../../rules/geometry.ts';
import { least } from '../least.ts';
import { Crew, Crews } from '../missions/brains.ts';
import { isAt, isFreeToWork, report, spanFromNow, thinking } from '../missions/thinking.ts';
import { Position } from '../movement/components.ts';
import { BaseChanged, Member } from '../network/bases.ts';
import { SortedSet } from '../sorted-set.ts';
import { asMuchAsFits, withAllAdded } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { Exchanges } from '../sharing/exchanges.ts';
import { Reserves } from '../sharing/machine.ts';
import { supplying, takeFromBase, totalOf, totalsOf } from '../sharing/supply.ts';
import { Flows } from '../storage/flows.ts';
import { Unit } from '../units/components.ts';
import { boardOf, middleTile, Site } from '../world/sites.ts';
import { Job, jobTypeAt, OpenJobs, owedFor, WorkChanged } from './jobs.ts';
import { materialsFor } from '../../rules/health.ts';

export const AvailableCrews = index('availableCrews', [Crew], (world) => {
  const crews = new SortedSet();
  world.observe(Crew, (crew, _, after) => crews.toggle(crew, after?.available ?? false));
  return crews;
});

export const dispatchCrews = system(
  function dispatchCrews(world: World): void {
    if (world.received(WorkChanged).length + world.received(BaseChanged).length === 0) return;
    while (dispatchOne(world));
    setReserves(world);
  },
  thinking,
  supplying,
  { reads: [OpenJobs, AvailableCrews, WorkChanged], writes: [Job, Crew, Crews, Reserves] },
);

/** Gives the first job that can be paid for to the nearest crew that can pay. */
function dispatchOne(world: World): boolean {
  const candidates = world.read(OpenJobs).candidates();
  if (candidates.length === 0) return false;
  const crews = freeCrews(world);
  const { size } = boardOf(world);
  // Reaching a job means that no free crew could pay for the ranked ones above it.
  const savedUp = new Set<ItemKind>();

  for (const site of candidates) {
    const owed = owedFor(world, site);
    const items = listAmounts(owed).map(([item]) => item);
    const able = items.some((item) => savedUp.has(item))
      ? []
      : crews.filter((crew) => covers(stockFor(world, crew), owed));
    const middle = middleTile(world, site);
    const crew = least(able, (one) =>
      squaredDistance(size, world.need(one, Position).tile, middle),
    );
    if (crew) {
      load(world, crew, batchFrom(world, crew, site));
      return true;
    }
    if (world.need(site, Job).rank > 0) for (const item of items) savedUp.add(item);
  }
  return false;
}

function freeCrews(world: World): Entity[] {
  const { values } = world.read(AvailableCrews);
  return values.filter((crew) => isFreeToWork(world, crew) && isAt(world, crew, 'home'));
}

/** Each base with a free crew holds back the cost of the first plan that it has a source for. */
function setReserves(world: World): void {
  const costs = world
    .read(OpenJobs)
    .candidates()
    .map((site) => owedFor(world, site));
  const bases = new Set(
    costs.length > 0 ? freeCrews(world).map((crew) => baseOf(world, crew)) : [],
  );
  const exchanges = world.edit(Exchanges);
  const held = [...bases].flatMap((base) => {
    const hasSource = ([item]: [ItemKind, number]): boolean =>
      totalOf(world, base, item) > 0 || world.need(base, Flows).items[item] !== undefined;
    const amounts = costs.find((cost) => listAmounts(cost).every(hasSource));
    return amounts ? [{ base, amounts }] : [];
  });
  const reserves = world.edit(Reserves);
  if (describe(held) === describe(reserves.held)) return;
  for (const { base } of [...reserves.held, ...held]) {
    exchanges.stir(exchanges.of(base));
    world.send(BaseChanged, base);
  }
  reserves.held = held;
}

function describe(held: readonly { base: Entity; amounts: Amounts }[]): string {
  return held.map(({ base, amounts }) => [base, listAmounts(amounts)]).join(';');
}

function baseOf(world: World, crew: Entity): Entity {
  return world.need(world.need(crew, Unit).home, Member).base;
}

function stockFor(world: World, crew: Entity): Amounts {
  return totalsOf(world, baseOf(world, crew));
}

/** Foundation and walls go together, nearest next, as many as the crew can carry and pay for. */
function batchFrom(world: World, crew: Entity, first: Entity): Entity[] {
  const site = world.need(first, Site);
  const { layer } = BUILDINGS[site.kind];
  const type = jobTypeAt(world, first);
  const cost = materialsFor(site.kind, type);
  const open = world.read(OpenJobs);
  // The rest of a batch is unranked, and must not pass a ranked job.
  if (layer === 'building' || open.ranked().some((other) => other !== first)) return [first];

  const { size } = boardOf(world);
  const { slots } = world.need(crew, Storage);
  const tiles = new Map(open.like(first).map((other) => [other, middleTile(world, other)]));
  const batch: Entity[] = [];
  for (let next: Entity | undefined = first; next !== undefined;) {
    batch.push(next);
    tiles.delete(next);
    const total = addAmounts({}, cost, batch.length + 1);
    if (!covers(asMuchAsFits(total, slots), total)) break;
    if (type !== 'demolish' && !covers(stockFor(world, crew), total)) break;
    const from = middleTile(world, next);
    next = least(tiles, ([, tile]) => squaredDistance(size, from, tile))?.[0];
  }
  return batch;
}

function load(world: World, crew: Entity, jobs: readonly Entity[]): void {
  const storage = world.need(crew, Storage);
  const owed = jobs.reduce((sum: Amounts, site) => addAmounts(sum, owedFor(world, site)), {});
  const cargo = asMuchAsFits(owed, storage.slots);
  for (const [item, count] of listAmounts(cargo))
    takeFromBase(world, baseOf(world, crew), item, count);
  world.set(crew, Storage, withAllAdded(storage, cargo, world.tick));

  // A plan that needs more trips keeps its rank until the last.
  const isLastTrip = covers(cargo, owed);
  for (const site of jobs) world.patch(site, Job, isLastTrip ? { crew, rank: 0 } : { crew });
  world.set(crew, Crew, { jobs, available: false });
  report(world, crew, 'loading', { progress: spanFromNow(world, 1) });
  world.agenda(Crews).wakeAt(crew, world.tick + 1);
}
