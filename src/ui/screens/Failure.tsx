import type { JSX } from '@solidjs/web';
import { createSignal, For, onSettled, Show } from 'solid-js';
import { loadRescue } from '../../client/connection-rescue.ts';
import type { SaveRow } from '../../client/connection.ts';
import { Notice } from '../kit/Notice.tsx';
import { Toasts } from '../kit/toasts.tsx';
import { deliver } from '../platform/deliver.ts';
import { applyUpdate } from '../platform/offline.ts';
import { SaveSummary } from './SaveSummary.tsx';
import './screens.css';

/** Shown when the worker is gone. Nothing here needs one. */
export function Failure(props: { reason: string; onTitle: () => void }): JSX.Element {
  const [saves, setSaves] = createSignal<readonly SaveRow[]>([]);
  const [unreadable, setUnreadable] = createSignal(false);
  const complain = (): void => void setUnreadable(true);

  onSettled(() => {
    loadRescue()
      .then((rescue) => rescue.listSaves())
      .then(setSaves, complain);
  });

  function exportSave(id: string): void {
    loadRescue()
      .then((rescue) => rescue.exportSave(id))
      .then((file) => deliver(file), complain);
  }

  return (
    <main class="failure">
      <h1>The game has stopped</h1>
      <Notice bad text={props.reason} />
      <p class="muted">
        Your saves are untouched. Trying again picks up from the last good one. If it stops again,
        go back to an earlier moment from Saves on the title screen.
      </p>
      <div class="pair">
        {/* A waiting version may be the very one that mends this. */}
        <button type="button" class="button primary" onClick={applyUpdate}>
          Try again
        </button>
        <button type="button" class="button" onClick={() => props.onTitle()}>
          Title screen
        </button>
      </div>
      <Show when={unreadable()}>
        <Notice bad text="Your saves can't be read right now." />
      </Show>
      <ul class="ruled">
        <For each={saves()}>
          {(save) => (
            <li>
              <SaveSummary save={save}>
                <button type="button" class="button" onClick={() => exportSave(save.id)}>
                  Export
                </button>
              </SaveSummary>
            </li>
          )}
        </For>
      </ul>
      <Toasts />
    </main>
  );
}
