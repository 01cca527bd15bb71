import { Dialog } from '@kobalte/core/dialog';
import type { JSX } from '@solidjs/web';
import { createMemo, Show, useContext } from 'solid-js';
import { Conflict, Erase, Unsaved, Updating } from '../screens/Decisions.tsx';
import { Defeat } from '../screens/Defeat.tsx';
import { Deleted } from '../screens/Deleted.tsx';
import { ExportFiles } from '../screens/ExportFiles.tsx';
import { History } from '../screens/History.tsx';
import { Install } from '../screens/Install.tsx';
import { Menu } from '../screens/Menu.tsx';
import { NewGame } from '../screens/NewGame.tsx';
import { Saves } from '../screens/Saves.tsx';
import type { Page } from './pages.ts';
import { ShellContext } from './shell.ts';
import './dialog.css';

const CONFLICT = { name: 'conflict' } as const;

function contentOf(page: Page | typeof CONFLICT): JSX.Element {
  switch (page.name) {
    case 'menu':
      return <Menu />;
    case 'newGame':
      return <NewGame />;
    case 'saves':
      return <Saves />;
    case 'history':
      return <History save={page.save} />;
    case 'defeat':
      return <Defeat attackBegan={page.attackBegan} />;
    case 'deleted':
      return <Deleted />;
    case 'erase':
      return <Erase save={page.save} />;
    case 'files':
      return <ExportFiles files={page.files} onDelivered={page.delivered} />;
    case 'install':
      return <Install />;
    case 'unsaved':
      return <Unsaved proceed={page.proceed} />;
    case 'updating':
      return <Updating />;
    case 'conflict':
      return <Conflict />;
  }
}

export function PageDialog(): JSX.Element {
  const shell = useContext(ShellContext);
  const page = createMemo(() =>
    shell.status?.saving.state === 'stale' ? CONFLICT : shell.pages.current,
  );
  const dismiss = (): void => {
    if (page()?.name !== 'updating') shell.pages.close();
  };

  return (
    <Dialog open={page() !== undefined} onOpenChange={dismiss} preventScroll={false}>
      <Dialog.Portal>
        <Dialog.Overlay class="dialog-overlay" />
        {/* Each page takes the focus itself, without raising a phone's keyboard. */}
        <Dialog.Content class="dialog sheet" onOpenAutoFocus={(event) => event.preventDefault()}>
          <Show when={page()} keyed>
            {(shown) => contentOf(shown)}
          </Show>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog>
  );
}
