import type { JSX } from '@solidjs/web';
import { createMemo, For, Repeat, Show, useContext } from 'solid-js';
import type { SiteView } from '../../../client/directory.ts';
import { type End, shareBase, stopName, withEnd } from '../../../client/routes/routes.ts';
import { LOOK } from '../../../render/look/look.ts';
import { type ItemKind, ITEMS } from '../../../rules/content/items.ts';
import { UNITS } from '../../../rules/content/units.ts';
import type { CargoRule, Route } from '../../../rules/records.ts';
import { GameContext } from '../context.ts';
import { createBuiltWhere } from '../figures/kept.ts';
import { CountInput } from '../figures/parts.tsx';
import { Emblem } from '../parts.tsx';
import { metresApart } from '../words.ts';

const MOST_LEFT = 999_999;
const LEGS = {
  from: { title: 'From', direction: 'out', other: 'to' },
  to: { title: 'To', direction: 'back', other: 'from' },
} as const;

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly nameOf: (value: Value) => string;
  readonly onChange: (value: Value) => void;
}

/** It goes on showing `value` if a choice is refused. */
function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const value = createMemo(() => props.value);
  const choose = (select: HTMLSelectElement): void => {
    const chosen = props.options[select.selectedIndex];
    select.selectedIndex = props.options.indexOf(value());
    if (chosen !== undefined) props.onChange(chosen);
  };
  return (
    <select
      class="input"
      aria-label={props.label}
      onChange={(event) => choose(event.currentTarget)}
    >
      <For each={props.options}>
        {(option) => <option selected={option === value()}>{props.nameOf(option)}</option>}
      </For>
    </select>
  );
}

interface LegProps {
  readonly route: Route;
  readonly end: End;
  readonly items: readonly ItemKind[];
  readonly onChange: (route: Route) => void;
}

function StopChoice(props: LegProps): JSX.Element {
  const game = useContext(GameContext);
  const stops = createBuiltWhere(({ receives }) => receives);
  const farEnd = (): SiteView | undefined =>
    game().world.siteView(props.route[LEGS[props.end].other]);
  const options = (): number[] => {
    const far = farEnd();
    const useful = stops().filter((stop) => !far || !shareBase(game().world, far, stop));
    return [...new Set([props.route[props.end], ...useful.map(({ id }) => id)])];
  };
  const nameOf = (id: number): string => {
    const { world } = game();
    const [stop, far] = [world.siteView(id), farEnd()];
    if (!stop || !far || id === props.route[props.end]) return stopName(world, id);
    return `${stopName(world, id)}, ${metresApart(world, far, stop)}`;
  };
  const move = (id: number): void => {
    const stop = game().world.siteView(id);
    if (stop) props.onChange(withEnd(game().world, props.route, props.end, stop));
  };
  return (
    <Choice
      label={LEGS[props.end].title}
      options={options()}
      value={props.route[props.end]}
      nameOf={nameOf}
      onChange={move}
    />
  );
}

function SlotRule(props: LegProps & { slot: number }): JSX.Element {
  const direction = (): 'out' | 'back' => LEGS[props.end].direction;
  const rule = (): CargoRule => props.route.slots[props.slot]?.[direction()] ?? null;
  const set = (changed: CargoRule): void => {
    const slots = Array.from({ length: UNITS.truck.cargoSlots }, (_, at) => ({
      out: null,
      back: null,
      ...props.route.slots[at],
      ...(at === props.slot && { [direction()]: changed }),
    }));
    props.onChange({ ...props.route, slots });
  };
  const name = (): string => `Slot ${props.slot + 1} ${direction()}`;
  return (
    <div class="slot-rule">
      <span class="slot-emblem">
        <Show when={rule()}>
          {(one) => <Emblem of={LOOK.items[one().item].lump} size="small" />}
        </Show>
      </span>
      <Choice
        label={name()}
        options={[...new Set([null, ...props.items, rule()?.item ?? null])]}
        value={rule()?.item ?? null}
        nameOf={(item) => (item ? ITEMS[item].name : 'Nothing')}
        onChange={(item) => set(item && { item, keep: 0 })}
      />
      <Show when={rule()}>
        {(one) => (
          <>
            <span class="small muted" aria-hidden="true">
              leave
            </span>
            <CountInput
              label={`${name()}: leave behind`}
              value={one().keep}
              most={MOST_LEFT}
              onChange={(keep) => set({ item: one().item, keep })}
            />
          </>
        )}
      </Show>
    </div>
  );
}

/** One end of a route, and what each cargo slot takes on there. */
export function RouteLeg(props: LegProps): JSX.Element {
  return (
    <div class="route-leg">
      <div class="route-stop">
        <h3>{LEGS[props.end].title}</h3>
        <StopChoice {...props} />
      </div>
      <p class="small muted">{props.end === 'from' ? 'Loads here' : 'Takes back from here'}</p>
      <Repeat count={UNITS.truck.cargoSlots}>
        {(slot) => <SlotRule {...props} slot={slot} />}
      </Repeat>
    </div>
  );
}
