import type { JSX } from '@solidjs/web';
import { Hammer, LockKeyhole } from 'lucide';
import { createMemo, For, Show, useContext } from 'solid-js';
import { BUILDABLE, toggleBuilding, toggleDemolish } from '../../client/actions.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import type { Amounts } from '../../rules/content/items.ts';
import { Icon } from '../kit/Icon.tsx';
import { GameContext } from './context.ts';
import { AmountList, ariaState, Emblem, pictureOf } from './parts.tsx';
import { explained, type Tip } from './Tooltip.tsx';
import { buildingFacts, IS_TOUCH, shortName } from './words.ts';

interface ChoiceProps {
  readonly tip: Tip;
  readonly shortcut?: string;
  readonly pressed: boolean;
  readonly onPress: () => void;
  readonly children: JSX.Element;
}

function Choice(props: ChoiceProps): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet choice"
      aria-keyshortcuts={props.shortcut}
      aria-pressed={ariaState(props.pressed)}
      onClick={() => props.onPress()}
      ref={explained(() => props.tip)}
    >
      {props.children}
      <Show when={!IS_TOUCH && props.shortcut}>
        <kbd aria-hidden="true">{props.shortcut}</kbd>
      </Show>
    </button>
  );
}

export function BuildBar(props: { stock: Amounts }): JSX.Element {
  const game = useContext(GameContext);
  const unlocked = createMemo(() => game().world.unlocked);
  const known = createMemo(() => BUILDABLE.filter((kind) => unlocked().includes(kind)));
  const inHand = createMemo(() => {
    const { tool } = game();
    return tool?.type === 'place' || tool?.type === 'lay' ? tool.kind : tool?.type;
  });
  return (
    <div class="build-bar floating" role="group" aria-label="Build">
      <For each={known()}>
        {(kind) => (
          <Choice
            tip={{ title: BUILDINGS[kind].name, lines: buildingFacts(kind) }}
            shortcut={String(BUILDABLE.indexOf(kind) + 1)}
            pressed={inHand() === kind}
            onPress={() => toggleBuilding(game(), kind)}
          >
            <Emblem of={pictureOf(kind)} size="medium" />
            <span>{shortName(BUILDINGS[kind].name)}</span>{' '}
            <AmountList of={BUILDINGS[kind].cost} stock={props.stock} />
          </Choice>
        )}
      </For>
      <Show when={known().length < BUILDABLE.length}>
        <Choice
          tip={{ title: 'More to find' }}
          pressed={game().selection?.type === 'undiscovered'}
          onPress={() => {
            game().takeTool(null);
            game().select({ type: 'undiscovered' });
          }}
        >
          <Icon of={LockKeyhole} />
          <span class="muted">{BUILDABLE.length - known().length} more</span>
        </Choice>
      </Show>
      <Choice
        tip={{ title: 'Demolish', lines: ['Refunds the whole cost', 'Also cancels plans'] }}
        shortcut="X"
        pressed={inHand() === 'demolish'}
        onPress={() => toggleDemolish(game())}
      >
        <Icon of={Hammer} />
        <span>Demolish</span>
      </Choice>
    </div>
  );
}
