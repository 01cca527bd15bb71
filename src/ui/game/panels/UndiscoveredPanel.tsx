import type { JSX } from '@solidjs/web';
import { LockKeyhole } from 'lucide';
import { For, useContext } from 'solid-js';
import { BUILDABLE } from '../../../client/actions.ts';
import { BUILDINGS } from '../../../rules/content/buildings.ts';
import { Icon } from '../../kit/Icon.tsx';
import { GameContext } from '../context.ts';
import { Emblem, pictureOf } from '../parts.tsx';
import { howFound } from '../words.ts';
import { Sheet } from './Sheet.tsx';

export function UndiscoveredPanel(): JSX.Element {
  const game = useContext(GameContext);
  return (
    <Sheet
      emblem={<Icon of={LockKeyhole} />}
      title="More to find"
      subtitle="These join the build bar as you play"
    >
      <ul class="undiscovered">
        <For each={BUILDABLE.filter((kind) => !game().world.unlocked.includes(kind))}>
          {(kind) => (
            <li>
              <Emblem of={pictureOf(kind)} size="medium" />
              <span class="unit-words">
                <strong>{BUILDINGS[kind].name}</strong>
                <span class="small muted">{howFound(kind)}</span>
              </span>
            </li>
          )}
        </For>
      </ul>
    </Sheet>
  );
}
