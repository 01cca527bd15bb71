import type { JSX } from '@solidjs/web';
import { Show, useContext } from 'solid-js';
import type { Tool } from '../../../client/tools/tool.ts';
import type { Amounts } from '../../../rules/content/items.ts';
import { GameContext } from '../context.ts';
import { TAP, unitsNamed } from '../words.ts';
import { AimBar, FlyBar } from './OrderBars.tsx';
import { PlaceBar } from './PlaceBar.tsx';
import { DemolishBar, LayBar } from './StrokeBars.tsx';
import { ToolFrame } from './ToolFrame.tsx';
import './tools.css';

export function ToolBar(props: { stock: Amounts | undefined }): JSX.Element {
  const game = useContext(GameContext);
  /** A tool changes in place, so reading it must follow the game's signal. */
  const live = <Held extends Tool>(tool: Held): Held => game() && tool;

  function barFor(tool: Tool): JSX.Element {
    switch (tool.type) {
      case 'place':
        return <PlaceBar tool={live(tool)} stock={props.stock} />;
      case 'lay':
        return <LayBar tool={live(tool)} stock={props.stock} />;
      case 'demolish':
        return <DemolishBar tool={live(tool)} />;
      case 'aim':
        return <AimBar tool={live(tool)} />;
      case 'fly':
        return <FlyBar tool={tool} />;
      case 'moveUnit':
        return (
          <ToolFrame
            title={`Move ${unitsNamed(1, tool.kind)}`}
            facts={[{ text: `${TAP} an outlined building: each has an empty slot for it` }]}
          />
        );
    }
  }

  return (
    <Show when={game().tool} keyed>
      {(tool) => barFor(tool)}
    </Show>
  );
}
