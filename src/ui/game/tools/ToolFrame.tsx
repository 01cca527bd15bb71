import type { JSX } from '@solidjs/web';
import { X } from 'lucide';
import { For, useContext } from 'solid-js';
import type { Preview } from '../../../client/tools/preview.ts';
import { GameContext } from '../context.ts';
import { Action } from '../parts.tsx';
import { counted } from '../words.ts';

export interface Fact {
  readonly text: string;
  readonly tone?: 'good' | 'warning' | 'bad';
}

interface ToolFrameProps {
  readonly title: JSX.Element;
  readonly facts: readonly (Fact | false)[];
  /** A row of its own above the buttons. */
  readonly choices?: JSX.Element;
  readonly children?: JSX.Element;
}

/** What the tool in hand is, what it would do, and its buttons. */
export function ToolFrame(props: ToolFrameProps): JSX.Element {
  const game = useContext(GameContext);
  return (
    <section class="tool-bar floating" aria-label="Tool">
      <div class="tool-words">
        <h2>{props.title}</h2>
        <p class="facts" aria-live="polite">
          <For each={props.facts.filter((fact) => fact !== false)} keyed={false}>
            {(fact) => <span class={fact().tone ?? 'muted'}>{fact().text}</span>}
          </For>
        </p>
      </div>
      <Action
        label="Put away"
        icon={X}
        shortcut="Esc"
        look="square quiet"
        onPress={() => game().takeTool(null)}
      />
      {props.choices}
      <div class="actions">{props.children}</div>
    </section>
  );
}

export function shutInFact({ shutIn: { entrances, patches } }: Preview): Fact | false {
  const things = [
    entrances.length > 0 && counted(entrances.length, 'entrance'),
    patches.length > 0 && 'ore that you mine',
  ].filter(Boolean);
  return things.length > 0 && { text: `Would shut in ${things.join(' and ')}`, tone: 'bad' };
}
