import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { compact } from '../../../client/figures/wording.ts';
import { LOOK } from '../../../render/look/look.ts';
import { BUILDINGS } from '../../../rules/content/buildings.ts';
import { type Amounts, type ItemKind, ITEMS, listAmounts } from '../../../rules/content/items.ts';
import { Emblem } from '../parts.tsx';
import './stock-strip.css';

const MATERIALS = new Set(Object.values(BUILDINGS).flatMap(({ cost }) => Object.keys(cost)));

/** As much of a base's stock as fits in two lines, with building materials first. */
export function StockStrip(props: { of: Amounts }): JSX.Element {
  const items = (): ItemKind[] =>
    listAmounts(props.of)
      .map(([item]) => item)
      .toSorted((a, b) => Number(MATERIALS.has(b)) - Number(MATERIALS.has(a)));
  return (
    <span class="amounts stock-strip">
      <For each={items()} fallback={<span class="muted">No stock</span>}>
        {(item) => (
          <span class="amount">
            <Emblem of={LOOK.items[item].lump} size="tiny" />
            {compact(props.of[item] ?? 0)}
            <span class="visually-hidden">{` ${ITEMS[item].name}`}</span>
          </span>
        )}
      </For>
    </span>
  );
}
