import { resource } from '../../ecs/definitions.ts';
import * as records from '../../rules/records.ts';

/** Its lists are replaced and never edited, so a view can share them. */
export const Research = resource('research', records.research);
