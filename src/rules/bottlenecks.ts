import { BUILDING_KINDS, type BuildingKind, BUILDINGS } from './content/buildings.ts';
import type { ItemKind } from './content/items.ts';
import { type RecipeId, RECIPES } from './content/recipes.ts';
import { recipeTask } from './machines.ts';
import { seconds } from './time.ts';
import type { ItemReport } from './view.ts';

/** Machines that get this share of what they want are not worth a word. */
const ENOUGH = 0.97;

export interface Bottleneck {
  readonly item: ItemKind;
  /** The share that its machines get of what they want, from 0 to 1. */
  readonly share: number;
  /** How much more is needed each minute. */
  readonly shortfall: number;
  /** The machines that would cover it. Null for what only a Harvester can bring. */
  readonly cure: { readonly kind: BuildingKind; readonly count: number } | null;
}

/** A base's shortages, worst first, without those that only follow from another. */
export function findBottlenecks(items: readonly ItemReport[]): Bottleneck[] {
  const short = items.filter(({ starved, fed, wanted }) => starved > 0 && fed < wanted * ENOUGH);
  return short
    .flatMap(({ item, fed, wanted, capacity, made }) => {
      const maker = makerOf(item);
      const isStarvedItself =
        maker &&
        made < capacity * ENOUGH &&
        recipeTask(maker.kind, maker.recipe).inputs.some((input) =>
          short.some((other) => other.item === input.item),
        );
      if (isStarvedItself) return [];
      // Machines that are only just built cover some of what the last minute lacked.
      const shortfall = Math.min(
        wanted - fed,
        made < capacity * ENOUGH ? wanted - capacity : wanted,
      );
      if (shortfall <= 0) return [];
      const cure = maker && {
        kind: maker.kind,
        count: Math.max(1, Math.ceil(shortfall / perMinute(maker.recipe) - (1 - ENOUGH))),
      };
      return [{ item, share: fed / wanted, shortfall, cure }];
    })
    .toSorted((a, b) => a.share - b.share);
}

/** The first building in the table that makes an item, and its recipe. */
export function makerOf(item: ItemKind): { kind: BuildingKind; recipe: RecipeId } | null {
  for (const kind of BUILDING_KINDS) {
    const recipe = BUILDINGS[kind].recipes.find((one) => RECIPES[one].makes === item);
    if (recipe) return { kind, recipe };
  }
  return null;
}

export function perMinute(recipe: RecipeId): number {
  return (RECIPES[recipe].count * seconds(60)) / RECIPES[recipe].ticks;
}
