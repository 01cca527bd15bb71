import type { JSX } from '@solidjs/web';
import { Check, FileUp } from 'lucide';
import { createSignal, For } from 'solid-js';
import { formatBytes } from '../kit/format.ts';
import { Icon } from '../kit/Icon.tsx';
import { deliver } from '../platform/deliver.ts';
import { PageLayout } from '../shell/PageLayout.tsx';
import './screens.css';

/** One tap for each file, since a browser may quietly drop all but one of a burst of downloads. */
export function ExportFiles(props: {
  files: readonly File[];
  onDelivered: () => void;
}): JSX.Element {
  const [taken, setTaken] = createSignal<ReadonlySet<File>>(new Set());

  function markTaken(file: File): void {
    const now = new Set([...taken(), file]);
    setTaken(now);
    if (now.size === props.files.length) props.onDelivered();
  }

  return (
    <PageLayout title="Export all">
      <p class="muted">Your saves take {props.files.length} files. Keep every one.</p>
      <ul class="ruled">
        <For each={props.files}>
          {(file) => (
            <li class="row">
              <div class="row-words">
                <h3>{file.name}</h3>
                <p class="small muted">
                  {formatBytes(file.size)}
                  {taken().has(file) && ' · exported'}
                </p>
              </div>
              <button
                type="button"
                class="button"
                onClick={() => deliver(file, () => markTaken(file))}
              >
                <Icon of={taken().has(file) ? Check : FileUp} /> Export
              </button>
            </li>
          )}
        </For>
      </ul>
    </PageLayout>
  );
}
