import type { JSX } from '@solidjs/web';
import { Copy, FileUp, History, Pencil, Trash, type IconNode } from 'lucide';
import { createSignal, onSettled, Show, useContext } from 'solid-js';
import type { SaveRow } from '../../client/connection.ts';
import { Icon } from '../kit/Icon.tsx';
import { toast } from '../kit/toasts.tsx';
import { ShellContext } from '../shell/shell.ts';
import { SaveSummary } from './SaveSummary.tsx';

function Action(props: { icon: IconNode; label: string; run: () => unknown }): JSX.Element {
  return (
    <button type="button" class="button quiet" onClick={() => props.run()}>
      <Icon of={props.icon} />
      {props.label}
    </button>
  );
}

function RenameForm(props: { save: SaveRow; onDone: () => void }): JSX.Element {
  const shell = useContext(ShellContext);
  let input: HTMLInputElement | undefined;
  onSettled(() => {
    input?.focus();
    input?.select();
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { id } = props.save;
    const name = input?.value.trim();
    if (name) void shell.change((host) => host.rename(id, name));
    props.onDone();
  }

  return (
    <form class="rename" onSubmit={submit}>
      <input
        class="input"
        aria-label="Name"
        dir="auto"
        autocomplete="off"
        defaultValue={props.save.name}
        ref={(element) => (input = element)}
      />
      <button type="submit" class="button primary">
        Save
      </button>
      <button type="button" class="button quiet" onClick={() => props.onDone()}>
        Cancel
      </button>
    </form>
  );
}

export function SaveCard(props: { save: SaveRow }): JSX.Element {
  const shell = useContext(ShellContext);
  const [renaming, setRenaming] = createSignal(false);

  async function remove(save: SaveRow): Promise<void> {
    const { id } = save;
    const removed = await shell.change((host) => host.remove(id));
    if (!removed.ok) {
      // Even the move to the bin is a write, and full storage must not block the way to make room.
      shell.pages.open({ name: 'erase', save });
      shell.pages.complain(`It couldn't be moved to the bin. ${removed.reason}`);
      return;
    }
    const run = (): void => void shell.change((host) => host.restore(id));
    toast('Save deleted', { action: { label: 'Undo', run } });
  }

  async function duplicate({ id }: SaveRow): Promise<void> {
    if ((await shell.change((host) => host.duplicate(id))).ok) toast('Copy made', { tone: 'good' });
  }

  return (
    <li class="save">
      <Show when={props.save.id === shell.status?.id}>
        <span class="save-open">Open now</span>
      </Show>
      <SaveSummary save={props.save}>
        <button type="button" class="button" onClick={() => shell.load(props.save.id)}>
          Load
        </button>
      </SaveSummary>
      <Show
        when={!renaming()}
        fallback={<RenameForm save={props.save} onDone={() => setRenaming(false)} />}
      >
        <div class="save-actions">
          <Action icon={Pencil} label="Rename" run={() => setRenaming(true)} />
          <Action icon={Copy} label="Duplicate" run={() => duplicate(props.save)} />
          <Action icon={FileUp} label="Export" run={() => shell.exportSave(props.save.id)} />
          <Action
            icon={History}
            label="History"
            run={() => shell.pages.open({ name: 'history', save: props.save })}
          />
          <Action icon={Trash} label="Delete" run={() => remove(props.save)} />
        </div>
      </Show>
    </li>
  );
}
