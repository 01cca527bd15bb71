import type { JSX } from '@solidjs/web';
import { Wrench } from 'lucide';
import { useContext } from 'solid-js';
import { GameContext } from '../context.ts';
import { Action } from '../parts.tsx';

export function RebuildAll(props: { look?: string }): JSX.Element {
  const game = useContext(GameContext);
  return (
    <Action
      label={`Rebuild all (${game().world.directory.waitingRuins.size})`}
      icon={Wrench}
      look={props.look}
      onPress={() => game().send({ type: 'rebuild', sites: 'all' })}
    />
  );
}
