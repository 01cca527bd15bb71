import { makerOf } from '../rules/bottlenecks.ts';
import { BUILDINGS, type BuildingKind } from '../rules/content/buildings.ts';
import type { ItemKind } from '../rules/content/items.ts';
import { type RecipeId, RECIPES } from '../rules/content/recipes.ts';
import { missingInputs, NO_TASK, recipesAt, recipeTask, type Task } from '../rules/machines.ts';
import type { Placement } from '../rules/site.ts';
import { seconds } from '../rules/time.ts';
import type { BaseStock, EntityView, MachineView } from '../rules/view.ts';
import type { SiteView } from './directory.ts';
import { rounded } from './figures/wording.ts';
import type { Replica, ReplicaObserver } from './replica.ts';

/** Whether crafts or studies are all that it does. The ship studies too, but is first a home. */
export function isMachine(kind: BuildingKind): boolean {
  return BUILDINGS[kind].recipes.length > 0 || BUILDINGS[kind].studies === 'lab';
}

export function needsOre(kind: BuildingKind): boolean {
  return BUILDINGS[kind].recipes.some((recipe) => RECIPES[recipe].on);
}

export function aMinute(count: number, ticks: number): number {
  return rounded((count * seconds(60)) / ticks);
}

export function productOf(recipe: RecipeId): ItemKind {
  return RECIPES[recipe].makes;
}

/** The recipe that a machine placed here would start with. */
export function recipeFor(
  { board, research }: Replica,
  placement: Placement,
  wanted: RecipeId | undefined,
): RecipeId | undefined {
  const recipes = recipesAt(board, research, placement);
  return recipes.find((recipe) => recipe === wanted) ?? recipes[0];
}

/** Its makers stop once one more craft would pass the limit. */
export function isAtLimit({ totals, limits }: BaseStock, item: ItemKind): boolean {
  const recipe = makerOf(item)?.recipe;
  return (totals[item] ?? 0) + (recipe ? RECIPES[recipe].count : 1) > (limits[item] ?? Infinity);
}

function unstarted(task: Task): MachineView {
  const inputs = task.inputs.map((input) => ({ ...input, have: 0 }));
  const record = { since: Infinity, worked: 0, startedAt: 0, endsAt: 0, marks: [], markedAt: 0 };
  const holds = { waiting: false, blocked: false, off: false, damaged: false, sated: false };
  return { ...task, ...record, ...holds, inputs, output: 0 };
}

/** A site at its task. A plan, or a machine just given a new recipe, has not started on it. */
export function machineOf({ site, setting, machine }: SiteView): MachineView | undefined {
  if (setting && machine?.makes !== productOf(setting.recipe)) {
    return unstarted(recipeTask(site.kind, setting.recipe));
  }
  if (isMachine(site.kind)) return machine ?? unstarted(NO_TASK);
  return machine?.ticks ? machine : undefined;
}

/** What keeps a machine from full speed. */
export interface Holdup {
  readonly missing: readonly ItemKind[];
  readonly blocked: boolean;
}

function holdupOf(machine: MachineView | undefined): Holdup | undefined {
  if (!machine || machine.off || machine.endsAt > 0) return undefined;
  const missing = missingInputs(machine);
  return missing.length > 0 || machine.blocked ? { missing, blocked: machine.blocked } : undefined;
}

/** A machine that is short runs in fits, so a holdup counts until it has done this much work. */
const REMEMBERED_TICKS = seconds(20);

/** Remembers each machine's last holdup, so that what reports it holds still between crafts. */
export class Holdups implements ReplicaObserver {
  private readonly last = new Map<number, Holdup & Pick<MachineView, 'worked' | 'since'>>();

  entityChanged(before: EntityView | undefined, after: EntityView | undefined): void {
    if (before && !after) this.last.delete(before.id);
    const holdup = holdupOf(after?.machine);
    if (!after?.machine || !holdup) return;
    const { worked, since } = after.machine;
    this.last.set(after.id, { ...holdup, worked, since });
  }

  of(view: SiteView, machine: MachineView): Holdup | undefined {
    const last = this.last.get(view.id);
    if (view.off || last?.since !== machine.since) return undefined;
    return machine.worked - last.worked < REMEMBERED_TICKS ? last : undefined;
  }
}
