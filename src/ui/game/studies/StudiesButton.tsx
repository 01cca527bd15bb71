import type { JSX } from '@solidjs/web';
import { FlaskConical } from 'lucide';
import { createMemo, Show, useContext } from 'solid-js';
import { shareStudied } from '../../../client/figures/studies.ts';
import { LOOK } from '../../../render/look/look.ts';
import { STUDIES } from '../../../rules/content/studies.ts';
import { Icon } from '../../kit/Icon.tsx';
import { GameContext } from '../context.ts';
import { openScreen } from '../figures/open.ts';
import { Meter } from '../figures/parts.tsx';
import { Emblem } from '../parts.tsx';
import { createStudyCondition } from './condition.ts';

/** Leads to the studies, and shows how the first in the queue is going. */
export function StudiesButton(): JSX.Element {
  const game = useContext(GameContext);
  const study = createMemo(() => game().world.research.queue[0]);
  const condition = createStudyCondition();
  return (
    <button
      type="button"
      class="button floating studies-button"
      onClick={() => openScreen(game(), { type: 'studies' })}
    >
      <Icon of={FlaskConical} />
      <Show when={study()} fallback="Studies">
        {(first) => (
          <>
            <span class="unit-words">
              <span class="visually-hidden">Studies: </span>
              {STUDIES[first()].name}
              <Meter share={shareStudied(game().world.research, first())} />
            </span>
            <Emblem of={LOOK.lights[condition().light].picture} size="tiny" />
          </>
        )}
      </Show>
    </button>
  );
}
