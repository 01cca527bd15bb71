import { BUILDINGS, type BuildingKind } from './content/buildings.ts';
import { type Amounts, listAmounts } from './content/items.ts';
import type { Job, Site } from './records.ts';

/** A building that has lost more than this share of its health is Damaged, and stops. */
const DAMAGED = 0.6;
/** A repair takes this share of the cost and the time, however much there is to mend. */
const REPAIR = 0.25;

export function isDamaged(kind: BuildingKind, lost: number): boolean {
  return lost > BUILDINGS[kind].health * DAMAGED;
}

export type JobType = 'build' | 'repair' | 'demolish';

/** Rebuilding a ruin is building. */
export function typeOfJob({ planned }: Site, { repair }: Pick<Job, 'repair'>): JobType {
  if (planned) return 'build';
  return repair ? 'repair' : 'demolish';
}

/** What a job uses up, or for a demolition, gives back. */
export function materialsFor(kind: BuildingKind, type: JobType): Amounts {
  const { cost } = BUILDINGS[kind];
  if (type !== 'repair') return cost;
  return Object.fromEntries(
    listAmounts(cost).map(([item, count]) => [item, Math.ceil(count * REPAIR)]),
  );
}

export function ticksFor(kind: BuildingKind, type: JobType): number {
  return Math.ceil(BUILDINGS[kind].buildTicks * (type === 'repair' ? REPAIR : 1));
}
