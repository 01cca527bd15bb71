import type { JSX } from '@solidjs/web';
import { ChevronRight, Menu, Pause, Play, StepForward } from 'lucide';
import { createSignal, For, Show, useContext } from 'solid-js';
import type { BaseView } from '../../client/directory.ts';
import { baseName } from '../../rules/base-name.ts';
import { SPEEDS } from '../../rules/play.ts';
import { tierOf } from '../../rules/research.ts';
import { formatClock } from '../kit/format.ts';
import { Icon } from '../kit/Icon.tsx';
import { StockStrip } from './base/StockStrip.tsx';
import { GameContext } from './context.ts';
import { openScreen } from './figures/open.ts';
import { Action, ariaState } from './parts.tsx';
import { StudiesButton } from './studies/StudiesButton.tsx';
import { TierOpened } from './studies/TierOpened.tsx';
import { TimeOfDay } from './threat/TimeOfDay.tsx';
import './top-bar.css';

function Stock(props: { of: BaseView }): JSX.Element {
  const game = useContext(GameContext);
  const isFull = (): boolean =>
    props.of.stock.slots > 0 && props.of.stock.usedSlots >= props.of.stock.slots;
  return (
    <button
      type="button"
      class="stock floating"
      onClick={() => openScreen(game(), { type: 'base', id: props.of.id })}
    >
      <span class="stock-name">
        {baseName(props.of.base.number)}
        <Show when={isFull()}>
          <span class="warning"> full</span>
        </Show>
        <Icon of={ChevronRight} />
      </span>
      <StockStrip of={props.of.stock.totals} />
    </button>
  );
}

export function TopBar(props: { base: BaseView | undefined; onMenu: () => void }): JSX.Element {
  const game = useContext(GameContext);
  const [isChoosingSpeed, setChoosingSpeed] = createSignal(false);
  return (
    <div class="top-bar">
      <div class="top-left">
        <Show when={props.base}>{(base) => <Stock of={base()} />}</Show>
        <Show when={tierOf(game().world.research) > 0}>
          <StudiesButton />
        </Show>
      </div>
      <TierOpened />
      <div class="time floating">
        <div class="clock">
          <span role="timer" aria-label="Game clock">
            {formatClock(game().world.tick)}
          </span>
          <TimeOfDay />
        </div>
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
