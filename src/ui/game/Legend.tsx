import type { JSX } from '@solidjs/web';
import { createMemo, For, Show, useContext } from 'solid-js';
import type { OverlayId } from '../../client/game.ts';
import { Picture } from '../../render/look/picture.ts';
import type { LegendLine } from '../../render/overlays/overlay.ts';
import { OVERLAYS } from '../../render/overlays/overlays.ts';
import { GameContext } from './context.ts';
import { Emblem } from './parts.tsx';
import './legend.css';

const MOST_LINES = 6;

function Line(props: { of: LegendLine }): JSX.Element {
  const colour = (): string | undefined =>
    typeof props.of.mark === 'string' ? props.of.mark : undefined;
  return (
    <li>
      <Show when={props.of.mark instanceof Picture && props.of.mark}>
        {(picture) => <Emblem of={picture()} size="tiny" />}
      </Show>
      <Show when={colour()}>
        <span class="swatch" style={{ background: colour() }} />
      </Show>
      {props.of.text}
    </li>
  );
}

/** Says in words what the overlay marks in view. */
export function Legend(): JSX.Element {
  const game = useContext(GameContext);
  const lines = createMemo(() => OVERLAYS[game().overlay].legend(game()));
  return (
    <section class="legend floating" aria-label="Overlay">
      <ul>
        <For each={lines().slice(0, MOST_LINES)} keyed={false}>
          {(line) => <Line of={line()} />}
        </For>
        <Show when={lines().length > MOST_LINES}>
          <li class="muted">and {lines().length - MOST_LINES} more</li>
        </Show>
      </ul>
    </section>
  );
}

export function OverlayPicker(): JSX.Element {
  const game = useContext(GameContext);
  return (
    <select
      class="overlay-picker floating"
      aria-label="Overlay shown"
      onChange={({ currentTarget }) => game().showOverlay(true, currentTarget.value as OverlayId)}
    >
      <For each={Object.entries(OVERLAYS)}>
        {([id, { name }]) => (
          <option value={id} selected={game().overlay === id}>
            {name}
          </option>
        )}
      </For>
    </select>
  );
}
