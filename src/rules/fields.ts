import * as v from 'valibot';
import { BUILDING_KINDS } from './content/buildings.ts';
import { type Amounts, ITEM_KINDS } from './content/items.ts';
import { RECIPE_IDS } from './content/recipes.ts';
import { STUDY_IDS } from './content/studies.ts';
import { UNIT_KINDS } from './content/units.ts';
import { LARGEST_MAP } from './geometry.ts';
import { FACINGS } from './site.ts';

// The building blocks of every schema: commands, components and saved resources.

export function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function listOf<T>(item: v.GenericSchema<T>, max: number): v.GenericSchema<readonly T[]> {
  return v.pipe(v.array(item), v.maxLength(max));
}

export const count = between(0, Number.MAX_SAFE_INTEGER);
/** Leaves room to count on within 32 bits: a year and a half of play. */
export const tick = between(0, 1_000_000_000);
export const entity = between(1, 1_000_000_000);
export const tile = between(0, LARGEST_MAP * LARGEST_MAP - 1);
export const berthIndex = between(0, 15);
export const itemKind = v.picklist(ITEM_KINDS);
export const unitKind = v.picklist(UNIT_KINDS);
export const buildingKind = v.picklist(BUILDING_KINDS);
export const recipeId = v.picklist(RECIPE_IDS);
export const studyId = v.picklist(STUDY_IDS);
export const studies = listOf(studyId, STUDY_IDS.length);
export const facing = v.picklist(FACINGS);
export const amounts: v.GenericSchema<Amounts> = v.record(itemKind, count);
export const filter = v.nullable(listOf(itemKind, ITEM_KINDS.length));

const coordinate = between(-LARGEST_MAP, 2 * LARGEST_MAP);
export const placement = v.object({ kind: buildingKind, x: coordinate, y: coordinate, facing });
