import type { JSX } from '@solidjs/web';
import { Minus, Plus } from 'lucide';
import { Show, useContext } from 'solid-js';
import type { BaseView } from '../../../client/directory.ts';
import type { CommandOf } from '../../../rules/commands.ts';
import { type ItemKind, ITEMS } from '../../../rules/content/items.ts';
import { GameContext } from '../context.ts';
import { CountInput } from '../figures/parts.tsx';
import { Action } from '../parts.tsx';

const HIGHEST_LIMIT = 999_999;

export function Limit(props: { base: BaseView; item: ItemKind }): JSX.Element {
  const game = useContext(GameContext);
  const limit = (): number | undefined => props.base.stock.limits[props.item];
  const isDefault = (): boolean => props.base.limits?.custom[props.item] === undefined;
  const set = (to: CommandOf<'setLimit'>['limit']): void =>
    game().send({ type: 'setLimit', base: props.base.id, item: props.item, limit: to });
  const stepBy = (stacks: number): void =>
    set(Math.max(0, (limit() ?? 0) + stacks * ITEMS[props.item].stack));
  return (
    <div class="limit" role="group" aria-label="Limit">
      <span class="unit-words">
        <strong>Limit</strong>
        <span class="small muted">{isDefault() ? 'Default' : 'Set by you'}</span>
      </span>
      <Action
        label="Lower by a stack"
        icon={Minus}
        look="square"
        disabled={!limit()}
        onPress={() => stepBy(-1)}
      />
      <CountInput
        label={`Limit on ${ITEMS[props.item].name}`}
        value={limit()}
        most={HIGHEST_LIMIT}
        placeholder="None"
        onChange={set}
      />
      <Action
        label="Raise by a stack"
        icon={Plus}
        look="square"
        disabled={limit() === undefined}
        onPress={() => stepBy(1)}
      />
      <div class="actions">
        <Show when={limit() !== undefined}>
          <Action label="No limit" onPress={() => set('none')} />
        </Show>
        <Show when={!isDefault()}>
          <Action label="Use default" onPress={() => set('default')} />
        </Show>
      </div>
    </div>
  );
}
