import type { JSX } from '@solidjs/web';
import { ChevronRight } from 'lucide';
import { createMemo, For, Show, useContext } from 'solid-js';
import { pickUnit } from '../../../client/actions.ts';
import { type Haul, stopName, visitorsOf } from '../../../client/routes/routes.ts';
import { berthCondition } from '../../../client/unit-condition.ts';
import { LOOK } from '../../../render/look/look.ts';
import { Icon } from '../../kit/Icon.tsx';
import { GameContext } from '../context.ts';
import { CargoSlots } from '../panels/UnitRows.tsx';
import { Emblem, StatusLine } from '../parts.tsx';

/** The Trucks from other homes whose routes end at a building. */
export function Visitors(props: { stop: number }): JSX.Element {
  const game = useContext(GameContext);
  const visitors = createMemo(() => visitorsOf(game().world, props.stop));
  const farEnd = ({ route }: Haul): string =>
    stopName(game().world, route.from === props.stop ? route.to : route.from);
  return (
    <Show when={visitors().length > 0}>
      <div class="group">
        <h3>Visiting Trucks</h3>
        <ul class="rows" aria-label="Visiting Trucks">
          <For each={visitors()} keyed={false}>
            {(haul) => (
              <li>
                <button
                  type="button"
                  class="button link-row"
                  onClick={() => pickUnit(game(), haul().home, haul().index)}
                >
                  <Emblem of={LOOK.units.truck.picture} size="medium" />
                  <span class="unit-words">
                    <strong>{farEnd(haul())}</strong>{' '}
                    <StatusLine of={berthCondition(game().world, haul().home, haul().berth)} />
                  </span>
                  <CargoSlots berth={haul().berth} kind="truck" />
                  <Icon of={ChevronRight} />
                </button>
              </li>
            )}
          </For>
        </ul>
      </div>
    </Show>
  );
}
