import type { JSX } from '@solidjs/web';
import { Check, ChevronsUp, FlaskConical, Plus, X } from 'lucide';
import { type Accessor, createMemo, For, Show, useContext } from 'solid-js';
import {
  costLeft,
  shareStudied,
  studiesUnder,
  unlocksOf,
} from '../../../client/figures/studies.ts';
import { listed } from '../../../client/figures/wording.ts';
import { LOOK } from '../../../render/look/look.ts';
import { ITEMS, listAmounts } from '../../../rules/content/items.ts';
import { STUDIES, STUDY_IDS, type StudyId } from '../../../rules/content/studies.ts';
import type { Research } from '../../../rules/records.ts';
import { withoutStudy, withPrerequisites } from '../../../rules/research.ts';
import { Icon } from '../../kit/Icon.tsx';
import { GameContext } from '../context.ts';
import { Meter, Verdict } from '../figures/parts.tsx';
import { Sheet } from '../panels/Sheet.tsx';
import { Action, Emblem } from '../parts.tsx';
import { createStudyCondition } from './condition.ts';
import './studies.css';

interface StudyProps {
  readonly study: StudyId;
  readonly research: Research;
  readonly onQueue: (studies: readonly StudyId[]) => void;
}

function Cost(props: { study: StudyId; research: Research }): JSX.Element {
  return (
    <span class="amounts small">
      <For each={listAmounts(costLeft(props.research, props.study))} keyed={([item]) => item}>
        {(entry) => (
          <span class="amount">
            <Emblem of={LOOK.items[entry()[0]].lump} size="tiny" />
            {entry()[1]} {ITEMS[entry()[0]].name}
          </span>
        )}
      </For>
    </span>
  );
}

function Queued(props: StudyProps): JSX.Element {
  const hastened = (): StudyId[] =>
    withPrerequisites(props.research, [props.study, ...props.research.queue]);
  return (
    <li class="study">
      <span class="unit-words">
        <strong>{STUDIES[props.study].name}</strong>
        <Cost study={props.study} research={props.research} />
        <Meter share={shareStudied(props.research, props.study)} />
      </span>
      <Show when={hastened().some((study, at) => study !== props.research.queue[at])}>
        <Action
          label={`Study ${STUDIES[props.study].name} first`}
          icon={ChevronsUp}
          look="square quiet"
          onPress={() => props.onQueue(hastened())}
        />
      </Show>
      <Action
        label={`Take ${STUDIES[props.study].name} off the queue`}
        icon={X}
        look="square quiet"
        onPress={() => props.onQueue(withoutStudy(props.research, props.study))}
      />
    </li>
  );
}

function Branch(props: StudyProps): JSX.Element {
  const isDone = (): boolean => props.research.done.includes(props.study);
  const place = (): number => props.research.queue.indexOf(props.study) + 1;
  const unmet = (): StudyId[] =>
    STUDIES[props.study].needs.filter((study) => !props.research.done.includes(study));
  const share = (): number => shareStudied(props.research, props.study);
  return (
    <li>
      <div class={['study', { done: isDone(), far: unmet().length > 0, queued: place() > 0 }]}>
        <span class="unit-words">
          <strong>{STUDIES[props.study].name}</strong>
          <span class="small muted">{unlocksOf(props.study)}</span>
          <Show when={!isDone()}>
            <Cost study={props.study} research={props.research} />
            <Show when={unmet().length > 0 && STUDIES[props.study].needs.length > 1}>
              <span class="small muted">
                After {listed(unmet().map((study) => STUDIES[study].name))}
              </span>
            </Show>
            <Show when={share() > 0}>
              <Meter share={share()} />
            </Show>
          </Show>
        </span>
        <Show when={isDone()}>
          <span class="study-mark good" role="img" aria-label="Studied">
            <Icon of={Check} />
          </span>
        </Show>
        <Show when={place() > 0}>
          <span class="study-mark warning" role="img" aria-label={`Number ${place()} in the queue`}>
            {place()}
          </span>
        </Show>
        <Show when={!isDone() && place() === 0}>
          <Action
            label={`Queue ${STUDIES[props.study].name}`}
            icon={Plus}
            look={unmet().length > 0 ? 'square' : 'square primary'}
            onPress={() => props.onQueue([...props.research.queue, props.study])}
          />
        </Show>
      </div>
      <Show when={studiesUnder(props.study).length > 0}>
        <ul class="branches">
          <For each={studiesUnder(props.study)}>
            {(study) => <Branch study={study} research={props.research} onQueue={props.onQueue} />}
          </For>
        </ul>
      </Show>
    </li>
  );
}

export function StudiesPanel(): JSX.Element {
  const game = useContext(GameContext);
  const research: Accessor<Research> = createMemo(() => game().world.research);
  const condition = createStudyCondition();
  const queue = (studies: readonly StudyId[]): void =>
    game().send({ type: 'queueStudies', studies: [...studies] });
  return (
    <Sheet
      tall
      emblem={<Icon of={FlaskConical} />}
      title="Studies"
      subtitle={`${research().done.length} of ${STUDY_IDS.length} done`}
    >
      <Verdict of={condition()} />
      <Show when={research().queue.length > 0}>
        <h3>Queue</h3>
        <ol class="rows" aria-label="Queue">
          <For each={research().queue}>
            {(study) => <Queued study={study} research={research()} onQueue={queue} />}
          </For>
        </ol>
      </Show>
      <h3>All studies</h3>
      <ul aria-label="All studies">
        <For each={studiesUnder(undefined)}>
          {(study) => <Branch study={study} research={research()} onQueue={queue} />}
        </For>
      </ul>
    </Sheet>
  );
}
