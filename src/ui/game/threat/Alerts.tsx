import type { JSX } from '@solidjs/web';
import { History, LocateFixed, Siren, TriangleAlert } from 'lucide';
import { createEffect, createMemo, For, Show, useContext } from 'solid-js';
import { goTo } from '../../../client/actions.ts';
import { type Alert, alertsIn } from '../../../client/alerts.ts';
import { Icon } from '../../kit/Icon.tsx';
import { GameContext } from '../context.ts';
import { Action } from '../parts.tsx';
import './threat.css';

function AlertRow(props: { of: Alert }): JSX.Element {
  const game = useContext(GameContext);
  return (
    <button
      type="button"
      class={['alert floating', props.of.tone]}
      onClick={() => goTo(game(), props.of.tile)}
    >
      <Icon of={props.of.tone === 'bad' ? Siren : TriangleAlert} />
      <span class="unit-words">
        <strong>{props.of.title}</strong>{' '}
        {/* A screen reader would otherwise read out every second of the countdown. */}
        <span class="small muted" aria-live="off">
          {props.of.detail}
        </span>
      </span>
      <Icon of={LocateFixed} />
    </button>
  );
}

/** One line for each wave, or after a defeat, the way back. */
export function Alerts(props: { onDefeat: (attackBegan: number) => void }): JSX.Element {
  const game = useContext(GameContext);
  const attackBegan = createMemo(() => game().world.threat.defeat?.attackBegan);
  const showDefeat = (tick: number | undefined): void => {
    if (tick !== undefined) props.onDefeat(tick);
  };
  createEffect(attackBegan, (tick) => showDefeat(tick));
  return (
    <section class="alerts" aria-label="Alerts" aria-live="polite">
      <Show
        when={attackBegan() === undefined}
        fallback={
          <Action
            label="Defeated: go back"
            icon={History}
            look="floating way-back"
            onPress={() => showDefeat(attackBegan())}
          />
        }
      >
        <div class="alert-list">
          <For each={alertsIn(game().world)} keyed={({ wave }) => wave}>
            {(alert) => <AlertRow of={alert()} />}
          </For>
        </div>
      </Show>
    </section>
  );
}
