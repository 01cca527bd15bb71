import * as v from 'valibot';
import { agenda, component, type Entity, index, message, resource } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { addAmounts, type Amounts, listAmounts } from '../../rules/content/items.ts';
import { count } from '../../rules/fields.ts';
import { type JobType, materialsFor, typeOfJob } from '../../rules/health.ts';
import * as records from '../../rules/records.ts';
import { Crew, Crews } from '../missions/brains.ts';
import { SortedSets } from '../sorted-set.ts';
import { withAllAdded, emptyStorage } from '../storage/stacks.ts';
import { takeBack, transferring } from '../storage/transfers.ts';
import { SHIP, Site } from '../world/sites.ts';

export const Job = component('job', records.job);

/** Rings when a crew's work on a site is done. */
export const Works = agenda('works', Job);

/** The last number given to a job's `order` or `rank`. */
export const JobNumbers = resource('jobNumbers', v.object({ last: count }));

/** A job opened or moved in the queue, or a crew came free. */
export const WorkChanged = message('workChanged', v.null());

/** The jobs that no crew has. Like jobs cost the same, so only the oldest of each need be tried. */
export const OpenJobs = index('openJobs', [Job, Site], (world) => {
  const alike = new SortedSets<string>();
  const byOrder = new Map<number, { site: Entity; likeness: string }>();
  const special = new Map<Entity, records.Job>();

  world.observe(Job, (site, before, after) => {
    if (before?.crew === null) {
      alike.toggle(byOrder.get(before.order)?.likeness ?? '', before.order, false);
      byOrder.delete(before.order);
      special.delete(site);
    }
    if (after?.crew !== null) return;
    if (after.rank > 0 || listAmounts(after.delivered).length > 0) {
      special.set(site, after);
      return;
    }
    const likeness = likenessOf(world.need(site, Site), after);
    alike.toggle(likeness, after.order, true);
    byOrder.set(after.order, { site, likeness });
  });

  const siteOf = (order: number): Entity => byOrder.get(order)?.site ?? 0;
  return {
    /** In queue order, every job that could be the next taken. */
    candidates(): Entity[] {
      const oldest = alike.keys().map((likeness) => siteOf(alike.of(likeness)[0] ?? 0));
      return [...special.keys(), ...oldest]
        .map((site) => ({ site, job: world.need(site, Job) }))
        .toSorted((a, b) => b.job.rank - a.job.rank || a.job.order - b.job.order)
        .map(({ site }) => site);
    },
    /** The unranked jobs like this site's, oldest first. */
    like: (site: Entity): Entity[] =>
      alike.of(likenessOf(world.need(site, Site), world.need(site, Job))).map(siteOf),
    ranked: (): Entity[] => [...special].filter(([, job]) => job.rank > 0).map(([site]) => site),
  };
});

function likenessOf(site: records.Site, job: records.Job): string {
  return `${typeOfJob(site, job)} ${site.kind}`;
}

export const releasingJobs = access(transferring, {
  reads: [Site],
  writes: [Job, Crew, Crews, WorkChanged],
});

export function newJob(world: World): records.Job {
  world.send(WorkChanged, null);
  const order = ++world.edit(JobNumbers).last;
  return { order, rank: 0, crew: null, delivered: {}, payer: null, work: null, repair: false };
}

/** What a crew must still bring to a site. */
export function owedFor(world: World, site: Entity): Amounts {
  const type = jobTypeAt(world, site);
  const materials = materialsFor(world.need(site, Site).kind, type);
  return type === 'demolish' ? {} : addAmounts(materials, world.need(site, Job).delivered, -1);
}

export function jobTypeAt(world: World, site: Entity): JobType {
  return typeOfJob(world.need(site, Site), world.need(site, Job));
}

/** Takes a job from its crew, if it has one, and puts it back in the queue. */
export function release(world: World, site: Entity): void {
  const { crew } = world.need(site, Job);
  if (crew === null) return;
  const { jobs } = world.need(crew, Crew);
  world.patch(crew, Crew, { jobs: jobs.filter((other) => other !== site) });
  world.patch(site, Job, { crew: null, work: null });
  world.agenda(Crews).wake(crew);
  world.send(WorkChanged, null);
}

/** Ends a job undone. A crew brings back what it carries, and earlier loads return at once. */
export function withdrawJob(world: World, site: Entity): void {
  release(world, site);
  const { delivered, payer } = world.need(site, Job);
  takeBack(world, payer ?? SHIP, withAllAdded(emptyStorage(1), delivered, world.tick).stacks);
  world.send(WorkChanged, null);
  world.patch(site, Job, { delivered: {} });
  const { kind, planned, ruined } = world.need(site, Site);
  if (!ruined && (planned || BUILDINGS[kind].layer === 'foundation')) world.commands.despawn(site);
  else world.commands.remove(site, Job);
}
