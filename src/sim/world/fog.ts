import * as v from 'valibot';
import { message } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { ORE_KINDS } from '../../rules/content/items.ts';
import { CHUNK, chunksAcross, type Point } from '../../rules/geometry.ts';
import { EXPLORED, oreOf } from '../../rules/ground.ts';
import { forEachRowInSight } from '../../rules/vision.ts';
import { Ground, type GroundLayer } from './ground.ts';

export const OreSighted = message('oreSighted', v.picklist(ORE_KINDS));

export const revealing = access({ writes: [Ground, OreSighted] });

export function reveal(world: World, centre: Point, radius: number): void {
  const ground = world.edit(Ground);
  if (!hasFogNear(ground, centre, radius)) return;
  forEachRowInSight(ground.size, centre, radius, (first, last) => {
    for (let tile = first; tile <= last; tile++) {
      if (!ground.setFlag(tile, EXPLORED, true)) continue;
      const ore = oreOf(ground.bytes[tile] ?? 0);
      if (ore) world.send(OreSighted, ore);
    }
  });
}

/** Most steps are taken on ground long known, and end here. */
function hasFogNear(ground: GroundLayer, { x, y }: Point, radius: number): boolean {
  const across = chunksAcross(ground.size);
  const chunk = (at: number): number => Math.min(Math.max(Math.floor(at / CHUNK), 0), across - 1);
  for (let row = chunk(y - radius); row <= chunk(y + radius); row++) {
    for (let column = chunk(x - radius); column <= chunk(x + radius); column++) {
      if (ground.unexplored[row * across + column] !== 0) return true;
    }
  }
  return false;
}
