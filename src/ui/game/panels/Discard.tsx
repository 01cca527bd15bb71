import type { JSX } from '@solidjs/web';
import { Trash2 } from 'lucide';
import { Show, useContext } from 'solid-js';
import { type ItemKind, ITEMS } from '../../../rules/content/items.ts';
import { GameContext } from '../context.ts';
import { Action } from '../parts.tsx';

/** Throws away one stack or all of an item, from a building or a base. */
export function Discard(props: { from: number; item: ItemKind; held: number }): JSX.Element {
  const game = useContext(GameContext);
  const stack = (): number => Math.min(ITEMS[props.item].stack, props.held);
  const discard = (count: number): void =>
    game().send({ type: 'discard', from: props.from, item: props.item, count });
  return (
    <div class="actions">
      <Action
        label={`Discard ${stack()} ${ITEMS[props.item].name}`}
        icon={Trash2}
        look="danger"
        onPress={() => discard(stack())}
      />
      <Show when={props.held > stack()}>
        <Action label={`All ${props.held}`} look="danger" onPress={() => discard(props.held)} />
      </Show>
    </div>
  );
}
