import type { JSX } from '@solidjs/web';
import { ChevronRight, X } from 'lucide';
import { createMemo, createSignal, Show, useContext } from 'solid-js';
import { nextStep } from '../../client/next-step.ts';
import { Icon } from '../kit/Icon.tsx';
import { GameContext } from './context.ts';
import { Action } from './parts.tsx';

/** The next step of the opening. Pressing it starts that step. */
export function Hint(): JSX.Element {
  const game = useContext(GameContext);
  const [isDismissed, setDismissed] = createSignal(false);
  const text = createMemo(() => (isDismissed() ? undefined : nextStep(game())?.text));
  return (
    <Show when={text()}>
      <div class="hint floating">
        <button type="button" class="hint-step" onClick={() => nextStep(game())?.start()}>
          <Icon of={ChevronRight} />
          {text()}
        </button>
        <Action
          label="Hide hints"
          icon={X}
          look="square quiet"
          onPress={() => setDismissed(true)}
        />
      </div>
    </Show>
  );
}
