import { Toast, toaster } from '@kobalte/core/toast';
import type { JSX } from '@solidjs/web';
import { CircleAlert, CircleCheck, Info } from 'lucide';
import { onSettled, Show } from 'solid-js';
import { Icon } from './Icon.tsx';
import './toasts.css';

interface ToastOptions {
  readonly tone?: 'info' | 'good' | 'bad';
  readonly action?: { readonly label: string; readonly run: () => void };
}

const ICONS = { info: Info, good: CircleCheck, bad: CircleAlert };
const MOST_AT_ONCE = 3;
const READING_MS = 3500;
const DECIDING_MS = 10_000;

/** By text, oldest first. */
const showing = new Map<string, { id: number; timer: ReturnType<typeof setTimeout> }>();

function dismiss(text: string): void {
  const shown = showing.get(text);
  if (!shown) return;
  showing.delete(text);
  clearTimeout(shown.timer);
  toaster.dismiss(shown.id);
}

export function toast(text: string, options: ToastOptions = {}): void {
  // The newest action is the one that the player means.
  if (options.action) dismiss(text);
  const shown = showing.get(text);
  clearTimeout(shown?.timer);
  const id =
    shown?.id ?? toaster.show((props) => <Message id={props.toastId} text={text} {...options} />);
  const timer = setTimeout(() => dismiss(text), options.action ? DECIDING_MS : READING_MS);
  showing.set(text, { id, timer });
  // News that waited in a queue would be stale by the time it showed.
  for (const old of [...showing.keys()].slice(0, -MOST_AT_ONCE)) dismiss(old);
}

function Message(props: ToastOptions & { id: number; text: string }): JSX.Element {
  return (
    <Toast
      toastId={props.id}
      persistent
      class={['toast', props.tone]}
      role={props.tone === 'bad' ? 'alert' : 'status'}
      priority={props.tone === 'bad' ? 'high' : 'low'}
      tabindex={-1}
    >
      <Icon of={ICONS[props.tone ?? 'info']} />
      <Toast.Title class="toast-text">{props.text}</Toast.Title>
      <Show when={props.action}>
        {(action) => (
          <button
            type="button"
            class="button quiet"
            onClick={() => {
              action().run();
              dismiss(props.text);
            }}
          >
            {action().label}
          </button>
        )}
      </Show>
    </Toast>
  );
}

/** Mounted once. Its children are lasting notices, which stack above the toasts. */
export function Toasts(props: { children?: JSX.Element }): JSX.Element {
  // A toast's action must not outlive the screen that offered it.
  onSettled(() => () => [...showing.keys()].forEach(dismiss));
  return (
    <Toast.Region class="toasts" limit={MOST_AT_ONCE} style={{ 'pointer-events': 'none' }}>
      {props.children}
      <Toast.List class="toast-list" />
    </Toast.Region>
  );
}
