import type { JSX } from '@solidjs/web';
import { ChevronsUp, CopyPlus, Hammer, Power, RotateCw, Undo2, Wrench } from 'lucide';
import { createMemo, For, Show, useContext } from 'solid-js';
import { turnSite } from '../../../client/actions.ts';
import { isHome, isWaitingRuin, type SiteView } from '../../../client/directory.ts';
import { placeAnother } from '../../../client/machine-orders.ts';
import { isMachine, machineOf } from '../../../client/machines.ts';
import { Inspector } from '../../../client/site-condition.ts';
import { tileOf } from '../../../client/space.ts';
import { BUILDINGS, type BuildingType } from '../../../rules/content/buildings.ts';
import { type JobType, typeOfJob } from '../../../rules/health.ts';
import { hasFacing, isSquare } from '../../../rules/site.ts';
import { GameContext } from '../context.ts';
import { Action, Emblem, pictureOf, Progress, StatusLine } from '../parts.tsx';
import { RebuildAll } from '../threat/RebuildAll.tsx';
import { buildingFacts, siteTitle } from '../words.ts';
import { BaseLink } from './BasePanel.tsx';
import { Hurt, TurretDetails } from './DefenceDetails.tsx';
import { MachineDetails } from './MachineDetails.tsx';
import { Sheet } from './Sheet.tsx';
import { Stacks } from './Stacks.tsx';
import { UnitRows } from './UnitRows.tsx';

function SiteActions(props: { view: SiteView }): JSX.Element {
  const game = useContext(GameContext);
  const type = (): BuildingType => BUILDINGS[props.view.site.kind];
  const isPlanned = (): boolean => props.view.site.planned;
  const work = (): JobType | undefined =>
    props.view.job && typeOfJob(props.view.site, props.view.job);
  const isWithdrawable = (): boolean => work() === 'build' || work() === 'demolish';
  const isMovable = (): boolean => type().discovery !== null;
  const canTurn = (): boolean => {
    const { kind, ruined } = props.view.site;
    return isMovable() && !ruined && hasFacing(kind) && (isPlanned() || isSquare(kind));
  };
  const demolish = (): void =>
    game().send({ type: 'demolish', tiles: [tileOf(game().world.board.size, props.view.site)] });
  return (
    <>
      <Show when={isWaitingRuin(props.view)}>
        <Action
          label="Rebuild"
          icon={Wrench}
          look="primary"
          onPress={() => game().send({ type: 'rebuild', sites: [props.view.id] })}
        />
      </Show>
      <Show
        when={
          props.view.site.ruined &&
          game().world.directory.waitingRuins.size > (props.view.job ? 0 : 1)
        }
      >
        <RebuildAll />
      </Show>
      <Show when={isPlanned() && props.view.job?.crew === null}>
        <Action
          label="Build next"
          icon={ChevronsUp}
          pressed={(props.view.job?.rank ?? 0) > 0}
          onPress={() => game().send({ type: 'buildNext', site: props.view.id })}
        />
      </Show>
      <Show when={isMachine(props.view.site.kind) && !props.view.site.ruined}>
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
      <Show when={isWithdrawable()}>
        <Action
          label={isPlanned() ? 'Cancel' : 'Keep it'}
          icon={Undo2}
          look={isPlanned() ? 'danger' : 'primary'}
          onPress={() => game().send({ type: 'cancel', sites: [props.view.id] })}
        />
      </Show>
      <Show when={isMovable() && !isWithdrawable()}>
        <Action
          label={props.view.site.ruined ? 'Clear' : 'Demolish'}
          icon={Hammer}
          look="danger"
          onPress={demolish}
        />
      </Show>
    </>
  );
}

export function SitePanel(props: { view: SiteView }): JSX.Element {
  const game = useContext(GameContext);
  const condition = createMemo(() => new Inspector(game().world).conditionOf(props.view));
  const base = createMemo(() => game().world.baseOf(props.view));
  const isAtWork = (): boolean =>
    Boolean(props.view.machine?.ticks) && !props.view.job && !props.view.home && !props.view.turret;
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
      <Show when={props.view.damage}>
        {(damage) => <Hurt view={props.view} lost={damage().lost} />}
      </Show>
      <Show when={BUILDINGS[props.view.site.kind].gun}>
        {(gun) => (
          <Show when={props.view.turret}>
            {(turret) => <TurretDetails turret={turret()} gun={gun()} />}
          </Show>
        )}
      </Show>
      <Show when={!props.view.turret && machineOf(props.view)}>
        {(machine) => <MachineDetails view={props.view} machine={machine()} />}
      </Show>
      <Show when={props.view.site.planned}>
        <p class="facts muted">
          <For each={buildingFacts(props.view.site.kind)}>{(fact) => <span>{fact}</span>}</For>
        </p>
      </Show>
      <Show when={isHome(props.view) && props.view}>{(home) => <UnitRows home={home()} />}</Show>
      <Show when={!props.view.site.ruined && props.view.storage}>
        {(storage) => <Stacks view={props.view} storage={storage()} />}
      </Show>
      <Show when={base()}>{(view) => <BaseLink view={view()} />}</Show>
    </Sheet>
  );
}
