import type { JSX } from '@solidjs/web';
import { Ellipsis, Plus } from 'lucide';
import { createEffect, createMemo, For, Repeat, Show, useContext } from 'solid-js';
import { makeUnits, pickUnit, startMovingUnit } from '../../../client/actions.ts';
import type { HomeView } from '../../../client/directory.ts';
import { selectionOf } from '../../../client/selection.ts';
import { berthsHolding, emptyBerthsFor, isIdle } from '../../../client/slots.ts';
import { berthCondition } from '../../../client/unit-condition.ts';
import { LOOK } from '../../../render/look/look.ts';
import { BUILDINGS } from '../../../rules/content/buildings.ts';
import { type UnitKind, UNITS } from '../../../rules/content/units.ts';
import type { Berth } from '../../../rules/records.ts';
import { knowsUnit } from '../../../rules/research.ts';
import { GameContext } from '../context.ts';
import { Health } from '../figures/parts.tsx';
import { MissionButtons } from '../MissionButtons.tsx';
import { Action, AmountList, Emblem, Progress, StatusLine } from '../parts.tsx';
import { counted, shortName } from '../words.ts';
import './unit-rows.css';

interface RowProps {
  readonly home: HomeView;
  readonly index: number;
}

function EmptyRow(props: RowProps): JSX.Element {
  const game = useContext(GameContext);
  const kinds = (): UnitKind[] =>
    (BUILDINGS[props.home.site.kind].berths[props.index] ?? []).filter(
      (kind) => !props.home.site.ruined && knowsUnit(game().world.research, kind),
    );
  return (
    <div class="empty-row">
      <span class="muted small">{kinds().length > 2 ? 'Empty' : 'Empty slot'}</span>
      <For each={kinds()}>
        {(kind) => (
          <Action
            label={kind === 'crew' ? shortName(UNITS[kind].name) : UNITS[kind].name}
            icon={Plus}
            onPress={() => makeUnits(game(), props.home, [props.index], kind)}
          />
        )}
      </For>
    </div>
  );
}

interface UnitProps {
  readonly berth: Berth;
  readonly kind: UnitKind;
}

export function CargoSlots(props: UnitProps): JSX.Element {
  const game = useContext(GameContext);
  const cargo = createMemo(() => game().world.unitIn(props.berth)?.storage);
  return (
    <Repeat count={UNITS[props.kind].cargoSlots}>
      {(slot) => (
        <span class="cargo">
          <Show when={cargo()?.stacks[slot]}>
            {(stack) => <AmountList of={{ [stack().item]: stack().count }} />}
          </Show>
        </span>
      )}
    </Repeat>
  );
}

export function SlotActions(props: RowProps & UnitProps): JSX.Element {
  const game = useContext(GameContext);
  return (
    <>
      <MissionButtons squad={{ home: props.home.id, berths: [props.index] }} />
      <Show when={props.berth.unit !== null}>
        <Action
          label="Move"
          onPress={() => startMovingUnit(game(), props.home, props.index, props.kind)}
        />
      </Show>
      <Action
        label="Clear slot"
        look="danger"
        onPress={() => game().send({ type: 'clearBerth', home: props.home.id, berth: props.index })}
      />
    </>
  );
}

function FilledRow(props: RowProps & UnitProps): JSX.Element {
  const game = useContext(GameContext);
  const condition = createMemo(() => berthCondition(game().world, props.home, props.berth));
  const isOpen = createMemo(() => {
    const { selection } = game();
    return selection?.type === 'site' && selection.berth === props.index;
  });
  const needsHelp = (): boolean => condition().light === 'stuck' || condition().light === 'waiting';
  const awaitsOrders = (): boolean =>
    UNITS[props.kind].missions.length > 0 &&
    isIdle(props.berth, props.kind) &&
    !props.home.site.ruined;
  const toggle = (): void =>
    game().select(selectionOf(game().world, props.home, isOpen() ? null : props.index));
  let row: HTMLDivElement | undefined;
  createEffect(isOpen, (open) => {
    if (open) row?.scrollIntoView({ block: 'nearest' });
  });

  return (
    <div class={['unit-row', { open: isOpen() }]} ref={(element) => (row = element)}>
      <button type="button" class="unit" onClick={() => pickUnit(game(), props.home, props.index)}>
        <Emblem of={LOOK.units[props.kind].picture} size="medium" />
        <span class="unit-words">
          <strong>{UNITS[props.kind].name}</strong> <StatusLine of={condition()} />
          <Progress of={condition().progress} />
        </span>
        <Show when={awaitsOrders()}>
          <span class="chip accent send">Send</span>
        </Show>
        <CargoSlots berth={props.berth} kind={props.kind} />
      </button>
      <Action
        label={`Orders for slot ${props.index + 1}`}
        icon={Ellipsis}
        look="square quiet"
        expanded={isOpen()}
        onPress={toggle}
      />
      <Show when={game().world.unitIn(props.berth)?.damage}>
        {(damage) => (
          <Health left={UNITS[props.kind].health - damage().lost} full={UNITS[props.kind].health} />
        )}
      </Show>
      <Show when={(isOpen() || needsHelp()) && condition().help}>
        {(help) => <p class="help">{help()}</p>}
      </Show>
      <Show when={isOpen() && !props.berth.clearing}>
        <div class="actions">
          <SlotActions {...props} />
        </div>
      </Show>
    </div>
  );
}

/** Filling or ordering every slot at once, for the kind of unit that a home usually holds. */
function AllSlots(props: { home: HomeView; kind: UnitKind }): JSX.Element {
  const game = useContext(GameContext);
  const empty = (): number[] => emptyBerthsFor(props.home, props.kind);
  const filled = (): number[] => berthsHolding(props.home, props.kind);
  return (
    <div class="actions">
      <Show when={empty().length > 1}>
        <Action
          label={`Make ${counted(empty().length, UNITS[props.kind].name)}`}
          icon={Plus}
          look="primary"
          onPress={() => makeUnits(game(), props.home, empty(), props.kind)}
        />
      </Show>
      <Show when={filled().length > 1}>
        <MissionButtons squad={{ home: props.home.id, berths: filled() }} prefix="All: " />
      </Show>
    </div>
  );
}

export function UnitRows(props: { home: HomeView }): JSX.Element {
  return (
    <>
      <Show when={!props.home.site.ruined && BUILDINGS[props.home.site.kind].berths[0]?.[0]}>
        {(kind) => <AllSlots home={props.home} kind={kind()} />}
      </Show>
      <ul class="unit-rows" aria-label="Unit slots">
        <For each={props.home.home.berths} keyed={false}>
          {(berth, index) => (
            <li>
              <Show when={berth().kind} fallback={<EmptyRow home={props.home} index={index} />}>
                {(kind) => (
                  <FilledRow home={props.home} index={index} berth={berth()} kind={kind()} />
                )}
              </Show>
            </li>
          )}
        </For>
      </ul>
    </>
  );
}
