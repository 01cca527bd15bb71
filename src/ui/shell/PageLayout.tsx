import { Dialog } from '@kobalte/core/dialog';
import type { JSX } from '@solidjs/web';
import { ChevronLeft, X } from 'lucide';
import { onSettled, Show, useContext } from 'solid-js';
import { Icon } from '../kit/Icon.tsx';
import { Notice } from '../kit/Notice.tsx';
import { UnsavedWarning } from './Notices.tsx';
import { ShellContext } from './shell.ts';

interface PageLayoutProps {
  title: string;
  /** It offers no way out but its own buttons. */
  insistent?: boolean;
  /** It holds a list, and keeps one height however that grows or shrinks. */
  tall?: boolean;
  children: JSX.Element;
}

/** A page of the dialog: its heading, whatever has gone wrong, and a body that scrolls. */
export function PageLayout(props: PageLayoutProps): JSX.Element {
  const { pages } = useContext(ShellContext);
  let header: HTMLElement | undefined;
  onSettled(() => header?.focus());

  return (
    <>
      <div class="dialog-header" tabindex={-1} ref={(element) => (header = element)}>
        <Show when={pages.canGoBack && !props.insistent}>
          <button
            type="button"
            class="button quiet square"
            aria-label="Back"
            onClick={() => pages.back()}
          >
            <Icon of={ChevronLeft} />
          </button>
        </Show>
        <Dialog.Title>{props.title}</Dialog.Title>
        <Show when={!props.insistent}>
          <Dialog.CloseButton class="button quiet square" aria-label="Close">
            <Icon of={X} />
          </Dialog.CloseButton>
        </Show>
      </div>
      <div class="dialog-alerts">
        <UnsavedWarning />
        <Show when={pages.problem}>{(problem) => <Notice bad text={problem()} />}</Show>
      </div>
      <div class={['dialog-body', { tall: !!props.tall }]}>{props.children}</div>
    </>
  );
}
