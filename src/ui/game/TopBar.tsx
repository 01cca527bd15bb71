import type { JSX } from '@solidjs/web';
import { Menu, Pause, Play, StepForward } from 'lucide';
import { createSignal, For, Show, useContext } from 'solid-js';
import type { BaseView } from '../../client/directory.ts';
import { baseName } from '../../rules/base-name.ts';
import { listAmounts } from '../../rules/content/items.ts';
import { SPEEDS } from '../../rules/play.ts';
import { formatClock } from '../kit/format.ts';
import { GameContext } from './context.ts';
import { Action, AmountList, ariaState } from './parts.tsx';

function Stock(props: { of: BaseView }): JSX.Element {
  const game = useContext(GameContext);
  const isFull = (): boolean =>
    props.of.stock.slots > 0 && props.of.stock.usedSlots >= props.of.stock.slots;
  const open = (): void => {
    game().takeTool(null);
    game().select({ type: 'base', id: props.of.id });
  };
  return (
    <button type="button" class="stock floating" onClick={open}>
      <span class="stock-name">{baseName(props.of.base.number)}</span>
      <span>
        <AmountList of={props.of.stock.totals} />
        <Show when={listAmounts(props.of.stock.totals).length === 0}>
          <span class="muted">No stock</span>
        </Show>
        <Show when={isFull()}>
          <span class="warning small"> full</span>
        </Show>
      </span>
    </button>
  );
}

export function TopBar(props: { base: BaseView | undefined; onMenu: () => void }): JSX.Element {
  const game = useContext(GameContext);
  const [isChoosingSpeed, setChoosingSpeed] = createSignal(false);
  return (
    <div class="top-bar">
      <Show when={props.base}>{(base) => <Stock of={base()} />}</Show>
      <div class="time floating">
        <span class="clock" role="timer" aria-label="Game clock">
          {formatClock(game().world.tick)}
        </span>
        <Action
          label="Pause"
          icon={game().paused ? Play : Pause}
          shortcut="P"
          look="square quiet"
          pressed={game().paused}
          onPress={() => game().setPaused(!game().paused)}
        />
        <button
          type="button"
          class={['button square quiet speed-toggle', { fast: game().speed > 1 }]}
          aria-label={`Speed: ${game().speed}×`}
          aria-expanded={ariaState(isChoosingSpeed())}
          onClick={() => setChoosingSpeed((open) => !open)}
        >
          {game().speed}×
        </button>
        <div role="group" aria-label="Speeds" class={['speeds', { open: isChoosingSpeed() }]}>
          <For each={SPEEDS}>
            {(speed) => (
              <Action
                label={`${speed}×`}
                look="quiet"
                pressed={game().speed === speed}
                onPress={() => {
                  game().setSpeed(speed);
                  setChoosingSpeed(false);
                }}
              />
            )}
          </For>
        </div>
        <Action label="Menu" icon={Menu} look="square quiet" onPress={props.onMenu} />
        <Show when={game().paused && !isChoosingSpeed()}>
          <Action
            label="Step"
            icon={StepForward}
            shortcut="."
            look="floating step"
            onPress={() => game().step()}
          />
        </Show>
      </div>
    </div>
  );
}
