import type { JSX } from '@solidjs/web';
import { ChevronsUp, CopyPlus, Hammer, Power, RotateCw, Undo2 } from 'lucide';
import { createMemo, For, Show, useContext } from 'solid-js';
import { turnSite } from '../../../client/actions.ts';
import { isHome, type SiteView } from '../../../client/directory.ts';
import { placeAnother } from '../../../client/machine-orders.ts';
import { isMachine, machineOf } from '../../../client/machines.ts';
import { Inspector } from '../../../client/site-condition.ts';
import { tileOf } from '../../../client/space.ts';
import { BUILDINGS, type BuildingType } from '../../../rules/content/buildings.ts';
import { hasFacing, isSquare } from '../../../rules/site.ts';
import { GameContext } from '../context.ts';
import { Action, Emblem, pictureOf, Progress, StatusLine } from '../parts.tsx';
import { buildingFacts, siteTitle } from '../words.ts';
import { BaseLink } from './BasePanel.tsx';
import { MachineDetails } from './MachineDetails.tsx';
import { Sheet } from './Sheet.tsx';
import { Stacks } from './Stacks.tsx';
import { UnitRows } from './UnitRows.tsx';

function SiteActions(props: { view: SiteView }): JSX.Element {
  const game = useContext(GameContext);
  const type = (): BuildingType => BUILDINGS[props.view.site.kind];
  const isPlanned = (): boolean => props.view.site.planned;
  const isMovable = (): boolean => type().discovery !== null;
  const canTurn = (): boolean => {
    const { kind } = props.view.site;
    return isMovable() && hasFacing(kind) && (isPlanned() || isSquare(kind));
  };
  const demolish = (): void =>
    game().send({ type: 'demolish', tiles: [tileOf(game().world.board.size, props.view.site)] });
  return (
    <>
      <Show when={isPlanned() && props.view.job?.crew === null}>
        <Action
          label="Build next"
          icon={ChevronsUp}
          pressed={(props.view.job?.rank ?? 0) > 0}
          onPress={() => game().send({ type: 'buildNext', site: props.view.id })}
        />
      </Show>
      <Show when={isMachine(props.view.site.kind)}>
        <Action
          label="Another"
          icon={CopyPlus}
          shortcut="Q"
          onPress={() => placeAnother(game(), props.view)}
        />
      </Show>
      <Show when={canTurn()}>
        <Action
          label="Rotate"
          icon={RotateCw}
          shortcut="R"
          onPress={() => turnSite(game(), props.view)}
        />
      </Show>
      <Show when={!isPlanned() && type().layer === 'building'}>
        <Action
          label={props.view.off ? 'Switch on' : 'Switch off'}
          icon={Power}
          look={props.view.off && 'primary'}
          onPress={() =>
            game().send({ type: 'switch', building: props.view.id, on: Boolean(props.view.off) })
          }
        />
      </Show>
      <Show when={props.view.job}>
        <Action
          label={isPlanned() ? 'Cancel' : 'Keep it'}
          icon={Undo2}
          look={isPlanned() ? 'danger' : 'primary'}
          onPress={() => game().send({ type: 'cancel', sites: [props.view.id] })}
        />
      </Show>
      <Show when={isMovable() && !props.view.job}>
        <Action label="Demolish" icon={Hammer} look="danger" onPress={demolish} />
      </Show>
    </>
  );
}

export function SitePanel(props: { view: SiteView }): JSX.Element {
  const game = useContext(GameContext);
  const condition = createMemo(() => new Inspector(game().world).conditionOf(props.view));
  const base = createMemo(() => game().world.baseOf(props.view));
  const isAtWork = (): boolean =>
    Boolean(props.view.machine?.ticks) && !props.view.job && !props.view.home;
  return (
    <Sheet
      emblem={<Emblem of={pictureOf(props.view.site.kind)} size="large" />}
      title={siteTitle(props.view)}
      subtitle={
        <Show when={condition()} fallback={BUILDINGS[props.view.site.kind].summary}>
          {(shown) => <StatusLine of={shown()} />}
        </Show>
      }
      actions={<SiteActions view={props.view} />}
    >
      <Show when={props.view.job?.work}>{(work) => <Progress of={work()} />}</Show>
      <Show when={condition()?.help}>
        {(help) => <p class={['help', { steady: isAtWork() }]}>{help()}</p>}
      </Show>
      <Show when={machineOf(props.view)}>
        {(machine) => <MachineDetails view={props.view} machine={machine()} />}
      </Show>
      <Show when={props.view.site.planned}>
        <p class="facts muted">
          <For each={buildingFacts(props.view.site.kind)}>{(fact) => <span>{fact}</span>}</For>
        </p>
      </Show>
      <Show when={isHome(props.view) && props.view}>{(home) => <UnitRows home={home()} />}</Show>
      <Show when={props.view.storage}>
        {(storage) => <Stacks view={props.view} storage={storage()} />}
      </Show>
      <Show when={base()}>{(view) => <BaseLink view={view()} />}</Show>
    </Sheet>
  );
}
