import type { JSX } from '@solidjs/web';
import { ArrowRight, CheckCheck, FlaskConical } from 'lucide';
import { createMemo, For, Show, useContext } from 'solid-js';
import type { SiteView } from '../../../client/directory.ts';
import { counted } from '../../../client/figures/wording.ts';
import { machineConditions } from '../../../client/machine-condition.ts';
import { othersToMatch, setRecipe } from '../../../client/machine-orders.ts';
import { aMinute, isMachine, productOf } from '../../../client/machines.ts';
import type { Light } from '../../../client/unit-condition.ts';
import { LOOK } from '../../../render/look/look.ts';
import { BUILDINGS } from '../../../rules/content/buildings.ts';
import { type ItemKind, ITEMS } from '../../../rules/content/items.ts';
import type { RecipeId } from '../../../rules/content/recipes.ts';
import { STUDIES } from '../../../rules/content/studies.ts';
import { efficiencyOf } from '../../../rules/efficiency.ts';
import { recipesAt } from '../../../rules/machines.ts';
import type { Span } from '../../../rules/records.ts';
import type { MachineView } from '../../../rules/view.ts';
import { Icon } from '../../kit/Icon.tsx';
import { GameContext } from '../context.ts';
import { Gauge } from '../figures/parts.tsx';
import { Action, Emblem, Progress, StatusLine } from '../parts.tsx';
import { RecipeChoice } from '../RecipeChoice.tsx';
import './machine.css';

interface MachineProps {
  readonly view: SiteView;
  readonly machine: MachineView;
}

interface BufferProps {
  readonly item: ItemKind;
  readonly held: string;
  readonly rate: number;
  readonly note?: string;
  readonly mark?: Light;
}

function Buffer(props: BufferProps): JSX.Element {
  return (
    <li class={['buffer', props.mark]}>
      <span>
        {ITEMS[props.item].name} <span class="muted">{props.note}</span>
      </span>{' '}
      <strong>
        <Emblem of={LOOK.items[props.item].lump} size="small" />
        {props.held}
      </strong>{' '}
      <span class="muted">{props.rate}/min</span>
      <Show when={props.mark}>
        {(mark) => <Emblem of={LOOK.lights[mark()].picture} size="tiny" />}
      </Show>
    </li>
  );
}

/** What it holds, beside the rates of full speed. */
function Buffers(props: MachineProps): JSX.Element {
  const game = useContext(GameContext);
  const holdup = createMemo(() => game().world.holdups.of(props.view, props.machine));
  const craft = (): Span | null => {
    const { endsAt, ticks } = props.machine;
    return endsAt > 0 ? { start: endsAt - ticks, end: endsAt } : null;
  };
  return (
    <div class="buffers">
      <ul aria-label="Inputs" style={{ 'flex-grow': props.machine.inputs.length }}>
        <For each={props.machine.inputs} keyed={false}>
          {(input) => (
            <Buffer
              item={input().item}
              held={`${input().have}/${input().need}`}
              rate={aMinute(input().need, input().ticks)}
              note={input().ticks > props.machine.ticks ? 'fuel' : undefined}
              mark={holdup()?.missing.includes(input().item) ? 'waiting' : undefined}
            />
          )}
        </For>
      </ul>
      <div class="craft">
        <Icon of={ArrowRight} />
        <Progress of={craft()} />
      </div>
      <Show when={props.machine.makes} fallback={<Icon of={FlaskConical} />}>
        {(item) => (
          <ul aria-label="Output">
            <Buffer
              item={item()}
              held={String(props.machine.output)}
              rate={aMinute(props.machine.count, props.machine.ticks)}
              mark={holdup()?.blocked ? 'stuck' : undefined}
            />
          </ul>
        )}
      </Show>
    </div>
  );
}

function Recipes(props: { view: SiteView; recipe: RecipeId }): JSX.Element {
  const game = useContext(GameContext);
  const others = createMemo(() => othersToMatch(game().world, props.view));
  return (
    <>
      <RecipeChoice
        kind={props.view.site.kind}
        recipes={recipesAt(game().world.board, game().world.research, props.view.site)}
        chosen={props.recipe}
        onChoose={(recipe) => setRecipe(game(), [props.view], recipe)}
      />
      <Show when={others().length > 0}>
        <Action
          label={`Set ${counted(others().length, `other ${BUILDINGS[props.view.site.kind].name}`)} here to ${ITEMS[productOf(props.recipe)].name}`}
          icon={CheckCheck}
          look="match-others"
          onPress={() => setRecipe(game(), others(), props.recipe)}
        />
      </Show>
    </>
  );
}

/** A machine, the plan of one, or the ship while it studies. */
export function MachineDetails(props: MachineProps): JSX.Element {
  const game = useContext(GameContext);
  const kind = createMemo(() => props.view.site.kind);
  const study = createMemo(() => {
    const { queue, chunks } = game().world.research;
    const [id] = queue;
    const isHere = id && STUDIES[id].at === BUILDINGS[kind()].studies;
    return isHere ? { ...STUDIES[id], done: chunks[id] ?? 0 } : undefined;
  });
  const efficiency = (): number => efficiencyOf(props.machine, game().world.tick);
  // The head of a machine's panel gives the first, unless a switch or a demolition comes before it.
  const conditions = createMemo(() => {
    const { view, machine } = props;
    const all = view.site.planned ? [] : machineConditions(game().world, view, machine);
    return all
      .slice(isMachine(kind()) && !view.job ? 1 : 0)
      .filter(({ light }) => light === 'waiting' || light === 'stuck');
  });
  return (
    <>
      <Show when={study()}>
        {(shown) => (
          <Gauge
            label={shown().name}
            share={shown().done / shown().chunks}
            figure={`${shown().done} of ${shown().chunks}`}
          />
        )}
      </Show>
      <For each={conditions()} keyed={false}>
        {(condition) => (
          <p class="help">
            <StatusLine of={condition()} />
            <br />
            {condition().help}
          </p>
        )}
      </For>
      <Show when={props.machine.ticks > 0 && isMachine(kind()) && !props.view.site.ruined}>
        <Buffers view={props.view} machine={props.machine} />
        <Show when={!props.view.site.planned}>
          <Gauge
            label="Efficiency, last minute"
            share={efficiency()}
            figure={`${Math.round(100 * efficiency())}%`}
          />
        </Show>
      </Show>
      <Show when={props.view.setting}>
        {(setting) => <Recipes view={props.view} recipe={setting().recipe} />}
      </Show>
      <Show when={BUILDINGS[kind()].studies === 'lab'}>
        <Action
          label={study() ? 'Open the studies' : 'Choose a study'}
          icon={FlaskConical}
          look={study() ? undefined : 'primary'}
          onPress={() => game().select({ type: 'studies' })}
        />
      </Show>
    </>
  );
}
