import type { JSX } from '@solidjs/web';
import { BookOpen, Trash2 } from 'lucide';
import {
  createEffect,
  createMemo,
  createSignal,
  For,
  lazy,
  Loading,
  Show,
  useContext,
} from 'solid-js';
import type { BaseView } from '../../../client/directory.ts';
import { compact, signed } from '../../../client/figures/wording.ts';
import { LOOK } from '../../../render/look/look.ts';
import { type ItemKind, ITEMS } from '../../../rules/content/items.ts';
import { tierOf } from '../../../rules/research.ts';
import type { ItemReport } from '../../../rules/view.ts';
import { GameContext } from '../context.ts';
import { Meter } from '../figures/parts.tsx';
import { Discard } from '../panels/Discard.tsx';
import { Action, ariaState, Emblem } from '../parts.tsx';
import { Limit } from './Limit.tsx';

const ItemGraph = lazy(() => import('./ItemGraph.tsx'));

/** In the order of a report's graphs. */
const SPANS = ['1 min', '10 min', 'Whole game'];

/** What a row has unfolded. */
export type Fold = 'details' | 'discard';

interface ItemProps {
  readonly base: BaseView;
  readonly item: ItemKind;
  readonly report: ItemReport | undefined;
}

function Details(props: ItemProps): JSX.Element {
  const game = useContext(GameContext);
  const [span, setSpan] = createSignal(0);
  const lookUp = (): void =>
    game().select({ type: 'codex', topic: { section: 'item', kind: props.item } });
  return (
    <div class="item-details">
      <p class="graph-key">
        <span class="made">Made</span>
        <span class="used">Used, a minute</span>
        <span class="held">In stock</span>
      </p>
      <div class="graph">
        <Loading>
          <Show when={props.report?.graphs[span()]}>
            {(graph) => (
              <ItemGraph
                of={graph()}
                label={`Graph of ${ITEMS[props.item].name}: ${SPANS[span()]}`}
              />
            )}
          </Show>
        </Loading>
      </div>
      <div class="actions">
        <For each={SPANS}>
          {(label, at) => (
            <Action label={label} pressed={span() === at()} onPress={() => setSpan(at())} />
          )}
        </For>
        <Action label="Look it up in the codex" icon={BookOpen} look="square" onPress={lookUp} />
      </div>
      <Show when={tierOf(game().world.research) > 0}>
        <Limit base={props.base} item={props.item} />
      </Show>
    </div>
  );
}

export function ItemRow(
  props: ItemProps & { fold: Fold | undefined; onToggle: (fold: Fold) => void },
): JSX.Element {
  const total = (): number => props.base.stock.totals[props.item] ?? 0;
  const limit = (): number | undefined => props.base.stock.limits[props.item];
  const made = (): number => Math.round(props.report?.made ?? 0);
  const used = (): number => Math.round(props.report?.used ?? 0);
  const fold = createMemo(() => props.fold);
  let row: HTMLLIElement | undefined;
  createEffect(fold, (open) => {
    if (open) row?.scrollIntoView({ block: 'nearest' });
  });

  return (
    <li class={['unit-row item-row', { open: Boolean(fold()) }]} ref={(element) => (row = element)}>
      <button
        type="button"
        class="unit"
        aria-expanded={ariaState(fold() === 'details')}
        onClick={() => props.onToggle('details')}
      >
        <Emblem of={LOOK.items[props.item].lump} size="small" />
        <span class="unit-words">
          <strong>{ITEMS[props.item].name}</strong>{' '}
          <span class="small muted">
            {made()} made, {used()} used
          </span>
        </span>{' '}
        <span class={['net', { good: made() > used(), bad: made() < used() }]}>
          {signed(made() - used())}
        </span>{' '}
        <span class="held">
          <span>
            <strong>{total()}</strong>
            <Show when={limit() !== undefined}>
              <span class="muted small"> / {compact(limit() ?? 0)}</span>
            </Show>
          </span>
          <Show when={limit()}>{(most) => <Meter share={total() / most()} />}</Show>
        </span>
      </button>
      <Action
        label={`Discard ${ITEMS[props.item].name}`}
        icon={Trash2}
        look="square quiet"
        expanded={fold() === 'discard'}
        disabled={total() === 0}
        onPress={() => props.onToggle('discard')}
      />
      <Show when={fold() === 'details'}>
        <Details base={props.base} item={props.item} report={props.report} />
      </Show>
      <Show when={fold() === 'discard' && total() > 0}>
        <Discard from={props.base.id} item={props.item} held={total()} />
      </Show>
    </li>
  );
}
