import type { JSX } from '@solidjs/web';
import { ChevronRight, Swords, Undo2 } from 'lucide';
import { createMemo, Show, useContext } from 'solid-js';
import { counted } from '../../../client/figures/wording.ts';
import {
  fightersNear,
  hiveCondition,
  isAttacking,
  isNest,
  stepToFighters,
  typeOfHive,
} from '../../../client/hives.ts';
import { giveOrder, type Squad } from '../../../client/slots.ts';
import { LOOK } from '../../../render/look/look.ts';
import { ROUSED } from '../../../rules/content/creatures.ts';
import type { Hive } from '../../../rules/records.ts';
import { GameContext } from '../context.ts';
import { Gauge, Health } from '../figures/parts.tsx';
import { Action, Emblem, StatusLine } from '../parts.tsx';
import { unitsNamed } from '../words.ts';
import { Sheet } from './Sheet.tsx';

function Orders(props: { hive: Hive; squad: Squad }): JSX.Element {
  const game = useContext(GameContext);
  const fighters = (): string => unitsNamed(props.squad.berths.length, 'swordBot');
  return (
    <Show
      when={isAttacking(game().world, props.squad, props.hive)}
      fallback={
        <Action
          label={`Attack with ${fighters()}`}
          icon={Swords}
          look="primary"
          onPress={() => giveOrder(game(), props.squad, { type: 'attack', tile: props.hive.tile })}
        />
      }
    >
      <Action
        label={`Recall ${fighters()}`}
        icon={Undo2}
        onPress={() => giveOrder(game(), props.squad, { type: 'recall' })}
      />
    </Show>
  );
}

export function HivePanel(props: { hive: Hive }): JSX.Element {
  const game = useContext(GameContext);
  const type = createMemo(() => typeOfHive(props.hive));
  const condition = createMemo(() => hiveCondition(game().world, props.hive));
  const squad = createMemo(() => fightersNear(game().world, props.hive));
  const agitation = (): number => Math.min(props.hive.agitation / ROUSED, 1);
  return (
    <Sheet
      emblem={<Emblem of={(LOOK.hives[props.hive.size] ?? LOOK.hives[0]).picture} size="large" />}
      title={type().name}
      subtitle={<StatusLine of={condition()} />}
      actions={
        <Show
          when={squad()}
          fallback={
            <Action
              label={stepToFighters(game()).text}
              icon={ChevronRight}
              look="primary"
              onPress={() => stepToFighters(game()).start()}
            />
          }
        >
          {(fighters) => <Orders hive={props.hive} squad={fighters()} />}
        </Show>
      }
    >
      <Health left={props.hive.health} full={type().health} />
      <Show when={!isNest(props.hive)}>
        <Gauge label="Agitation" share={agitation()} figure={`${Math.floor(100 * agitation())}%`} />
      </Show>
      <Show when={condition().help}>{(help) => <p class="help">{help()}</p>}</Show>
      <p class="help">
        Up to {counted(type().guards, 'Skitter')} guard it. Kill it with Sword Bots to free the
        Evolite under it.
      </p>
    </Sheet>
  );
}
