import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { aMinute, productOf } from '../../client/machines.ts';
import { describeAmounts } from '../../client/site-condition.ts';
import { LOOK } from '../../render/look/look.ts';
import type { BuildingKind } from '../../rules/content/buildings.ts';
import { addAmounts, type Amounts, ITEMS } from '../../rules/content/items.ts';
import { type RecipeId, RECIPES } from '../../rules/content/recipes.ts';
import { recipeTask } from '../../rules/machines.ts';
import { ariaState, Emblem } from './parts.tsx';
import { explained } from './Tooltip.tsx';
import './recipe-choice.css';

/** What a machine makes and uses at full speed. */
export function describeRecipe(kind: BuildingKind, recipe: RecipeId): string {
  const { inputs, count, ticks } = recipeTask(kind, recipe);
  const { on, makes } = RECIPES[recipe];
  const uses = inputs.reduce<Amounts>(
    (sum, input) => addAmounts(sum, { [input.item]: aMinute(input.need, input.ticks) }),
    {},
  );
  const product = `${on ? 'Digs' : 'Makes'} ${aMinute(count, ticks)} ${ITEMS[makes].name} a minute`;
  return inputs.length > 0 ? `${product}, using ${describeAmounts(uses)}` : product;
}

interface RecipeChoiceProps {
  readonly kind: BuildingKind;
  readonly recipes: readonly RecipeId[];
  readonly chosen: RecipeId | undefined;
  readonly onChoose: (recipe: RecipeId) => void;
}

/** Shows nothing while there is nothing to choose between. */
export function RecipeChoice(props: RecipeChoiceProps): JSX.Element {
  return (
    <Show when={props.recipes.length > 1}>
      <div class="recipes" role="group" aria-label="Recipe">
        <For each={props.recipes}>
          {(recipe) => (
            <button
              type="button"
              class="button recipe"
              aria-pressed={ariaState(props.chosen === recipe)}
              onClick={() => props.onChoose(recipe)}
              ref={explained(() => ({
                title: ITEMS[productOf(recipe)].name,
                lines: [describeRecipe(props.kind, recipe)],
              }))}
            >
              <Emblem of={LOOK.items[productOf(recipe)].lump} size="small" />
              {ITEMS[productOf(recipe)].name}
            </button>
          )}
        </For>
      </div>
    </Show>
  );
}
