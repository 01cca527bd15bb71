import type { JSX } from '@solidjs/web';
import { Boxes, ChevronRight, Trash2 } from 'lucide';
import { createSignal, For, Show, useContext } from 'solid-js';
import type { BaseView } from '../../../client/directory.ts';
import { LOOK } from '../../../render/look/look.ts';
import { baseName } from '../../../rules/base-name.ts';
import { type ItemKind, ITEMS, listAmounts } from '../../../rules/content/items.ts';
import { Icon } from '../../kit/Icon.tsx';
import { GameContext } from '../context.ts';
import { Action, AmountList, Emblem } from '../parts.tsx';
import { counted } from '../words.ts';
import { Discard } from './Discard.tsx';
import { Sheet } from './Sheet.tsx';

/** A base's name and totals, leading to its own panel. */
export function BaseLink(props: { view: BaseView }): JSX.Element {
  const game = useContext(GameContext);
  return (
    <button
      type="button"
      class="button base-link"
      onClick={() => game().select({ type: 'base', id: props.view.id })}
    >
      <Icon of={Boxes} />
      {baseName(props.view.base.number)}
      <AmountList of={props.view.stock.totals} />
      <Icon of={ChevronRight} />
    </button>
  );
}

export function BasePanel(props: { view: BaseView }): JSX.Element {
  const [discarding, setDiscarding] = createSignal<ItemKind>();
  const help = (): string | undefined => {
    const { overCapacity, usedSlots, slots } = props.view.stock;
    if (overCapacity) return 'Over capacity: it accepts nothing until some is spent or discarded.';
    if (slots === 0) return 'It has no storage. Join a Depot or a Silo to it.';
    if (usedSlots >= slots) return 'Storage is full. Spend or discard stock, or join a Silo to it.';
    return usedSlots === 0 ? 'No stock yet. What its Harvesters bring shows here.' : undefined;
  };
  return (
    <Sheet
      emblem={<Icon of={Boxes} />}
      title={`Stock of ${baseName(props.view.base.number)}`}
      subtitle={`${counted(props.view.stock.buildings, 'building')} · ${props.view.stock.usedSlots} of ${props.view.stock.slots} stacks`}
    >
      <Show when={help()}>
        <p class="help">{help()}</p>
      </Show>
      <ul class="totals">
        <For each={listAmounts(props.view.stock.totals)} keyed={([item]) => item}>
          {(entry) => (
            <li>
              <Emblem of={LOOK.items[entry()[0]].lump} size="medium" />
              <span>{ITEMS[entry()[0]].name}</span>
              <strong>{entry()[1]}</strong>
              <Action
                label={`Discard ${ITEMS[entry()[0]].name}`}
                icon={Trash2}
                look="square quiet"
                expanded={discarding() === entry()[0]}
                onPress={() =>
                  setDiscarding((item) => (item === entry()[0] ? undefined : entry()[0]))
                }
              />
              <Show when={discarding() === entry()[0]}>
                <Discard from={props.view.id} item={entry()[0]} held={entry()[1]} />
              </Show>
            </li>
          )}
        </For>
      </ul>
    </Sheet>
  );
}
