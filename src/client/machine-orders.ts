import type { RecipeId } from '../rules/content/recipes.ts';
import { recipesAt } from '../rules/machines.ts';
import { hasFacing } from '../rules/site.ts';
import { toggleBuilding } from './actions.ts';
import type { SiteView } from './directory.ts';
import type { Game } from './game.ts';
import type { World } from './world.ts';

/** The recipe also becomes the one that the next of their kind starts with. */
export function setRecipe(game: Game, views: readonly SiteView[], recipe: RecipeId): void {
  for (const { site } of views) game.habits.recipes[site.kind] = recipe;
  game.send({ type: 'setRecipe', sites: views.map(({ id }) => id), recipe });
}

/** The machines of the same kind on a machine's base that could take its recipe, and have another. */
export function othersToMatch(world: World, view: SiteView): SiteView[] {
  const base = world.baseOf(view);
  const recipe = view.setting?.recipe;
  if (!base || !recipe) return [];
  return [...world.directory.machines.values()].filter(
    (other) =>
      other.site.kind === view.site.kind &&
      other.setting?.recipe !== recipe &&
      world.baseOf(other) === base &&
      recipesAt(world.board, world.research, other.site).includes(recipe),
  );
}

/** Takes up the tool for one more, with the same recipe and facing. */
export function placeAnother(game: Game, { site, setting }: SiteView): void {
  if (hasFacing(site.kind)) game.habits.facing = site.facing;
  game.habits.recipes[site.kind] = setting?.recipe;
  toggleBuilding(game, site.kind);
}
