import { type Part, part } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import type { CommandOf } from '../../rules/commands.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import type { RecipeId } from '../../rules/content/recipes.ts';
import { pointOf } from '../../rules/geometry.ts';
import { recipesAt } from '../../rules/machines.ts';
import { refuseDemolition, refusePlacements, refuseTurn } from '../../rules/placement.ts';
import type { Refusal } from '../../rules/refusals.ts';
import { hasEntrance, hasFacing, type Placement, turnedTo } from '../../rules/site.ts';
import { clearRuin } from '../combat/ruins.ts';
import { Setting } from '../factory/components.ts';
import { Progress } from '../progress/progress.ts';
import { Research } from '../progress/research.ts';
import { moveEntrance } from '../units/orders.ts';
import { boardOf, entranceTile, Site } from '../world/sites.ts';
import { Job, JobNumbers, newJob, withdrawJob, WorkChanged } from './jobs.ts';

export function place(world: World, { sites }: CommandOf<'place'>): Refusal | null {
  const refusal = refusePlacements(boardOf(world), world.read(Progress).unlocked, sites);
  if (refusal) return refusal;
  for (const { recipe, ...placement } of sites) {
    world.commands.spawn(...planFor(world, placement, recipe), part(Job, newJob(world)));
  }
  return null;
}

export function planFor(world: World, placement: Placement, wanted?: RecipeId): Part[] {
  const facing = hasFacing(placement.kind) ? placement.facing : 'down';
  const recipes = recipesAt(boardOf(world), world.read(Research), placement);
  const recipe =
    recipes.find((one) => one === wanted) ?? recipes[0] ?? BUILDINGS[placement.kind].recipes[0];
  const site = part(Site, { ...placement, facing, planned: true, ruined: false });
  return recipe ? [site, part(Setting, { recipe })] : [site];
}

export function cancel(world: World, { sites }: CommandOf<'cancel'>): Refusal | null {
  const jobs = [...new Set(sites)].filter((site) => world.get(site, Job)?.repair === false);
  for (const site of jobs) withdrawJob(world, site);
  return jobs.length > 0 ? null : 'gone';
}

export function demolish(world: World, { tiles }: CommandOf<'demolish'>): Refusal | null {
  const board = boardOf(world);
  const doomed = [...new Set(tiles)].filter((tile) => refuseDemolition(board, tile) === null);
  if (doomed.length === 0) return refuseDemolition(board, tiles[0] ?? -1);

  const marked = new Set<number>();
  for (const tile of doomed) {
    const structure = board.structureIdAt(tile);
    const top = structure || (board.foundationJobAt(tile) ?? 0);
    if (marked.has(top)) continue;
    if (top !== 0) marked.add(top);
    if (board.site(top)?.ruined) {
      clearRuin(world, top);
    } else if (top === 0) {
      const site = { kind: 'foundation', facing: 'down', planned: false, ruined: false } as const;
      const at = pointOf(board.size, tile);
      world.commands.spawn(part(Site, { ...site, ...at }), part(Job, newJob(world)));
    } else if (world.get(top, Job)?.repair !== false) {
      if (world.has(top, Job)) withdrawJob(world, top);
      world.commands.insert(structure, part(Job, newJob(world)));
    }
  }
  return null;
}

export function buildNext(world: World, { site }: CommandOf<'buildNext'>): Refusal | null {
  const job = world.get(site, Job);
  if (!job) return 'gone';
  if (job.crew !== null) return 'alreadyTaken';
  world.set(site, Job, { ...job, rank: ++world.edit(JobNumbers).last });
  world.send(WorkChanged, null);
  return null;
}

export function turn(world: World, { site: entity, facing }: CommandOf<'turn'>): Refusal | null {
  const site = world.get(entity, Site);
  if (!site) return 'gone';
  const refusal = refuseTurn(boardOf(world), site, facing);
  if (refusal) return refusal;
  const oldEntrance = hasEntrance(site.kind) ? entranceTile(world, entity) : undefined;
  world.set(entity, Site, turnedTo(site, facing));
  if (oldEntrance !== undefined) moveEntrance(world, entity, oldEntrance);
  return null;
}
