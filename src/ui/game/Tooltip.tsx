import type { JSX } from '@solidjs/web';
import { createSignal, For, onCleanup, Show } from 'solid-js';
import { HOVER_MS, LONG_PRESS_MS } from '../../client/gestures.ts';
import type { Point } from '../../rules/geometry.ts';

export interface Tip {
  readonly title: string;
  readonly lines?: readonly string[];
}

const [shown, setShown] = createSignal<{ tip: Tip; at: Point } | null>(null, { ownedWrite: true });

export function showTip(tip: Tip | undefined, at: Point | undefined): void {
  setShown(tip && at ? { tip, at } : null);
}

/** A ref that explains a control after a hover or a long press. */
export function explained(tip: () => Tip | undefined): (element: HTMLElement) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pressedMs = Infinity;
  const hide = (): void => {
    if (timer !== undefined) showTip(undefined, undefined);
    clearTimeout(timer);
    timer = undefined;
  };
  // A control that goes away under the mouse is never told that the mouse has left.
  onCleanup(hide);

  return (element) => {
    element.addEventListener('pointerenter', (event) => {
      pressedMs = event.timeStamp;
      const delay = event.pointerType === 'mouse' ? HOVER_MS : LONG_PRESS_MS;
      timer = setTimeout(() => {
        const { x, y, width, height } = element.getBoundingClientRect();
        showTip(tip(), { x: x + width / 2, y: y + height / 2 });
      }, delay);
    });
    element.addEventListener('pointerleave', hide);
    element.addEventListener('pointerup', hide);
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    element.addEventListener('touchend', (event) => {
      // Reading a description is not choosing. A bare name is no reason to lose a slow press.
      const wasLong = event.timeStamp - pressedMs >= LONG_PRESS_MS;
      if (wasLong && event.cancelable && tip()?.lines) event.preventDefault();
    });
  };
}

/** Tips this near the top of the screen hang below their subject. */
const HEADROOM = 190;

export function Tooltip(): JSX.Element {
  return (
    <Show when={shown()}>
      {(current) => (
        <div
          role="tooltip"
          class={['tooltip', { below: current().at.y < HEADROOM }]}
          style={{ '--x': `${current().at.x}px`, '--y': `${current().at.y}px` }}
        >
          <strong>{current().tip.title}</strong>
          <For each={current().tip.lines}>{(line) => <span class="muted">{line}</span>}</For>
        </div>
      )}
    </Show>
  );
}
