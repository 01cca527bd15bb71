import type { JSX } from '@solidjs/web';
import { X } from 'lucide';
import { createSignal, Show, useContext } from 'solid-js';
import type { OpenGame } from '../../client/connection.ts';
import { formatClock } from '../kit/format.ts';
import { Icon } from '../kit/Icon.tsx';
import { Notice } from '../kit/Notice.tsx';
import { updateReady } from '../platform/offline.ts';
import { ShellContext } from './shell.ts';

/** It has no way to dismiss it: it goes when a save succeeds. */
export function UnsavedWarning(): JSX.Element {
  const shell = useContext(ShellContext);
  const failure = (): { id: string; reason: string } | undefined => {
    const { status } = shell;
    return status?.saving.state === 'failed' ? { id: status.id, ...status.saving } : undefined;
  };
  return (
    <Show when={failure()}>
      {(failed) => (
        <Notice bad text={`This game isn't being saved. ${failed().reason}`}>
          <button type="button" class="button quiet" onClick={() => shell.exportSave(failed().id)}>
            Export
          </button>
        </Notice>
      )}
    </Show>
  );
}

/** What stays above the title or the map. A dialog shows what it needs of this itself. */
export function Notices(): JSX.Element {
  const shell = useContext(ShellContext);
  const [postponed, setPostponed] = createSignal(false);
  const [acknowledged, setAcknowledged] = createSignal<OpenGame>();
  const recovery = (): string | undefined => {
    const tick = shell.game?.recoveredTick ?? null;
    if (tick === null || acknowledged() === shell.game) return undefined;
    return `The latest autosave couldn't be read, so an earlier one from ${formatClock(tick)} was loaded.`;
  };

  return (
    <Show when={!shell.pages.current}>
      <UnsavedWarning />
      <Show when={recovery()}>
        {(text) => (
          <Notice bad text={text()}>
            <button type="button" class="button quiet" onClick={() => setAcknowledged(shell.game)}>
              OK
            </button>
          </Notice>
        )}
      </Show>
      <Show when={updateReady() && !postponed()}>
        <Notice text="A new version is ready">
          <button type="button" class="button quiet" onClick={() => shell.update()}>
            Update
          </button>
          <button
            type="button"
            class="button quiet square"
            aria-label="Later"
            onClick={() => setPostponed(true)}
          >
            <Icon of={X} />
          </button>
        </Notice>
      </Show>
    </Show>
  );
}
