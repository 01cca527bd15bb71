import * as v from 'valibot';
import { resource } from '../../ecs/definitions.ts';
import { access, system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { isNight } from '../../rules/daylight.ts';
import * as field from '../../rules/fields.ts';
import { type Point, pointOf } from '../../rules/geometry.ts';
import { cellOf, centreOfCell, loudnessOf, type NoiseSource } from '../../rules/noise.ts';
import { quietingOf } from '../../rules/research.ts';
import { TICKS_PER_SECOND } from '../../rules/time.ts';
import { least } from '../../rules/least.ts';
import { Research } from '../progress/research.ts';
import { Ground } from '../world/ground.ts';
import { type Emitter, Emitters } from './emitters.ts';

/** Levels are kept in hundredths. */
const FINE = 100;
/** Each second, a cell's level closes this share of the gap to the noise being made there. */
const FOLLOWS = 1 / 3;

export const Noise = resource(
  'noise',
  v.object({
    /** The cells that are not silent, in order. The list is replaced whenever a level changes. */
    levels: field.listOf(v.object({ cell: field.count, level: field.between(1, 1e9) }), 10_000),
    /** Each second's noise, added up over the whole game. */
    made: field.count,
  }),
);

export const listening = access({ reads: [Noise, Emitters, Ground] });

export function isOnTheSecond(world: World): boolean {
  return world.tick % TICKS_PER_SECOND === 0;
}

export const spreadNoise = system(
  function buildAndFadeNoise(world: World): void {
    if (!isOnTheSecond(world)) return;
    const noise = world.edit(Noise);
    const cells = world.read(Emitters);
    const before = new Map(noise.levels.map(({ cell, level }) => [cell, level]));
    const scale = FINE * quietingOf(world.read(Research));
    const levels = [...new Set([...before.keys(), ...cells.keys()])]
      .toSorted((a, b) => a - b)
      .map((cell) => {
        const level = before.get(cell) ?? 0;
        const gap = Math.round((cells.get(cell)?.noise ?? 0) * scale) - level;
        return { cell, level: level + Math.sign(gap) * Math.ceil(Math.abs(gap) * FOLLOWS) };
      })
      .filter(({ level }) => level > 0);
    const isSame =
      levels.length === before.size &&
      levels.every(({ cell, level }) => before.get(cell) === level);
    if (!isSame) noise.levels = levels;
    noise.made += Math.round(levels.reduce((sum, { level }) => sum + level, 0) / FINE);
  },
  { reads: [Emitters, Research], writes: [Noise] },
);

export function sourcesOf(world: World): NoiseSource[] {
  const { size } = world.read(Ground);
  return world
    .read(Noise)
    .levels.map(({ cell, level }) => ({ ...centreOfCell(size, cell), noise: level / FINE }));
}

/** What sounds loudest from a tile, of all within `range` that is still at work. */
export function loudestFrom(world: World, tile: number, range: number): Emitter | undefined {
  const { size } = world.read(Ground);
  const at = pointOf(size, tile);
  const membersOf = ({ x, y }: Point): Iterable<Emitter> | undefined =>
    world.read(Emitters).get(cellOf(size, Math.min(y, size - 1) * size + Math.min(x, size - 1)))
      ?.members;
  const heard = sourcesOf(world).filter(
    (source) => isWithin(source, at, range) && membersOf(source),
  );
  const loudest = least(heard, (source) => -loudnessOf(source, at, isNight(world.tick)));
  const members = [...((loudest && membersOf(loudest)) ?? [])];
  return members.toSorted((a, b) => b.noise - a.noise || a.id - b.id)[0];
}

export function isWithin(a: Point, b: Point, range: number): boolean {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= range * range;
}
