import { index } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { UNITS } from '../../rules/content/units.ts';
import { squaredDistance } from '../../rules/geometry.ts';
import { cellOf } from '../../rules/noise.ts';
import type * as records from '../../rules/records.ts';
import { centreOf } from '../../rules/site.ts';
import { forEachRowInSight } from '../../rules/vision.ts';
import { Position } from '../movement/components.ts';
import { Unit } from '../units/components.ts';
import { cellsAround } from './cells.ts';
import { Ground } from './ground.ts';
import { Site } from './sites.ts';

/** How many standing buildings see each tile, so that they cost nothing while they stand. */
export const Watchers = index('watchers', [Site], (world) => {
  const { size, bytes } = world.read(Ground);
  const counts = new Uint16Array(bytes.length);
  const count = (site: records.Site | undefined, sign: number): void => {
    if (!site || site.planned || BUILDINGS[site.kind].vision === 0) return;
    forEachRowInSight(size, centreOf(site), BUILDINGS[site.kind].vision, (first, last) => {
      for (let tile = first; tile <= last; tile++) counts[tile] = (counts[tile] ?? 0) + sign;
    });
  };
  world.observe(Site, (_, before, after) => {
    count(before, -1);
    count(after, 1);
  });
  return counts;
});

export const seeing = access({ reads: [Watchers, Position, Unit, Ground] });

/** Says which tiles are visible now. Units are gathered only if a tile is out of buildings' sight. */
export function visibility(world: World): (tile: number) => boolean {
  const { size } = world.read(Ground);
  const watchers = world.read(Watchers);
  let units: Map<number, { tile: number; vision: number }[]> | undefined;
  return (tile) => {
    if (watchers[tile]) return true;
    units ??= Map.groupBy(
      world
        .query(Position)
        .filter(([, { level }]) => level !== 'inside')
        .map(([unit, at]) => ({
          tile: at.tile,
          vision: UNITS[world.need(unit, Unit).kind].vision,
        })),
      (unit) => cellOf(size, unit.tile),
    );
    return cellsAround(size, tile).some((cell) =>
      units
        ?.get(cell)
        ?.some((unit) => squaredDistance(size, unit.tile, tile) <= unit.vision * unit.vision),
    );
  };
}
