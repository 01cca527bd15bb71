import type { JSX } from '@solidjs/web';
import { createSignal, For, onSettled, useContext } from 'solid-js';
import type { SaveRow, SnapshotRow } from '../../client/connection.ts';
import { formatClock, formatDate } from '../kit/format.ts';
import { PageLayout } from '../shell/PageLayout.tsx';
import { ShellContext } from '../shell/shell.ts';
import './screens.css';

export function History(props: { save: SaveRow }): JSX.Element {
  const shell = useContext(ShellContext);
  const [snapshots, setSnapshots] = createSignal<readonly SnapshotRow[]>([]);

  async function read(id: string): Promise<void> {
    const history = await shell.request((host) => host.history(id));
    if (history.ok) setSnapshots(history.value);
  }
  onSettled(() => void read(props.save.id));

  function goBack({ save, number, tick }: SnapshotRow): void {
    const name = `${props.save.name} at ${formatClock(tick)}`;
    shell.switchGame((host) => host.goBack(save, number, name));
  }

  return (
    <PageLayout title="History" tall>
      <p class="muted wrapping">
        Going back makes a new save, and leaves “<bdi>{props.save.name}</bdi>” as it is.
      </p>
      <ul class="ruled">
        <For each={snapshots()}>
          {(snapshot) => (
            <li class="row">
              <div class="row-words">
                <h3>{formatClock(snapshot.tick)} played</h3>
                <p class="small muted">
                  {formatDate(snapshot.savedAt)}
                  {snapshot.unreadable && " · couldn't be read"}
                </p>
              </div>
              <button type="button" class="button" onClick={() => goBack(snapshot)}>
                Go back
              </button>
            </li>
          )}
        </For>
      </ul>
    </PageLayout>
  );
}
