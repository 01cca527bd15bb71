import type { JSX } from '@solidjs/web';
import { createElement, type IconNode } from 'lucide';

/** Decoration only: the control that holds it carries the name. */
export function Icon(props: { of: IconNode }): JSX.Element {
  return <>{createElement(props.of, { class: 'icon', 'aria-hidden': 'true' })}</>;
}
