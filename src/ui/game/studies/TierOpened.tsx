import type { JSX } from '@solidjs/web';
import { createSignal, For, onSettled, Show, useContext } from 'solid-js';
import type { GameListener } from '../../../client/game.ts';
import { BUILDINGS } from '../../../rules/content/buildings.ts';
import { STUDIES, type Study } from '../../../rules/content/studies.ts';
import { GameContext } from '../context.ts';
import { openScreen } from '../figures/open.ts';
import { Action, Emblem, pictureOf } from '../parts.tsx';
import './studies.css';

/** Marks the study that opens a tier, and stays until it has been read. */
export function TierOpened(): JSX.Element {
  const game = useContext(GameContext);
  const [opener, setOpener] = createSignal<Study>();
  onSettled(() => {
    const { listeners } = game();
    const listener: GameListener = {
      happened(event) {
        if (event.type === 'studied' && STUDIES[event.study].tier) setOpener(STUDIES[event.study]);
      },
    };
    listeners.add(listener);
    return () => listeners.delete(listener);
  });
  const seeStudies = (): void => {
    setOpener(undefined);
    openScreen(game(), { type: 'studies' });
  };
  return (
    <div class="tier-place" aria-live="polite">
      <Show when={opener()}>
        {(study) => (
          <section class="tier-opened floating" aria-label={`Tier ${study().tier} is open`}>
            <p class="muted">{study().name} is studied</p>
            <h2>Tier {study().tier} is open</h2>
            <ul class="rows">
              <For each={study().buildings}>
                {(kind) => (
                  <li>
                    <Emblem of={pictureOf(kind)} size="large" />
                    <span class="unit-words">
                      <strong>{BUILDINGS[kind].name}</strong>
                      <span class="small muted">{BUILDINGS[kind].summary}</span>
                    </span>
                  </li>
                )}
              </For>
            </ul>
            <p class="small muted">There are no belts: machines on one base share its stock.</p>
            <div class="actions">
              <Action label="See the studies" onPress={seeStudies} />
              <Action label="Start building" look="primary" onPress={() => setOpener(undefined)} />
            </div>
          </section>
        )}
      </Show>
    </div>
  );
}
