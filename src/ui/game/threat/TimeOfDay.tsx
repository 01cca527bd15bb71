import type { JSX } from '@solidjs/web';
import { Moon, Sun } from 'lucide';
import { createMemo, useContext } from 'solid-js';
import { DAY_TICKS, DUSK, isNight } from '../../../rules/daylight.ts';
import { formatClock } from '../../kit/format.ts';
import { Icon } from '../../kit/Icon.tsx';
import { GameContext } from '../context.ts';
import { Progress } from '../parts.tsx';
import { explained } from '../Tooltip.tsx';
import './threat.css';

/** A sun or a moon, and how much of this day or night has passed. */
export function TimeOfDay(): JSX.Element {
  const game = useContext(GameContext);
  const tick = createMemo(() => game().world.tick);
  const night = createMemo(() => isNight(tick()));
  const span = createMemo(() => {
    const dawn = tick() - (tick() % DAY_TICKS);
    return night()
      ? { start: dawn + DUSK, end: dawn + DAY_TICKS }
      : { start: dawn, end: dawn + DUSK };
  });
  const title = (): string => `${night() ? 'Night' : 'Day'}, until ${formatClock(span().end)}`;
  return (
    <span
      class={['time-of-day', { night: night() }]}
      role="img"
      aria-label={title()}
      ref={explained(() => ({ title: title(), lines: ['Noise carries further at night'] }))}
    >
      <Icon of={night() ? Moon : Sun} />
      <Progress of={span()} />
    </span>
  );
}
