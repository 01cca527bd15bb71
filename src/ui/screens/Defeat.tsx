import type { JSX } from '@solidjs/web';
import { Show, useContext } from 'solid-js';
import { formatClock } from '../kit/format.ts';
import { PageLayout } from '../shell/PageLayout.tsx';
import { ShellContext } from '../shell/shell.ts';
import { Snapshots } from './History.tsx';

export function Defeat(props: { attackBegan: number }): JSX.Element {
  const shell = useContext(ShellContext);
  return (
    <PageLayout title="The factory has fallen">
      <p>
        The ship and every Depot are ruins, so no crew can rebuild. You can go back to before the
        attack, which began at {formatClock(props.attackBegan)}.
      </p>
      <div class="pair">
        <button type="button" class="button" onClick={() => shell.pages.close()}>
          Look on
        </button>
        <button type="button" class="button" onClick={() => shell.pages.open({ name: 'newGame' })}>
          New game
        </button>
      </div>
      <Show when={shell.status}>
        {(save) => <Snapshots save={save()} before={props.attackBegan} />}
      </Show>
    </PageLayout>
  );
}
