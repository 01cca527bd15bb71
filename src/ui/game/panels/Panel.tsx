import type { JSX } from '@solidjs/web';
import { createMemo, Match, Switch, useContext } from 'solid-js';
import { isHome } from '../../../client/directory.ts';
import { haulOf } from '../../../client/routes/routes.ts';
import { CodexPanel } from '../codex/CodexPanel.tsx';
import { GameContext } from '../context.ts';
import { RoutePanel } from '../routes/RoutePanel.tsx';
import { Visitors } from '../routes/Visitors.tsx';
import { StudiesPanel } from '../studies/StudiesPanel.tsx';
import { BasePanel } from './BasePanel.tsx';
import { GroundPanel } from './GroundPanel.tsx';
import { HivePanel } from './HivePanel.tsx';
import { SheetEnd } from './Sheet.tsx';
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
  const hive = createMemo(() => {
    const chosen = selection();
    return chosen?.type === 'hive' ? game().world.directory.hives.get(chosen.id) : undefined;
  });
  const ground = createMemo(() => {
    const chosen = selection();
    return chosen?.type === 'ground' ? chosen : undefined;
  });
  const haul = createMemo(() => {
    const [chosen, home] = [selection(), site()];
    const berth = chosen?.type === 'site' ? chosen.berth : null;
    return berth !== null && isHome(home) ? haulOf(home, berth) : undefined;
  });
  const codex = createMemo(() => {
    const chosen = selection();
    return chosen?.type === 'codex' ? chosen : undefined;
  });
  return (
    <Switch>
      <Match when={haul()}>{(chosen) => <RoutePanel haul={chosen()} />}</Match>
      <Match when={site()}>
        {(view) => (
          <SheetEnd value={() => <Visitors stop={view().id} />}>
            <SitePanel view={view()} />
          </SheetEnd>
        )}
      </Match>
      <Match when={base()}>{(view) => <BasePanel view={view()} />}</Match>
      <Match when={hive()}>{(view) => <HivePanel hive={view().hive} />}</Match>
      <Match when={ground()}>{(chosen) => <GroundPanel tile={chosen().tile} />}</Match>
      <Match when={codex()}>{(chosen) => <CodexPanel topic={chosen().topic} />}</Match>
      <Match when={selection()?.type === 'studies'}>
        <StudiesPanel />
      </Match>
      <Match when={selection()?.type === 'undiscovered'}>
        <UndiscoveredPanel />
      </Match>
    </Switch>
  );
}
