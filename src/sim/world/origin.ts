import * as v from 'valibot';
import { resource } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import { DIFFICULTIES, type Difficulty, DIFFICULTY_IDS } from '../../rules/content/difficulties.ts';
import { between } from '../../rules/fields.ts';
import { MAP_SIZES } from '../../rules/geometry.ts';

/** What the game was made from. Only its difficulty matters in play. */
export const Origin = resource(
  'origin',
  v.object({
    seed: between(0, 0xffff_ffff),
    size: v.picklist(MAP_SIZES),
    opening: v.boolean(),
    difficulty: v.picklist(DIFFICULTY_IDS),
  }),
);

export function difficultyOf(world: World): Difficulty {
  return DIFFICULTIES[world.read(Origin).difficulty];
}
