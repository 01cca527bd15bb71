import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, Repeat, Show, useContext } from 'solid-js';
import type { SiteView } from '../../../client/directory.ts';
import { LOOK } from '../../../render/look/look.ts';
import { BUILDINGS } from '../../../rules/content/buildings.ts';
import { ITEM_KINDS, type ItemKind, ITEMS } from '../../../rules/content/items.ts';
import type { Storage } from '../../../rules/records.ts';
import { GameContext } from '../context.ts';
import { Action, AmountList, ariaState, Emblem } from '../parts.tsx';
import { Discard } from './Discard.tsx';

/** Refunds can pile up any number of stacks beyond a building's slots. */
const MOST_SHOWN = 48;

function Filter(props: { building: number; filter: Storage['filter'] }): JSX.Element {
  const game = useContext(GameContext);
  const send = (items: Storage['filter']): void =>
    game().send({ type: 'filter', building: props.building, items });
  const toggle = (item: ItemKind): void => {
    const items = ITEM_KINDS.filter(
      (kind) => (props.filter ?? []).includes(kind) !== (kind === item),
    );
    send(items.length > 0 ? items : null);
  };
  return (
    <div role="group" aria-label="Accepts" class="group">
      <h3>Accepts</h3>
      <div class="actions filter">
        <Action label="Anything" pressed={props.filter === null} onPress={() => send(null)} />
        <For each={ITEM_KINDS}>
          {(item) => (
            <button
              type="button"
              class="button"
              aria-pressed={ariaState(props.filter?.includes(item) ?? false)}
              onClick={() => toggle(item)}
            >
              <Emblem of={LOOK.items[item].lump} size="small" />
              {ITEMS[item].name}
            </button>
          )}
        </For>
      </div>
    </div>
  );
}

export function Stacks(props: { view: SiteView; storage: Storage }): JSX.Element {
  const [choice, setChoice] = createSignal<{ building: number; item: ItemKind }>();
  const chosen = createMemo(() =>
    choice()?.building === props.view.id ? choice()?.item : undefined,
  );
  const held = createMemo(() => {
    const wanted = chosen();
    return props.storage.stacks.reduce(
      (sum, { item, count }) => sum + (item === wanted ? count : 0),
      0,
    );
  });
  const choose = (item: ItemKind): void => {
    setChoice(item === chosen() ? undefined : { building: props.view.id, item });
  };
  return (
    <>
      <Show when={BUILDINGS[props.view.site.kind].takesFilter}>
        <Filter building={props.view.id} filter={props.storage.filter} />
      </Show>
      <div role="group" aria-label="Storage" class="group">
        <h3>
          Storage: {props.storage.stacks.length} of {props.storage.slots} stacks
        </h3>
        <Show when={held() > 0 && chosen()}>
          {(item) => <Discard from={props.view.id} item={item()} held={held()} />}
        </Show>
        <div class="stacks">
          <Repeat
            count={Math.min(Math.max(props.storage.slots, props.storage.stacks.length), MOST_SHOWN)}
          >
            {(slot) => (
              <Show when={props.storage.stacks[slot]} fallback={<span class="storage-slot" />}>
                {(stack) => (
                  <button
                    type="button"
                    class="button storage-slot"
                    aria-pressed={ariaState(stack().item === chosen())}
                    onClick={() => choose(stack().item)}
                  >
                    <AmountList of={{ [stack().item]: stack().count }} />
                  </button>
                )}
              </Show>
            )}
          </Repeat>
        </div>
      </div>
    </>
  );
}
