import type { Board } from './board.ts';
import { BUILDINGS, type BuildingKind } from './content/buildings.ts';
import { type Amounts, type ItemKind, listAmounts } from './content/items.ts';
import { type RecipeId, RECIPES } from './content/recipes.ts';
import { STUDIES, type StudyId } from './content/studies.ts';
import type { Research } from './records.ts';
import { knowsRecipe } from './research.ts';
import { type Placement, tilesOf } from './site.ts';
import type { MachineView } from './view.ts';

/** One input of a task. A chunk lasts `ticks` of work, which for fuel is several crafts. */
export interface Need {
  readonly item: ItemKind;
  readonly need: number;
  readonly ticks: number;
}

/** What a machine does, over and over. */
export interface Task {
  readonly ticks: number;
  readonly inputs: readonly Need[];
  readonly makes: ItemKind | null;
  readonly count: number;
}

export const NO_TASK: Task = { ticks: 0, inputs: [], makes: null, count: 0 };

/** A task whose crafts only use their inputs up. */
export function consuming(inputs: Amounts, ticks: number): Task {
  const needs = listAmounts(inputs).map(([item, need]) => ({ item, need, ticks }));
  return { ...NO_TASK, ticks, inputs: needs };
}

export function recipeTask(kind: BuildingKind, recipe: RecipeId | null): Task {
  if (recipe === null) return NO_TASK;
  const { inputs, makes, count, ticks } = RECIPES[recipe];
  const { fuelTicks } = BUILDINGS[kind];
  const fuel: Need = { item: 'colite', need: 1, ticks: Math.ceil(fuelTicks / ticks) * ticks };
  const needs = consuming(inputs, ticks).inputs;
  return { ticks, inputs: fuelTicks > 0 ? [...needs, fuel] : needs, makes, count };
}

export function reloadTask(kind: BuildingKind): Task {
  const { gun } = BUILDINGS[kind];
  return gun ? consuming({ [gun.ammo]: 1 }, RELOAD_TICKS) : NO_TASK;
}

const RELOAD_TICKS = 10;

export function studyTask(study: StudyId | null): Task {
  return study === null ? NO_TASK : consuming(STUDIES[study].chunk, STUDIES[study].ticks);
}

/** What a building here could be set to. The first is its default: for a Drill, its commonest ore. */
export function recipesAt(board: Board, research: Research, placement: Placement): RecipeId[] {
  const ores = tilesOf(board.size, placement).map((tile) => board.oreAt(tile));
  const under = (recipe: RecipeId): number => {
    const { on } = RECIPES[recipe];
    return on ? ores.filter((ore) => ore === on).length : 1;
  };
  return BUILDINGS[placement.kind].recipes
    .filter((recipe) => knowsRecipe(research, recipe) && under(recipe) > 0)
    .toSorted((a, b) => under(b) - under(a));
}

export type Condition = 'running' | 'starved' | 'blocked' | 'off' | 'damaged' | 'idle';

/** All that hold, the one that matters most first. Idle means that it has nothing to work on. */
export function conditionsOf(machine: MachineView): Condition[] {
  const { off, damaged, sated, blocked, ticks, endsAt } = machine;
  const holds: [Condition, boolean][] = [
    ['off', off],
    ['damaged', damaged],
    ['idle', ticks === 0 || sated],
    ['blocked', blocked],
    ['starved', missingInputs(machine).length > 0],
  ];
  const conditions = holds.filter(([, isSo]) => isSo).map(([condition]) => condition);
  // Between two crafts it holds nothing for one tick, and is running all the same.
  return endsAt > 0 || conditions.length === 0 ? ['running'] : conditions;
}

export function missingInputs({ inputs, waiting }: MachineView): ItemKind[] {
  return waiting ? inputs.filter(({ have, need }) => have < need).map(({ item }) => item) : [];
}
