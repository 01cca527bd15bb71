import type { Entity } from '../../ecs/definitions.ts';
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
import { materialsFor } from '../../rules/health.ts';
import { least } from '../../rules/least.ts';
import { Crew, Crews } from '../missions/brains.ts';
import { report, spanFromNow, thinking } from '../missions/thinking.ts';
import { Position } from '../movement/components.ts';
import { BaseChanged } from '../network/bases.ts';
import { Reserves } from '../sharing/machine.ts';
import { supplying, takeFromBase, totalsOf } from '../sharing/supply.ts';
import { asMuchAsFits, withAllAdded } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { boardOf, middleTile, Site } from '../world/sites.ts';
import { AvailableCrews, baseOf, freeCrews } from './free-crews.ts';
import { Job, jobTypeAt, OpenJobs, owedFor, WorkChanged } from './jobs.ts';
import { setReserves } from './reserves.ts';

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
