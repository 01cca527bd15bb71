import type { JSX } from '@solidjs/web';
import { useContext } from 'solid-js';
import type { SaveRow } from '../../client/connection.ts';
import { PageLayout } from '../shell/PageLayout.tsx';
import { ShellContext } from '../shell/shell.ts';
import './screens.css';

// The pages that stand between the player and losing some of a game.

export function Conflict(): JSX.Element {
  const shell = useContext(ShellContext);
  return (
    <PageLayout title="Open in another tab" insistent>
      <p role="alert">
        Another tab has changed this save, so this one has stopped and will not write over it.
      </p>
      <div class="stack">
        <button
          type="button"
          class="button primary"
          onClick={() => void shell.request((host) => host.takeOver())}
        >
          Take over
        </button>
        <p class="muted small">Carries on here, from where the other tab last saved.</p>
      </div>
      <div class="stack">
        <button
          type="button"
          class="button"
          onClick={() => void shell.request((host) => host.keepCopy())}
        >
          Keep a copy
        </button>
        <p class="muted small">Carries on with this tab's game, as a save of its own.</p>
      </div>
    </PageLayout>
  );
}

export function Unsaved(props: { proceed: () => Promise<unknown> }): JSX.Element {
  const { pages } = useContext(ShellContext);
  return (
    <PageLayout title="Leave without saving?">
      <p>What you have played since the last save will be lost, unless you export it first.</p>
      <div class="pair">
        <button type="button" class="button primary" onClick={() => pages.back()}>
          Stay
        </button>
        <button type="button" class="button danger" onClick={() => void props.proceed()}>
          Leave anyway
        </button>
      </div>
    </PageLayout>
  );
}

export function Updating(): JSX.Element {
  return (
    <PageLayout title="Updating" insistent>
      <p>Saving your game, then opening the new version.</p>
    </PageLayout>
  );
}

export function Erase(props: { save: SaveRow }): JSX.Element {
  const shell = useContext(ShellContext);

  async function erase({ id }: SaveRow): Promise<void> {
    if ((await shell.change((host) => host.erase(id))).ok) shell.pages.back();
  }

  return (
    <PageLayout title="Erase for good?">
      <p class="wrapping">
        “<bdi>{props.save.name}</bdi>” and its history will be gone, with no way back.
      </p>
      <div class="pair">
        <button type="button" class="button primary" onClick={() => shell.pages.back()}>
          Keep it
        </button>
        <button type="button" class="button danger" onClick={() => void erase(props.save)}>
          Erase
        </button>
      </div>
    </PageLayout>
  );
}
