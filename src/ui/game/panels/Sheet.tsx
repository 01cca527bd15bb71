import type { JSX } from '@solidjs/web';
import { X } from 'lucide';
import { createContext, useContext } from 'solid-js';
import { GameContext } from '../context.ts';
import { Action } from '../parts.tsx';
import './panels.css';

interface SheetProps {
  readonly emblem: JSX.Element;
  readonly title: string;
  readonly subtitle: JSX.Element;
  /** A square button beside Close, which leads to a related panel. */
  readonly shortcut?: JSX.Element;
  /** For a screen that is read without the map. */
  readonly tall?: boolean;
  readonly actions?: JSX.Element;
  readonly children: JSX.Element;
}

/** What the panel inside it shows after its own content. */
export const SheetEnd = createContext<() => JSX.Element>(() => undefined);

/** A bottom sheet on a phone, and a side panel where there is room. */
export function Sheet(props: SheetProps): JSX.Element {
  const game = useContext(GameContext);
  const End = useContext(SheetEnd);
  return (
    <section class={['panel sheet', { tall: props.tall }]} aria-label={props.title}>
      <div class="panel-head">
        {props.emblem}
        <div class="panel-title">
          <h2>{props.title}</h2>
          <p class="small muted">{props.subtitle}</p>
        </div>
        {props.shortcut}
        <Action
          label="Close panel"
          icon={X}
          shortcut="Esc"
          look="square quiet"
          onPress={() => game().select(null)}
        />
      </div>
      <div class="panel-body">
        {props.children}
        <End />
      </div>
      <div class="panel-actions actions">{props.actions}</div>
    </section>
  );
}
