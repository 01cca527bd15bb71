import type { JSX } from '@solidjs/web';
import { BookOpen, ChevronRight } from 'lucide';
import { createMemo, For, Show, useContext } from 'solid-js';
import { type Known, knownIn, type Link } from '../../../client/figures/codex.ts';
import type { Topic } from '../../../client/selection.ts';
import { Icon } from '../../kit/Icon.tsx';
import { GameContext } from '../context.ts';
import { createKeptUntilStudied } from '../figures/kept.ts';
import { Sheet } from '../panels/Sheet.tsx';
import { Action, Emblem } from '../parts.tsx';
import { entryOf, SECTIONS } from './sections.ts';
import './codex.css';

function Index(props: { known: Known }): JSX.Element {
  const game = useContext(GameContext);
  return (
    <Sheet tall emblem={<Icon of={BookOpen} />} title="Codex" subtitle="All that you have met">
      <For each={Object.values(SECTIONS).filter(({ topics }) => topics(props.known).length > 0)}>
        {({ title, topics }) => (
          <div class="group">
            <h3>{title}</h3>
            <ul class="codex-index" aria-label={title}>
              <For each={topics(props.known)}>
                {(topic) => (
                  <li>
                    <button
                      type="button"
                      class="button"
                      onClick={() => game().select({ type: 'codex', topic })}
                    >
                      <Emblem of={entryOf(topic).picture} size="medium" />
                      {entryOf(topic).name}
                    </button>
                  </li>
                )}
              </For>
            </ul>
          </div>
        )}
      </For>
    </Sheet>
  );
}

function LinkRow(props: { link: Link }): JSX.Element {
  const game = useContext(GameContext);
  return (
    <li>
      <button
        type="button"
        class="button link-row"
        onClick={() => game().select({ type: 'codex', topic: props.link.to })}
      >
        <Emblem of={entryOf(props.link.to).picture} size="medium" />
        <span class="unit-words">
          <strong>{entryOf(props.link.to).name}</strong>
          <For each={props.link.notes}>{(note) => <span class="small muted"> {note}</span>}</For>
        </span>
        <Icon of={ChevronRight} />
      </button>
    </li>
  );
}

function TopicPage(props: { known: Known; topic: Topic }): JSX.Element {
  const game = useContext(GameContext);
  const entry = createMemo(() => entryOf(props.topic));
  const page = createMemo(() => entry().page(props.known));
  return (
    <Sheet
      tall
      emblem={<Emblem of={entry().picture} size="large" />}
      title={entry().name}
      subtitle={`Codex · ${SECTIONS[props.topic.section].title}`}
      shortcut={
        <Action
          label="Codex"
          icon={BookOpen}
          look="square quiet"
          onPress={() => game().select({ type: 'codex' })}
        />
      }
    >
      <p class="facts">
        <For each={page().facts}>{(fact) => <span>{fact}</span>}</For>
      </p>
      <For each={Object.entries(page().groups).filter(([, links]) => links.length > 0)}>
        {([title, links]) => (
          <div class="group">
            <h3>{title}</h3>
            <ul class="rows" aria-label={title}>
              <For each={links}>{(link) => <LinkRow link={link} />}</For>
            </ul>
          </div>
        )}
      </For>
    </Sheet>
  );
}

export function CodexPanel(props: { topic: Topic | undefined }): JSX.Element {
  const known = createKeptUntilStudied(knownIn);
  return (
    <Show when={props.topic} keyed fallback={<Index known={known()} />}>
      {(topic) => <TopicPage known={known()} topic={topic} />}
    </Show>
  );
}
