import * as v from 'valibot';
import { resource } from '../../ecs/definitions.ts';
import { between } from '../../rules/fields.ts';
import { MAP_SIZES } from '../../rules/geometry.ts';

/** What the game was made from. Nothing in play depends on it. */
export const Origin = resource(
  'origin',
  v.object({ seed: between(0, 0xffff_ffff), size: v.picklist(MAP_SIZES), opening: v.boolean() }),
);
