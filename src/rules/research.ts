import type { RecipeId } from './content/recipes.ts';
import { STUDIES, type StudyId, STUDY_IDS } from './content/studies.ts';
import { SCOUT_REACH, type UnitKind, UNITS } from './content/units.ts';
import type { Research } from './records.ts';

// What the finished studies amount to.

type Done = Pick<Research, 'done'>;

export const NO_RESEARCH: Research = { done: [], queue: [], chunks: {} };

export function tierOf({ done }: Done): number {
  return done.reduce((tier, study) => Math.max(tier, STUDIES[study].tier ?? 0), 0);
}

export function knowsRecipe({ done }: Done, recipe: RecipeId): boolean {
  return done.some((study) => STUDIES[study].recipes?.includes(recipe));
}

export function knowsUnit({ done }: Done, kind: UnitKind): boolean {
  return STUDY_IDS.every((study) => done.includes(study) || !STUDIES[study].units?.includes(kind));
}

/** Ticks a tile. */
export function paceOf({ done }: Done, kind: UnitKind): number {
  const { ticksPerTile } = UNITS[kind];
  return done.reduce(
    (pace, one) => Math.min(pace, STUDIES[one].pace?.[kind] ?? pace),
    ticksPerTile,
  );
}

export function scoutReachOf({ done }: Done): number {
  return done.reduce((reach, one) => Math.max(reach, STUDIES[one].scoutReach ?? 0), SCOUT_REACH);
}

export function weaponsOf({ done }: Done): number {
  return done.reduce((factor, one) => factor * (STUDIES[one].weapons ?? 1), 1);
}

export function quietingOf({ done }: Done): number {
  return done.reduce((factor, one) => factor * (STUDIES[one].noise ?? 1), 1);
}

/** The wanted studies in their order, each after whatever it still needs. */
export function withPrerequisites({ done }: Done, wanted: readonly StudyId[]): StudyId[] {
  const queue = new Set<StudyId>();
  const add = (study: StudyId): void => {
    if (done.includes(study)) return;
    for (const needed of STUDIES[study].needs) add(needed);
    queue.add(study);
  };
  for (const study of wanted) add(study);
  return [...queue];
}

/** The queue without a study, or any that needs it. */
export function withoutStudy(research: Research, study: StudyId): StudyId[] {
  return research.queue.filter((other) => !withPrerequisites(research, [other]).includes(study));
}
