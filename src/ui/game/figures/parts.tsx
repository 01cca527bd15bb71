import type { JSX } from '@solidjs/web';
import { createMemo, Show } from 'solid-js';
import type { Condition } from '../../../client/unit-condition.ts';
import { StatusLine } from '../parts.tsx';
import './figures.css';

/** A share, as a bar. The figure beside it says the same. */
export function Meter(props: { share: number }): JSX.Element {
  return <span class="progress running" style={{ '--share': Math.min(props.share, 1) }} />;
}

export function Gauge(props: { label: string; share: number; figure: string }): JSX.Element {
  return (
    <p class="gauge">
      <span>{props.label}</span>
      <Meter share={props.share} />
      <strong>{props.figure}</strong>
    </p>
  );
}

export function Health(props: { left: number; full: number; label?: string }): JSX.Element {
  return (
    <Gauge
      label={props.label ?? 'Health'}
      share={props.left / props.full}
      figure={`${props.left} of ${props.full}`}
    />
  );
}

/** A condition that heads a screen, with what would help. */
export function Verdict(props: { of: Condition }): JSX.Element {
  return (
    <div class="verdict">
      <StatusLine of={props.of} />
      <Show when={props.of.help}>{(help) => <p class="help">{help()}</p>}</Show>
    </div>
  );
}

interface CountInputProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly most: number;
  readonly placeholder?: string;
  readonly onChange: (count: number) => void;
}

/** A whole number. Anything else that is typed gives way to the number in force. */
export function CountInput(props: CountInputProps): JSX.Element {
  const shown = createMemo(() => String(props.value ?? ''));
  return (
    <input
      class="input count"
      inputmode="numeric"
      enterkeyhint="done"
      autocomplete="off"
      aria-label={props.label}
      placeholder={props.placeholder}
      value={shown()}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onChange={({ currentTarget }) => {
        const typed = currentTarget.value.trim();
        currentTarget.value = shown();
        if (/^\d+$/.test(typed)) props.onChange(Math.min(Number(typed), props.most));
      }}
    />
  );
}
