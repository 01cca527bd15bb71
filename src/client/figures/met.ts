import { CREATURE_KINDS, type CreatureKind } from '../../rules/content/creatures.ts';
import { ITEM_KINDS, type ItemKind } from '../../rules/content/items.ts';
import { RECIPE_IDS, RECIPES } from '../../rules/content/recipes.ts';
import { knowsRecipe, tierOf } from '../../rules/research.ts';
import { nearestDeposits } from '../ore.ts';
import type { World } from '../world.ts';

/** What the player has seen, holds or can make. It reads the whole map, so keep the answer. */
export function itemsMet({ board, research, directory }: World): ItemKind[] {
  const seen = nearestDeposits(board, 0).map(({ ore }) => ore);
  const made = RECIPE_IDS.filter((id) => knowsRecipe(research, id) && !RECIPES[id].on);
  const met = new Set<ItemKind>([...seen, ...made.map((id) => RECIPES[id].makes)]);
  return ITEM_KINDS.filter(
    (item) =>
      met.has(item) || [...directory.bases.values()].some(({ stock }) => stock.totals[item]),
  );
}

/** Those seen since the game was opened. Skitters guard every hive, so to know one is to know them. */
export function creaturesMet({ directory, research, difficulty }: World): CreatureKind[] {
  const knowsHive = directory.hives.size > 0 || (difficulty.hasHives && tierOf(research) > 0);
  return CREATURE_KINDS.filter(
    (kind) => directory.creaturesSeen.has(kind) || (kind === 'skitter' && knowsHive),
  );
}
