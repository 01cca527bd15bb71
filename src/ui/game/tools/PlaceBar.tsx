import type { JSX } from '@solidjs/web';
import { Check, Pin, RotateCw } from 'lucide';
import { Show, useContext } from 'solid-js';
import { sentence } from '../../../client/game.ts';
import { isMachine, needsOre } from '../../../client/machines.ts';
import { describeAmounts } from '../../../client/site-condition.ts';
import type { PlaceTool } from '../../../client/tools/place.ts';
import type { World } from '../../../client/world.ts';
import { baseName, UNNAMED_BASE } from '../../../rules/base-name.ts';
import { BUILDINGS } from '../../../rules/content/buildings.ts';
import { addAmounts, type Amounts } from '../../../rules/content/items.ts';
import { REFUSALS } from '../../../rules/refusals.ts';
import { hasFacing } from '../../../rules/site.ts';
import { GameContext } from '../context.ts';
import { Action, AmountList } from '../parts.tsx';
import { describeRecipe, RecipeChoice } from '../RecipeChoice.tsx';
import { counted, IS_TOUCH, TAP } from '../words.ts';
import { type Fact, shutInFact, ToolFrame } from './ToolFrame.tsx';

function factsOf(world: World, { kind, preview, recipe }: PlaceTool): (Fact | false)[] {
  const work = recipe !== undefined && { text: describeRecipe(kind, recipe) };
  if (!preview) {
    const where = needsOre(kind) ? 'on ore, or pick an ore to go to' : 'the map where it should go';
    return [{ text: `${TAP} ${where}` }, work];
  }
  if (preview.refusal) return [{ text: sentence(REFUSALS[preview.refusal]), tone: 'bad' }];
  const { joins, sites, oreCovered, heard } = preview;
  const names = joins
    .map((id) => world.directory.bases.get(id)?.base.number ?? UNNAMED_BASE)
    .filter((number) => number !== UNNAMED_BASE)
    .map(baseName);
  const tiles = sites.length - 1;
  const cost = describeAmounts(addAmounts({}, BUILDINGS.foundation.cost, tiles));
  return [
    names.length > 0
      ? { text: `Joins ${names.join(' and ')}`, tone: 'good' }
      : isMachine(kind)
        ? { text: 'Will stand alone, with no stock to share', tone: 'warning' }
        : { text: 'Will stand alone' },
    tiles > 0 && { text: `${counted(tiles, 'tile')} of foundation: ${cost}` },
    work,
    heard !== undefined && world.difficulty.hasHives && { text: heard },
    oreCovered > 0 &&
      !needsOre(kind) && { text: `Covers ${counted(oreCovered, 'tile')} of ore`, tone: 'warning' },
    shutInFact(preview),
  ];
}

export function PlaceBar(props: { tool: PlaceTool; stock: Amounts | undefined }): JSX.Element {
  const game = useContext(GameContext);
  const cost = (): Amounts => {
    const { preview, kind } = props.tool;
    return preview && !preview.refusal ? preview.cost : BUILDINGS[kind].cost;
  };
  return (
    <ToolFrame
      title={
        <>
          {BUILDINGS[props.tool.kind].name} <AmountList of={cost()} stock={props.stock} />
        </>
      }
      facts={[
        ...factsOf(game().world, props.tool),
        game().habits.pinned && { text: 'Pinned: stays in hand' },
      ]}
      choices={
        <RecipeChoice
          kind={props.tool.kind}
          recipes={props.tool.choices}
          chosen={props.tool.recipe}
          onChoose={(recipe) => props.tool.choose(recipe)}
        />
      }
    >
      <Action
        label="Keep placing"
        icon={Pin}
        shortcut="Shift"
        look={IS_TOUCH ? 'square' : undefined}
        pressed={game().habits.pinned}
        onPress={() => props.tool.adopt({ pinned: !game().habits.pinned })}
      />
      <Show when={hasFacing(props.tool.kind)}>
        <Action
          label="Rotate"
          icon={RotateCw}
          shortcut="R"
          look={IS_TOUCH ? 'square' : undefined}
          onPress={() => props.tool.turn()}
        />
      </Show>
      <Show when={game().world.unlocked.includes('foundation')}>
        <Action
          label="Connect"
          pressed={props.tool.connects}
          onPress={() => props.tool.adopt({ connects: !game().habits.connects })}
        />
      </Show>
      <Show when={IS_TOUCH || props.tool.isDropped}>
        <Action
          label="Place"
          icon={Check}
          look="primary"
          disabled={!props.tool.preview || props.tool.preview.refusal !== null}
          onPress={() => props.tool.confirm()}
        />
      </Show>
    </ToolFrame>
  );
}
