import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { listAmounts } from '../../rules/content/items.ts';
import { materialsFor } from '../../rules/health.ts';
import { repair } from '../combat/mending.ts';
import { book, Ledger } from '../storage/ledger.ts';
import { withAllAdded, withAllTaken } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { Unit } from '../units/components.ts';
import { Happened } from '../world/events.ts';
import { middleTile, Site } from '../world/sites.ts';
import { Job, jobTypeAt, owedFor, release, Works } from './jobs.ts';
import { raise, raising, remove } from './raise.ts';

export const finishJobs = system(
  function finishJobs(world: World): void {
    world.agenda(Works).visit((site) => {
      const job = world.get(site, Job);
      // Its crew may have been called away since the timer was set.
      if (job?.crew && job.work && job.work.end <= world.tick) finish(world, site, job.crew);
    });
  },
  raising,
  { writes: [Ledger, Happened] },
);

function finish(world: World, site: Entity, crew: Entity): void {
  const { kind } = world.need(site, Site);
  const type = jobTypeAt(world, site);
  const materials = materialsFor(kind, type);
  const cargo = world.need(crew, Storage);
  release(world, site);
  for (const [item, count] of listAmounts(materials)) {
    book(world, type === 'demolish' ? 'refunded' : 'spent', item, count);
  }
  if (type === 'demolish') {
    world.set(crew, Storage, withAllAdded(cargo, materials, world.tick));
    world.send(Happened, { type: 'demolished', kind, tile: middleTile(world, site) });
    remove(world, site, world.need(crew, Unit).home);
    return;
  }
  world.set(crew, Storage, withAllTaken(cargo, owedFor(world, site)));
  if (type === 'build') {
    raise(world, site);
    world.send(Happened, { type: 'built', site, kind });
    return;
  }
  world.commands.remove(site, Job);
  repair(world, site);
}
