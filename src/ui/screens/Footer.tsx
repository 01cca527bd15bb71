import type { JSX } from '@solidjs/web';
import { Check, Smartphone } from 'lucide';
import { Show, useContext } from 'solid-js';
import { Icon } from '../kit/Icon.tsx';
import { isInstalled } from '../platform/install.ts';
import { readyOffline } from '../platform/offline.ts';
import { ShellContext } from '../shell/shell.ts';
import './screens.css';

/** Closes the title and the menu alike. */
export function Footer(): JSX.Element {
  const { pages } = useContext(ShellContext);
  return (
    <div class="footer">
      <Show when={!isInstalled}>
        <button type="button" class="button quiet" onClick={() => pages.open({ name: 'install' })}>
          <Icon of={Smartphone} /> Install
        </button>
      </Show>
      <Show when={readyOffline()}>
        <span class="chip good">
          <Icon of={Check} /> Ready offline
        </span>
      </Show>
    </div>
  );
}
