import { index } from '../../ecs/definitions.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import type * as records from '../../rules/records.ts';
import { tilesOf } from '../../rules/site.ts';
import { Position } from '../movement/components.ts';
import { Ground } from '../world/ground.ts';
import { Site } from '../world/sites.ts';

const SQUARE_BITS = 2;

/** Counts buildings, plans and ground units in small squares, so that bare ground is never searched. */
export const Quarry = index('quarry', [Site, Position], (world) => {
  const { size } = world.read(Ground);
  const across = (size >> SQUARE_BITS) + 1;
  const counts = new Int16Array(across * across);
  const count = (tile: number, sign: number): void => {
    const square =
      (Math.floor(tile / size) >> SQUARE_BITS) * across + ((tile % size) >> SQUARE_BITS);
    counts[square] = (counts[square] ?? 0) + sign;
  };
  const countSite = (site: records.Site | undefined, sign: number): void => {
    const { layer } = site ? BUILDINGS[site.kind] : { layer: null };
    // A planned wall counts, since a crew may be hovering over it.
    const matters = layer === 'building' || (layer === 'wall' && site?.planned && !site.ruined);
    if (site && matters) for (const tile of tilesOf(size, site)) count(tile, sign);
  };
  world.observe(Site, (_, before, after) => {
    countSite(before, -1);
    countSite(after, 1);
  });
  world.observe(Position, (_, before, after) => {
    if (before?.level === 'ground') count(before.tile, -1);
    if (after?.level === 'ground') count(after.tile, 1);
  });

  return {
    mayBeIn(left: number, top: number, right: number, bottom: number): boolean {
      for (let row = top >> SQUARE_BITS; row <= bottom >> SQUARE_BITS; row++) {
        for (let column = left >> SQUARE_BITS; column <= right >> SQUARE_BITS; column++) {
          if (counts[row * across + column] !== 0) return true;
        }
      }
      return false;
    },
  };
});
