import type { JSX } from '@solidjs/web';
import { Layers, Rocket, Siren } from 'lucide';
import { createMemo, onSettled, Show, useContext } from 'solid-js';
import { goToShip } from '../../client/actions.ts';
import { baseInView } from '../../client/base-in-view.ts';
import { BuildBar } from './BuildBar.tsx';
import { GameContext } from './context.ts';
import { Hint } from './Hint.tsx';
import { Legend, OverlayPicker } from './Legend.tsx';
import { Panel } from './panels/Panel.tsx';
import { Action } from './parts.tsx';
import { Alerts } from './threat/Alerts.tsx';
import { RebuildAll } from './threat/RebuildAll.tsx';
import { ToolBar } from './tools/ToolBar.tsx';
import { TopBar } from './TopBar.tsx';

/** The ways out of the game, to the pages round it. */
export interface Exits {
  readonly onMenu: () => void;
  readonly onDefeat: (attackBegan: number) => void;
}

/** Everything over the map. The grid cell that it leaves empty tells the camera what is clear. */
export function Controls(props: Exits): JSX.Element {
  const game = useContext(GameContext);
  const base = createMemo(() => baseInView(game()));
  const isFree = createMemo(() => game().world.difficulty.isFree);
  // With no stock to hold them against, costs show no shortfall.
  const stock = createMemo(() => (isFree() ? undefined : (base()?.stock.totals ?? {})));
  const isDefeated = createMemo(() => game().world.threat.defeat !== null);
  const hasTool = createMemo(() => game().tool !== null);
  const hasPanel = createMemo(() => !hasTool() && game().selection !== null);
  let clearing: HTMLDivElement | undefined;

  onSettled(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) game().setClearing(entry.target.getBoundingClientRect());
    });
    if (clearing) observer.observe(clearing);
    return () => observer.disconnect();
  });

  return (
    <div class={['controls', { 'has-tool': hasTool(), 'has-panel': hasPanel() }]}>
      <TopBar base={base()} onMenu={props.onMenu} />
      <div class="clearing" ref={(element) => (clearing = element)} />
      <Show when={game().showsOverlay}>
        <Legend />
      </Show>
      <Alerts onDefeat={props.onDefeat} />
      <div class="dock">
        <div class="dock-row">
          <Hint />
          <div class="map-buttons">
            <Show when={game().world.directory.waitingRuins.size > 0 && !isDefeated()}>
              <RebuildAll look="floating" />
            </Show>
            <Show when={isFree() && !isDefeated()}>
              <Action
                label="Call a wave"
                icon={Siren}
                look="floating"
                onPress={() => game().send({ type: 'callWave' })}
              />
            </Show>
            <div class="view-buttons">
              <Show when={game().showsOverlay}>
                <OverlayPicker />
              </Show>
              <Action
                label="Overlay"
                icon={Layers}
                shortcut="O"
                look="square floating"
                pressed={game().showsOverlay}
                onPress={() => game().showOverlay(!game().showsOverlay)}
              />
              <Action
                label="Go to the ship"
                icon={Rocket}
                shortcut="H"
                look="square floating"
                onPress={() => goToShip(game())}
              />
            </div>
          </div>
        </div>
        <ToolBar stock={stock()} />
        <BuildBar stock={stock()} />
      </div>
      <Show when={hasPanel()}>
        <Panel />
      </Show>
    </div>
  );
}
