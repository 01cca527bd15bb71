import type { JSX } from '@solidjs/web';
import { For, Show, useContext } from 'solid-js';
import { startMission } from '../../client/actions.ts';
import { berthsOf, giveOrder, type Squad } from '../../client/slots.ts';
import { type MissionType, UNITS } from '../../rules/content/units.ts';
import { GameContext } from './context.ts';
import { Action } from './parts.tsx';
import { MISSION_NAMES } from './words.ts';

interface MissionButtonsProps {
  readonly squad: Squad;
  /** The mission being aimed already, which needs no button. */
  readonly except?: MissionType;
  readonly prefix?: string;
}

/** The orders that some units of one kind can take. */
export function MissionButtons(props: MissionButtonsProps): JSX.Element {
  const game = useContext(GameContext);
  const missions = (): MissionType[] => {
    const kind = berthsOf(game().world, props.squad)[0]?.kind;
    return kind ? UNITS[kind].missions.filter((mission) => mission !== props.except) : [];
  };
  const start = (mission: MissionType): void => {
    const home = game().world.directory.homes.get(props.squad.home);
    if (home) startMission(game(), home, props.squad.berths, mission);
  };
  const recall = (): void => {
    giveOrder(game(), props.squad, { type: 'recall' });
    game().takeTool(null);
  };
  return (
    <>
      <For each={missions()}>
        {(mission) => (
          <Action
            label={(props.prefix ?? '') + MISSION_NAMES[mission]}
            onPress={() => start(mission)}
          />
        )}
      </For>
      <Show when={berthsOf(game().world, props.squad).some(({ mission }) => mission)}>
        <Action label={`${props.prefix ?? ''}Recall`} onPress={recall} />
      </Show>
    </>
  );
}
