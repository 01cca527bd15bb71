import type { JSX } from '@solidjs/web';
import { For, Show, useContext } from 'solid-js';
import { berthsOf } from '../../../client/slots.ts';
import type { AimTool } from '../../../client/tools/aim.ts';
import type { FlyTool } from '../../../client/tools/fly.ts';
import { berthCondition } from '../../../client/unit-condition.ts';
import { LOOK } from '../../../render/look/look.ts';
import { ITEMS } from '../../../rules/content/items.ts';
import { MAX_SCOUT_TRIPS } from '../../../rules/content/units.ts';
import type { Berth } from '../../../rules/records.ts';
import { GameContext } from '../context.ts';
import { MissionButtons } from '../MissionButtons.tsx';
import { Action, Emblem } from '../parts.tsx';
import { IS_TOUCH, metresBetween, TAP, unitsNamed } from '../words.ts';
import { ToolFrame } from './ToolFrame.tsx';

export function AimBar(props: { tool: AimTool }): JSX.Element {
  const game = useContext(GameContext);
  const berth = (): Berth | undefined => berthsOf(game().world, props.tool.squad)[0];
  const instruction = (): string => {
    switch (props.tool.mission) {
      case 'gather':
        return `${TAP} ore on the map, or pick the nearest`;
      case 'guard':
        return `${TAP} the spot to guard`;
      case 'patrol':
        return `${TAP} where the patrol ${props.tool.patrolFrom === undefined ? 'starts' : 'turns back'}`;
      case 'scout': {
        const mission = berth()?.mission;
        return mission?.type === 'scout'
          ? `${mission.trips.length} of ${MAX_SCOUT_TRIPS} trips queued. ${TAP} to add another`
          : `${TAP} anywhere in the circle`;
      }
    }
  };
  return (
    <ToolFrame
      title={`Send ${unitsNamed(props.tool.squad.berths.length, berth()?.kind ?? 'harvester')}`}
      facts={[{ text: instruction() }]}
    >
      <For each={props.tool.deposits}>
        {({ ore, tile }) => (
          <button type="button" class="button deposit" onClick={() => props.tool.choose(tile)}>
            {ITEMS[ore].name}{' '}
            <span class="amount muted">
              <Emblem of={LOOK.items[ore].lump} size="tiny" />
              {metresBetween(game().world.board.size, props.tool.entrance, tile)}
            </span>
          </button>
        )}
      </For>
      <MissionButtons squad={props.tool.squad} except={props.tool.mission} />
      <Show when={berth()?.mission?.type === 'scout'}>
        <Action label="Done" look="primary" onPress={() => game().takeTool(null)} />
      </Show>
    </ToolFrame>
  );
}

export function FlyBar(props: { tool: FlyTool }): JSX.Element {
  const game = useContext(GameContext);
  const state = (): string | undefined => {
    const { world } = game();
    const home = world.directory.homes.get(props.tool.squad.home);
    const [berth] = berthsOf(world, props.tool.squad);
    return home && berth && berthCondition(world, home, berth).text;
  };
  return (
    <ToolFrame
      title={`Fly the Scout: ${state()?.toLowerCase()}`}
      facts={[
        { text: `Hold ${IS_TOUCH ? 'a finger' : 'the button'} down on the map, and it follows` },
        { text: 'It comes home when you let go, or its battery runs low' },
      ]}
    />
  );
}
