import type { JSX } from '@solidjs/web';
import type { IconNode } from 'lucide';
import { createEffect, createMemo, For, Show, useContext } from 'solid-js';
import { progressOf } from '../../client/clock.ts';
import type { Condition } from '../../client/unit-condition.ts';
import { penOf } from '../../render/atlas.ts';
import { LOOK } from '../../render/look/look.ts';
import { moved, type Picture } from '../../render/look/picture.ts';
import type { BuildingKind } from '../../rules/content/buildings.ts';
import { type Amounts, ITEMS, listAmounts } from '../../rules/content/items.ts';
import type { Span } from '../../rules/records.ts';
import { Icon } from '../kit/Icon.tsx';
import { GameContext } from './context.ts';
import { explained } from './Tooltip.tsx';
import { IS_TOUCH } from './words.ts';

const EMBLEM_PIXELS = { tiny: 14, small: 20, medium: 32, large: 40 };

/** One of the map's own pictures. Decoration only. */
export function Emblem(props: { of: Picture; size: keyof typeof EMBLEM_PIXELS }): JSX.Element {
  const canvas = document.createElement('canvas');
  canvas.className = 'emblem';
  canvas.ariaHidden = 'true';
  const picture = createMemo(() => props.of);
  const size = createMemo(() => EMBLEM_PIXELS[props.size]);
  createEffect(
    () => [picture(), size()] as const,
    ([{ width, height, paint }, pixels]) => {
      const side = Math.ceil(pixels * devicePixelRatio);
      canvas.width = canvas.height = side;
      canvas.style.width = `${pixels}px`;
      const scale = side / Math.max(width, height);
      moved(penOf(canvas), { x: side / 2, y: side / 2, scale }, paint);
    },
  );
  return canvas;
}

export function pictureOf(kind: BuildingKind): Picture {
  const { emblem, facing } = LOOK.buildings[kind];
  return emblem ?? facing.down;
}

/** Items with their counts. Those that `stock` falls short of show in red. */
export function AmountList(props: { of: Amounts; stock?: Amounts }): JSX.Element {
  return (
    <span class="amounts">
      <For each={listAmounts(props.of)} keyed={([item]) => item}>
        {(entry) => (
          <span
            class={[
              'amount',
              { short: props.stock && (props.stock[entry()[0]] ?? 0) < entry()[1] },
            ]}
          >
            <Emblem of={LOOK.items[entry()[0]].lump} size="tiny" />
            {entry()[1]}
            <span class="visually-hidden">{` ${ITEMS[entry()[0]].name}`}</span>
          </span>
        )}
      </For>
    </span>
  );
}

export function StatusLine(props: { of: Condition }): JSX.Element {
  return (
    <span class={['status', props.of.light]}>
      <Emblem of={LOOK.lights[props.of.light].picture} size="tiny" />
      {props.of.text}
    </span>
  );
}

export function Progress(props: { of: Span | null | undefined }): JSX.Element {
  const game = useContext(GameContext);
  return (
    <span
      class={['progress', { running: Boolean(props.of) }]}
      style={{ '--share': props.of ? progressOf(props.of, game().world.tick) : 0 }}
    />
  );
}

interface ActionProps {
  readonly label: string;
  readonly onPress: () => void;
  readonly icon?: IconNode;
  readonly shortcut?: string;
  /** Modifiers of the button class. With `square`, the label shows only as a tooltip. */
  readonly look?: string;
  readonly pressed?: boolean;
  readonly expanded?: boolean;
  readonly disabled?: boolean;
}

export function ariaState(state: boolean | undefined): 'true' | 'false' | undefined {
  if (state === undefined) return undefined;
  return state ? 'true' : 'false';
}

export function Action(props: ActionProps): JSX.Element {
  const isIconOnly = (): boolean => props.look?.includes('square') ?? false;
  const key = (): string => (props.shortcut && !IS_TOUCH ? ` (${props.shortcut})` : '');
  return (
    <button
      type="button"
      class={['button', props.look]}
      aria-label={isIconOnly() ? props.label : undefined}
      aria-pressed={ariaState(props.pressed)}
      aria-expanded={ariaState(props.expanded)}
      disabled={props.disabled}
      onClick={() => props.onPress()}
      ref={explained(() => (isIconOnly() ? { title: props.label + key() } : undefined))}
    >
      <Show when={props.icon}>{(icon) => <Icon of={icon()} />}</Show>
      <Show when={!isIconOnly()}>
        <span>
          {props.label}
          <span class="key" aria-hidden="true">
            {key()}
          </span>
        </span>
      </Show>
    </button>
  );
}
