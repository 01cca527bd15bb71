import type { JSX } from '@solidjs/web';
import { ArrowUpFromLine, FolderOpen, House, Play, Plus } from 'lucide';
import { onSettled, Show, useContext } from 'solid-js';
import type { SaveStatus } from '../../client/connection.ts';
import { DIFFICULTIES } from '../../rules/content/difficulties.ts';
import type { Setup } from '../../rules/setup.ts';
import { formatClock } from '../kit/format.ts';
import { Icon } from '../kit/Icon.tsx';
import { updateReady } from '../platform/offline.ts';
import { PageLayout } from '../shell/PageLayout.tsx';
import { ShellContext } from '../shell/shell.ts';
import { Footer } from './Footer.tsx';
import { SIZE_NAMES } from './NewGame.tsx';
import './screens.css';

function describeMap({ opening, seed, size, difficulty }: Setup): string {
  const map = opening ? 'The first map' : `${SIZE_NAMES[size]} map · seed ${seed}`;
  return `${DIFFICULTIES[difficulty].name} · ${map}`;
}

function savedAt(status: SaveStatus | undefined): string | undefined {
  return status?.saving.state === 'saved' ? formatClock(status.saving.tick) : undefined;
}

export function Menu(): JSX.Element {
  const shell = useContext(ShellContext);
  const { pages } = shell;
  onSettled(() => void shell.refresh());

  return (
    <PageLayout title="Menu">
      <div class="row">
        <div class="row-words">
          <h3>
            <bdi>{shell.status?.name}</bdi>
          </h3>
          <p class="muted small selectable">{shell.game && describeMap(shell.game.setup)}</p>
        </div>
        <Show when={savedAt(shell.status)}>
          {(clock) => <span class="chip good">Saved at {clock()}</span>}
        </Show>
      </div>
      <div class="stack">
        <button type="button" class="button primary large" onClick={() => pages.close()}>
          <Icon of={Play} /> Resume
        </button>
        <div class="pair">
          <button type="button" class="button" onClick={() => pages.open({ name: 'newGame' })}>
            <Icon of={Plus} /> New game
          </button>
          <button type="button" class="button" onClick={() => pages.open({ name: 'saves' })}>
            <Icon of={FolderOpen} /> Saves
          </button>
        </div>
        <button type="button" class="button" onClick={() => shell.quit()}>
          <Icon of={House} /> Title screen
        </button>
        <Show when={updateReady()}>
          <button type="button" class="button" onClick={() => shell.update()}>
            <Icon of={ArrowUpFromLine} /> Update to the new version
          </button>
        </Show>
        <Footer />
      </div>
    </PageLayout>
  );
}
