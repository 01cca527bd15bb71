import type { JSX } from '@solidjs/web';
import { createSignal, For, onSettled, Show, useContext } from 'solid-js';
import type { SaveRow, SnapshotRow } from '../../client/connection.ts';
import { formatClock, formatDate } from '../kit/format.ts';
import { PageLayout } from '../shell/PageLayout.tsx';
import { ShellContext } from '../shell/shell.ts';
import './screens.css';

interface SnapshotsProps {
  readonly save: Pick<SaveRow, 'id' | 'name'>;
  /** Only those from before this tick are offered. */
  readonly before?: number;
}

export function Snapshots(props: SnapshotsProps): JSX.Element {
  const shell = useContext(ShellContext);
  const [snapshots, setSnapshots] = createSignal<readonly SnapshotRow[]>();

  async function read(id: string): Promise<void> {
    const history = await shell.request((host) => host.history(id));
    if (history.ok)
      setSnapshots(history.value.filter(({ tick }) => tick < (props.before ?? Infinity)));
  }
  onSettled(() => void read(props.save.id));

  function goBack({ save, number, tick }: SnapshotRow): void {
    const name = `${props.save.name} at ${formatClock(tick)}`;
    shell.switchGame((host) => host.goBack(save, number, name));
  }

  return (
    <>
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
      <Show when={snapshots()?.length === 0}>
        <p>This save has no snapshot from that far back.</p>
      </Show>
    </>
  );
}

export function History(props: { save: SaveRow }): JSX.Element {
  return (
    <PageLayout title="History" tall>
      <Snapshots save={props.save} />
    </PageLayout>
  );
}
