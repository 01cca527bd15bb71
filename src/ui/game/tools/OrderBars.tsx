import type { JSX } from '@solidjs/web';
import { For, Show, useContext } from 'solid-js';
import { typeOfHive } from '../../../client/hives.ts';
import { routeTo } from '../../../client/routes/orders.ts';
import { stopName } from '../../../client/routes/routes.ts';
import { berthsOf, entranceTile } from '../../../client/slots.ts';
import { least } from '../../../rules/least.ts';
import type { AimTool } from '../../../client/tools/aim.ts';
import type { FlyTool } from '../../../client/tools/fly.ts';
import { berthCondition } from '../../../client/unit-condition.ts';
import { LOOK } from '../../../render/look/look.ts';
import { type Amounts, ITEMS, listAmounts } from '../../../rules/content/items.ts';
import { MAX_SCOUT_TRIPS } from '../../../rules/content/units.ts';
import type { Berth } from '../../../rules/records.ts';
import { GameContext } from '../context.ts';
import { MissionButtons } from '../MissionButtons.tsx';
import { Action, AmountList, Emblem, pictureOf } from '../parts.tsx';
import { IS_TOUCH, metresBetween, TAP, unitsNamed } from '../words.ts';
import { ToolFrame } from './ToolFrame.tsx';

function Stops(props: { tool: AimTool }): JSX.Element {
  const game = useContext(GameContext);
  return (
    <div class="stops" role="group" aria-label="Stops">
      <For each={props.tool.stops}>
        {(stop) => (
          <button
            type="button"
            class="button link-row"
            onClick={() => routeTo(game(), props.tool.squad, stop)}
          >
            <Emblem of={pictureOf(stop.site.kind)} size="medium" />
            <span class="unit-words">
              <strong>{stopName(game().world, stop.id)}</strong>
            </span>{' '}
            <AmountList of={largestStock(game().world.baseOf(stop)?.stock.totals ?? {})} />{' '}
            <span class="small muted">
              {metresBetween(
                game().world.board.size,
                props.tool.entrance,
                entranceTile(game().world, stop),
              )}
            </span>
          </button>
        )}
      </For>
    </div>
  );
}

/** What a base has most of tells it from the others better than its number does. */
function largestStock(totals: Amounts): Amounts {
  const most = least(listAmounts(totals), ([, count]) => -count);
  return most ? { [most[0]]: most[1] } : {};
}

export function AimBar(props: { tool: AimTool }): JSX.Element {
  const game = useContext(GameContext);
  const berth = (): Berth | undefined => berthsOf(game().world, props.tool.squad)[0];
  const instruction = (): string => {
    switch (props.tool.mission) {
      case 'gather':
        return `${TAP} ore on the map, or pick the nearest`;
      case 'route':
        return props.tool.stops.length > 0
          ? `${TAP} the other end on the map, or pick it here`
          : 'It needs somewhere to go: build an Outpost or a Depot away from this base';
      case 'guard':
        return `${TAP} the spot to guard`;
      case 'attack':
        return props.tool.hives.length > 0
          ? `${TAP} a hive on the map, or pick it here`
          : 'No hive is known. Send the Scout to find one';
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
      <For each={props.tool.hives}>
        {({ hive }) => (
          <button type="button" class="button deposit" onClick={() => props.tool.choose(hive.tile)}>
            {typeOfHive(hive).name}{' '}
            <span class="amount muted">
              {metresBetween(game().world.board.size, props.tool.entrance, hive.tile)}
            </span>
          </button>
        )}
      </For>
      <Show when={props.tool.stops.length > 0}>
        <Stops tool={props.tool} />
      </Show>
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
