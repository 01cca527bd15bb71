import type { JSX } from '@solidjs/web';
import { BookOpen, Boxes, ChevronRight } from 'lucide';
import { createMemo, createSignal, For, Show, useContext } from 'solid-js';
import type { BaseView } from '../../../client/directory.ts';
import { adviceFor } from '../../../client/figures/advice.ts';
import { baseName } from '../../../rules/base-name.ts';
import { ITEM_KINDS, type ItemKind } from '../../../rules/content/items.ts';
import type { ItemReport } from '../../../rules/view.ts';
import { Icon } from '../../kit/Icon.tsx';
import { type Fold, ItemRow } from '../base/ItemRow.tsx';
import { StockStrip } from '../base/StockStrip.tsx';
import { GameContext } from '../context.ts';
import { Verdict } from '../figures/parts.tsx';
import { Action } from '../parts.tsx';
import { counted } from '../words.ts';
import { Sheet } from './Sheet.tsx';
import '../base/base.css';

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
      <StockStrip of={props.view.stock.totals} />
      <Icon of={ChevronRight} />
    </button>
  );
}

export function BasePanel(props: { view: BaseView }): JSX.Element {
  const game = useContext(GameContext);
  const [unfolded, setUnfolded] = createSignal<{ item: ItemKind; fold: Fold }>();
  const reports = createMemo(() => {
    const { report } = game().world;
    return report?.base === props.view.id ? report.items : [];
  });
  const reportOn = (item: ItemKind): ItemReport | undefined =>
    reports().find((one) => one.item === item);
  const items = createMemo(() =>
    ITEM_KINDS.filter((item) => reportOn(item) ?? props.view.stock.totals[item]),
  );
  const foldOf = (item: ItemKind): Fold | undefined =>
    unfolded()?.item === item ? unfolded()?.fold : undefined;
  return (
    <Sheet
      tall
      emblem={<Icon of={Boxes} />}
      title={`Stock of ${baseName(props.view.base.number)}`}
      subtitle={`${counted(props.view.stock.buildings, 'building')} · ${props.view.stock.usedSlots} of ${props.view.stock.slots} stacks`}
      shortcut={
        <Action
          label="Codex"
          icon={BookOpen}
          look="square quiet"
          onPress={() => game().select({ type: 'codex' })}
        />
      }
    >
      <For each={adviceFor(props.view.stock, reports(), game().world.research)} keyed={false}>
        {(advice) => <Verdict of={advice()} />}
      </For>
      <Show
        when={items().length > 0}
        fallback={<p class="help">No stock yet. What its Harvesters bring shows here.</p>}
      >
        <p class="item-heads" aria-hidden="true">
          <span>In the last minute</span>
          <span>Change</span>
          <span>{Object.keys(props.view.stock.limits).length > 0 ? 'Stock / limit' : 'Stock'}</span>
        </p>
        <ul class="rows" aria-label="Items">
          <For each={items()}>
            {(item) => (
              <ItemRow
                base={props.view}
                item={item}
                report={reportOn(item)}
                fold={foldOf(item)}
                onToggle={(fold) => setUnfolded(foldOf(item) === fold ? undefined : { item, fold })}
              />
            )}
          </For>
        </ul>
      </Show>
    </Sheet>
  );
}
