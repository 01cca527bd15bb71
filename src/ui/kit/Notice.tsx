import type { JSX } from '@solidjs/web';
import { Info, TriangleAlert } from 'lucide';
import { Icon } from './Icon.tsx';
import './notice.css';

/** A message that stays, with its buttons as children. A bad one is an alert. */
export function Notice(props: {
  text: string;
  bad?: boolean;
  children?: JSX.Element;
}): JSX.Element {
  return (
    <div class={['notice', { bad: !!props.bad }]} role={props.bad ? 'alert' : 'status'}>
      <Icon of={props.bad ? TriangleAlert : Info} />
      <p>{props.text}</p>
      {props.children}
    </div>
  );
}
