import type { Point } from '../rules/geometry.ts';
import { TICKS_PER_SECOND } from '../rules/time.ts';
import type { WaveView } from '../rules/view.ts';
import { counted } from './figures/wording.ts';
import type { World } from './world.ts';

/** All that is said about one wave, however much harm follows from it. */
export interface Alert {
  readonly wave: number;
  readonly tone: 'warning' | 'bad';
  readonly title: string;
  readonly detail: string;
  /** Where pressing it leads. */
  readonly tile: number;
}

function compassPoint({ x, y }: Point): string {
  const parts = [['north', '', 'south'][y + 1], ['west', '', 'east'][x + 1]];
  return parts.filter(Boolean).join('-') || 'nearby hive';
}

function alertFor(wave: WaveView, tick: number): Alert {
  const { id, state, isGuard, size, losses, struck } = wave;
  const say = (tone: Alert['tone'], title: string, ...details: (string | false)[]): Alert => ({
    wave: id,
    tone,
    title,
    detail: details.filter(Boolean).join(' · '),
    tile: wave.lossAt ?? struck ?? wave.target,
  });
  const creatures = counted(size, 'creature');
  const destroyed = losses > 0 && `${losses} of yours lost`;
  if (wave.severed) return say('bad', 'Something has gone terribly wrong');
  if (isGuard) return say('bad', 'A hive’s guards are biting', creatures, destroyed);
  if (state === 'returning') return say('warning', 'The wave is leaving', destroyed);
  if (struck !== null) return say('bad', 'Under attack', creatures, destroyed);
  const wait = Math.max(0, Math.ceil((wave.leavesAt - tick) / TICKS_PER_SECOND));
  const when = state === 'gathering' ? `sets out in ${wait} s` : 'on its way';
  return say('warning', `Wave from the ${compassPoint(wave.from)}`, creatures, when);
}

/** The worst first. */
export function alertsIn({ threat, tick }: Pick<World, 'threat' | 'tick'>): Alert[] {
  return threat.waves
    .filter(({ isGuard, state, size }) => size > 0 && !(isGuard && state === 'returning'))
    .map((wave) => alertFor(wave, tick))
    .toSorted((a, b) => Number(b.tone === 'bad') - Number(a.tone === 'bad'));
}
