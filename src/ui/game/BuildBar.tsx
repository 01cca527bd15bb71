import type { JSX } from '@solidjs/web';
import { Hammer, LockKeyhole } from 'lucide';
import { createMemo, For, Show, useContext } from 'solid-js';
import { BUILDABLE, toggleBuilding, toggleDemolish } from '../../client/actions.ts';
import { BUILD_TABS, hasTabs, MOST_WITHOUT_TABS, onBuildBar } from '../../client/build-tabs.ts';
import { type BuildingKind, BUILDINGS } from '../../rules/content/buildings.ts';
import type { Amounts } from '../../rules/content/items.ts';
import { Icon } from '../kit/Icon.tsx';
import { GameContext } from './context.ts';
import { Action, AmountList, ariaState, Emblem, pictureOf } from './parts.tsx';
import { explained, type Tip } from './Tooltip.tsx';
import { buildingFacts, IS_TOUCH, shortName } from './words.ts';
import './build-bar.css';

/** One word of its name: the first, where an earlier building has the same last one. */
function labelOf(kind: BuildingKind): string {
  const { name } = BUILDINGS[kind];
  const owner = BUILDABLE.find((other) => shortName(BUILDINGS[other].name) === shortName(name));
  return owner === kind ? shortName(name) : name.slice(0, name.indexOf(' '));
}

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

export function BuildBar(props: { stock: Amounts | undefined }): JSX.Element {
  const game = useContext(GameContext);
  const isTabbed = createMemo(() => hasTabs(game()));
  const undiscovered = createMemo(() => BUILDABLE.length - game().world.unlocked.length);
  const inHand = createMemo(() => {
    const { tool } = game();
    return tool?.type === 'place' || tool?.type === 'lay' ? tool.kind : tool?.type;
  });
  const showsUndiscovered = (): boolean => game().selection?.type === 'undiscovered';
  const showUndiscovered = (): void => {
    game().takeTool(null);
    game().select({ type: 'undiscovered' });
  };
  return (
    <div class={['build-bar floating', { tabbed: isTabbed() }]} role="group" aria-label="Build">
      <div class="build-choices">
        <For each={onBuildBar(game())}>
          {(kind, index) => (
            <Choice
              tip={{ title: BUILDINGS[kind].name, lines: buildingFacts(kind) }}
              shortcut={String(index() + 1)}
              pressed={inHand() === kind}
              onPress={() => toggleBuilding(game(), kind)}
            >
              <Emblem of={pictureOf(kind)} size="medium" />
              <span>{labelOf(kind)}</span>{' '}
              <AmountList of={BUILDINGS[kind].cost} stock={props.stock} />
            </Choice>
          )}
        </For>
        <Show when={!isTabbed()}>
          <Show when={game().world.unlocked.length < MOST_WITHOUT_TABS}>
            <Choice
              tip={{ title: 'More to find' }}
              pressed={showsUndiscovered()}
              onPress={showUndiscovered}
            >
              <Icon of={LockKeyhole} />
              <span class="muted">{undiscovered()} more</span>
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
        </Show>
      </div>
      <Show when={isTabbed()}>
        <div class="build-tabs">
          <For each={BUILD_TABS}>
            {(tab) => (
              <Action
                label={tab}
                look="quiet"
                pressed={game().buildTab === tab}
                onPress={() => game().showTab(tab)}
              />
            )}
          </For>
          <Show when={undiscovered() > 0}>
            <Action
              label={`${undiscovered()} more to find`}
              icon={LockKeyhole}
              look="square quiet"
              pressed={showsUndiscovered()}
              onPress={showUndiscovered}
            />
          </Show>
          <Action
            label="Demolish"
            icon={Hammer}
            shortcut="X"
            look="square quiet"
            pressed={inHand() === 'demolish'}
            onPress={() => toggleDemolish(game())}
          />
        </div>
      </Show>
    </div>
  );
}
