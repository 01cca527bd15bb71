import { BUILDINGS } from '../../rules/content/buildings.ts';
import { addAmounts, type Amounts, MINING_TICKS } from '../../rules/content/items.ts';
import { RECIPES } from '../../rules/content/recipes.ts';
import { STUDIES } from '../../rules/content/studies.ts';
import { squaredDistance } from '../../rules/geometry.ts';
import { NO_TASK, recipeTask, studyTask, type Task } from '../../rules/machines.ts';
import { seconds } from '../../rules/time.ts';
import type { SiteView } from '../directory.ts';
import { builtWhere } from '../figures/sites.ts';
import { nearestDeposits } from '../ore.ts';
import { entranceTile } from '../slots.ts';
import { least } from '../../rules/least.ts';
import type { World } from '../world.ts';
import type { Economy } from './cargo.ts';

/** About how much of its time a Harvester spends mining, and not driving. */
const MINING_SHARE = 0.5;

/** What the base of a stop is set up to make and use. */
export function economyAt(world: World, stop: SiteView): Economy {
  const base = world.baseOf(stop);
  const sites = builtWhere(world, ({ layer }) => layer === 'building').filter(
    (view) => !view.off && world.baseOf(view)?.id === base?.id,
  );
  let [makes, uses]: [Amounts, Amounts] = [{}, {}];
  for (const view of sites) {
    const task = taskOf(world, view);
    if (task.makes) makes = addAmounts(makes, { [task.makes]: task.count }, timesAMinute(task));
    for (const input of task.inputs) {
      uses = addAmounts(uses, { [input.item]: input.need }, timesAMinute(input));
    }
    for (const { mission } of view.home?.berths ?? []) {
      const ore = mission?.type === 'gather' && world.board.oreAt(mission.tile);
      if (ore) makes = addAmounts(makes, { [ore]: MINING_SHARE }, seconds(60) / MINING_TICKS[ore]);
    }
  }
  const holds = base?.stock.totals ?? {};
  const isBare = [makes, uses, holds].every((amounts) => Object.keys(amounts).length === 0);
  const size = sites
    .filter(({ setting }) => !setting || !RECIPES[setting.recipe].on)
    .reduce((sum, { home }) => sum + 1 + (home?.berths.length ?? 0), 0);
  return { makes: isBare ? oreBeside(world, stop) : makes, uses, holds, size };
}

function timesAMinute({ ticks }: { readonly ticks: number }): number {
  return seconds(60) / ticks;
}

function taskOf({ research }: World, { site, setting }: SiteView): Task {
  if (setting) return recipeTask(site.kind, setting.recipe);
  const [study] = research.queue;
  return study && STUDIES[study].at === BUILDINGS[site.kind].studies ? studyTask(study) : NO_TASK;
}

/** A stop with nothing at it yet is taken for a mine on the nearest ore. */
function oreBeside(world: World, stop: SiteView): Amounts {
  const entrance = entranceTile(world, stop);
  const nearest = least(nearestDeposits(world.board, entrance), ({ tile }) =>
    squaredDistance(world.board.size, entrance, tile),
  );
  return nearest ? { [nearest.ore]: 1 } : {};
}
