import type { JSX } from '@solidjs/web';
import { Trash } from 'lucide';
import { For, useContext } from 'solid-js';
import { Icon } from '../kit/Icon.tsx';
import { PageLayout } from '../shell/PageLayout.tsx';
import { ShellContext } from '../shell/shell.ts';
import { SaveSummary } from './SaveSummary.tsx';

export function Deleted(): JSX.Element {
  const shell = useContext(ShellContext);

  async function restore(id: string): Promise<void> {
    if ((await shell.change((host) => host.restore(id))).ok) shell.pages.back();
  }

  return (
    <PageLayout title="Bin" tall>
      <p class="muted">A deleted save waits here for a week, or until storage is full.</p>
      <ul class="ruled">
        <For each={shell.deleted}>
          {(save) => (
            <li>
              <SaveSummary save={save}>
                <button type="button" class="button" onClick={() => void restore(save.id)}>
                  Restore
                </button>
                <button
                  type="button"
                  class="button quiet square danger"
                  aria-label="Erase"
                  onClick={() => shell.pages.open({ name: 'erase', save })}
                >
                  <Icon of={Trash} />
                </button>
              </SaveSummary>
            </li>
          )}
        </For>
      </ul>
    </PageLayout>
  );
}
