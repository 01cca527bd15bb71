import type { Entity } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { addAmounts, covers } from '../../rules/content/items.ts';
import { ticksFor } from '../../rules/health.ts';
import {
  Job,
  jobTypeAt,
  owedFor,
  release,
  releasingJobs,
  WorkChanged,
  Works,
} from '../construction/jobs.ts';
import { contents } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { takeBack } from '../storage/transfers.ts';
import { Unit } from '../units/components.ts';
import { middleTile, Site } from '../world/sites.ts';
import { Crew, Crews } from './brains.ts';
import { goTo, isFreeToWork, report, rest, spanFromNow, runBrains, thinking } from './thinking.ts';

const ACTIVITIES = { build: 'building', repair: 'repairing', demolish: 'demolishing' } as const;

export const runCrews = system(
  function runCrews(world: World): void {
    runBrains(world, Crews, think);
  },
  thinking,
  releasingJobs,
  { writes: [Works] },
);

function think(world: World, crew: Entity): void {
  if (!isFreeToWork(world, crew)) {
    for (const site of world.need(crew, Crew).jobs) release(world, site);
  }
  const [site] = world.need(crew, Crew).jobs;
  if (site === undefined) comeHome(world, crew);
  else work(world, crew, site);
}

function comeHome(world: World, crew: Entity): void {
  const available = rest(world, crew);
  if (available || world.need(crew, Crew).available) world.send(WorkChanged, null);
  world.patch(crew, Crew, { available });
  if (!available) return;
  const { stacks } = world.need(crew, Storage);
  world.patch(crew, Storage, { stacks: [] });
  takeBack(world, world.need(crew, Unit).home, stacks);
}

function work(world: World, crew: Entity, site: Entity): void {
  const type = jobTypeAt(world, site);
  const { kind: building } = world.need(site, Site);
  if (!goTo(world, crew, middleTile(world, site))) {
    report(world, crew, 'flyingToJob', { building });
    return;
  }
  const job = world.need(site, Job);
  const cargo = contents(world.need(crew, Storage));
  if (!covers(cargo, owedFor(world, site))) {
    const payer = world.need(crew, Unit).home;
    world.set(site, Job, { ...job, delivered: addAmounts(job.delivered, cargo), payer });
    world.patch(crew, Storage, { stacks: [] });
    release(world, site);
    return;
  }
  const progress = job.work ?? spanFromNow(world, ticksFor(building, type));
  world.set(site, Job, { ...job, work: progress });
  world.agenda(Works).wakeAt(site, progress.end);
  report(world, crew, ACTIVITIES[type], { building, progress });
}
