import type { JSX } from '@solidjs/web';
import { createMemo, Match, Switch, useContext } from 'solid-js';
import { GameContext } from '../context.ts';
import { BasePanel } from './BasePanel.tsx';
import { GroundPanel } from './GroundPanel.tsx';
import { SitePanel } from './SitePanel.tsx';
import { UndiscoveredPanel } from './UndiscoveredPanel.tsx';

export function Panel(): JSX.Element {
  const game = useContext(GameContext);
  const selection = createMemo(() => game().selection);
  const site = createMemo(() => {
    const chosen = selection();
    return chosen?.type === 'site' ? game().world.siteView(chosen.id) : undefined;
  });
  const base = createMemo(() => {
    const chosen = selection();
    return chosen?.type === 'base' ? game().world.directory.bases.get(chosen.id) : undefined;
  });
  const ground = createMemo(() => {
    const chosen = selection();
    return chosen?.type === 'ground' ? chosen : undefined;
  });
  return (
    <Switch>
      <Match when={site()}>{(view) => <SitePanel view={view()} />}</Match>
      <Match when={base()}>{(view) => <BasePanel view={view()} />}</Match>
      <Match when={ground()}>{(chosen) => <GroundPanel tile={chosen().tile} />}</Match>
      <Match when={selection()?.type === 'undiscovered'}>
        <UndiscoveredPanel />
      </Match>
    </Switch>
  );
}
