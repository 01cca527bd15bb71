import { runPhase } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { SETTLE } from '../schedule.ts';
import { SHIP, Site } from '../world/sites.ts';
import { Job } from './jobs.ts';
import { raise, remove } from './raise.ts';

/** Does every job at once, with no crew and no materials. Repairs are still the crews' work. */
export function finishAllJobs(world: World): void {
  const jobs = world.query(Job).filter(([, { repair }]) => !repair);
  for (const [site] of jobs.toSorted(([, a], [, b]) => a.order - b.order)) {
    // Raising one plan can withdraw another.
    if (!world.has(site, Job)) continue;
    if (world.need(site, Site).planned) raise(world, site);
    else remove(world, site, SHIP);
    world.flush();
    for (const phase of SETTLE) runPhase(world, phase);
  }
}
