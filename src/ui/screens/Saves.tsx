import type { JSX } from '@solidjs/web';
import { ArchiveRestore, FileDown, FileUp, FolderOpen, ShieldAlert, ShieldCheck } from 'lucide';
import { For, onSettled, Show, useContext } from 'solid-js';
import { formatBytes } from '../kit/format.ts';
import { Icon } from '../kit/Icon.tsx';
import { isInstalled } from '../platform/install.ts';
import { persisted, usedBytes } from '../platform/storage.ts';
import { PageLayout } from '../shell/PageLayout.tsx';
import { ShellContext } from '../shell/shell.ts';
import { SaveCard } from './SaveCard.tsx';
import './saves.css';

function StorageStatus(): JSX.Element {
  const promise = (): string => {
    if (persisted()) return 'This browser has promised to keep your saves.';
    const remedy = isInstalled
      ? 'Export a copy now and then'
      : 'Install the game, or export a copy';
    return `This browser hasn't promised to keep your saves. ${remedy}.`;
  };
  return (
    <div class={['storage small muted', { promised: !!persisted() }]}>
      <Icon of={persisted() ? ShieldCheck : ShieldAlert} />
      <p>
        {promise()}
        <Show when={usedBytes()}>
          {(bytes) => <> The game uses {formatBytes(bytes())} here.</>}
        </Show>
      </p>
    </div>
  );
}

export function Saves(): JSX.Element {
  const shell = useContext(ShellContext);
  let picker: HTMLInputElement | undefined;
  onSettled(() => void shell.refresh());

  function importPicked(input: HTMLInputElement): void {
    void shell.importFiles([...(input.files ?? [])]);
    // Otherwise picking the same file again would fire nothing.
    input.value = '';
  }

  function retry(): void {
    shell.pages.complain(undefined);
    void shell.refresh();
  }

  return (
    <PageLayout title="Saves" tall>
      <div class="pair">
        {/* On iOS, `accept` greys files out and a detached input may never fire. */}
        <input
          type="file"
          multiple
          hidden
          ref={(element) => (picker = element)}
          onChange={(event) => importPicked(event.currentTarget)}
        />
        <button
          type="button"
          class={['button', { primary: shell.isFirstVisit }]}
          onClick={() => picker?.click()}
        >
          <Icon of={FileDown} /> Import
        </button>
        <Show when={shell.saves?.length}>
          <button type="button" class="button" onClick={() => shell.exportAll()}>
            <Icon of={FileUp} /> Export all
          </button>
        </Show>
        <Show when={!shell.saves}>
          <button type="button" class="button" onClick={retry}>
            Try again
          </button>
        </Show>
      </div>
      <Show when={shell.isFirstVisit}>
        <div class="empty">
          <Icon of={FolderOpen} />
          <h3>No saves here yet</h3>
          <p class="muted">
            Each browser and each installed app keeps its own. To bring a game over, export it there
            and import the file here.
          </p>
        </div>
      </Show>
      <Show when={shell.saves?.length}>
        <ul class="stack">
          <For each={shell.saves} keyed={(save) => save.id}>
            {(save) => <SaveCard save={save()} />}
          </For>
        </ul>
        <StorageStatus />
      </Show>
      <Show when={shell.deleted.length}>
        <button
          type="button"
          class="button quiet muted"
          onClick={() => shell.pages.open({ name: 'deleted' })}
        >
          <Icon of={ArchiveRestore} /> Bin ({shell.deleted.length})
        </button>
      </Show>
    </PageLayout>
  );
}
