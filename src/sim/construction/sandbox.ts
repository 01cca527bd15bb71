import { runPhase } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { SETTLE } from '../schedule.ts';
import { SHIP, Site } from '../world/sites.ts';
import { Job } from './jobs.ts';
import { raise, remove } from './raise.ts';

/** Does every job at once, with no crew and no materials. */
export function finishAllJobs(world: World): void {
  for (const [site] of world.query(Job).toSorted(([, a], [, b]) => a.order - b.order)) {
    // Raising one plan can withdraw another.
    if (!world.has(site, Job)) continue;
    if (world.need(site, Site).planned) raise(world, site);
    else remove(world, site, SHIP);
    world.flush();
    for (const phase of SETTLE) runPhase(world, phase);
  }
}
