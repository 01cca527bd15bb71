import { makerOf } from '../../rules/bottlenecks.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { addAmounts, type Amounts, ITEMS, listAmounts } from '../../rules/content/items.ts';
import { RECIPES } from '../../rules/content/recipes.ts';
import { STUDIES, STUDY_IDS, type StudyId } from '../../rules/content/studies.ts';
import { UNIT_KINDS, UNITS } from '../../rules/content/units.ts';
import { METRES_PER_TILE } from '../../rules/geometry.ts';
import { missingInputs } from '../../rules/machines.ts';
import type { Research } from '../../rules/records.ts';
import { paceOf, withPrerequisites } from '../../rules/research.ts';
import type { SiteView } from '../directory.ts';
import type { Condition } from '../unit-condition.ts';
import type { World } from '../world.ts';
import { counted, listed, plural } from './wording.ts';

export function shareStudied({ chunks }: Research, study: StudyId): number {
  return (chunks[study] ?? 0) / STUDIES[study].chunks;
}

/** What the rest of a study will take. */
export function costLeft({ chunks }: Research, study: StudyId): Amounts {
  return addAmounts({}, STUDIES[study].chunk, STUDIES[study].chunks - (chunks[study] ?? 0));
}

/** The tree hangs each study under the last one that it needs. Undefined gives the roots. */
export function studiesUnder(parent: StudyId | undefined): StudyId[] {
  return STUDY_IDS.filter((study) => STUDIES[study].needs.at(-1) === parent);
}

/** What a study brings, as one phrase. */
export function unlocksOf(study: StudyId): string {
  const {
    buildings = [],
    units = [],
    recipes = [],
    pace = {},
    scoutReach,
    weapons,
    noise,
  } = STUDIES[study];
  const products = recipes.filter((id) => !RECIPES[id].on).map((id) => RECIPES[id].makes);
  const things = [
    ...buildings.map((kind) => plural(BUILDINGS[kind].name)),
    ...units.map((kind) => plural(UNITS[kind].name)),
    ...products.map((item) => ITEMS[item].name),
  ];
  const before = { done: withPrerequisites({ done: [] }, STUDIES[study].needs) };
  const speeds = UNIT_KINDS.flatMap((kind) => {
    const ticks = pace[kind];
    if (!ticks) return [];
    const gain = Math.round((paceOf(before, kind) / ticks - 1) * 100);
    return `${plural(UNITS[kind].name)} move ${gain}% faster`;
  });
  return [
    ...(things.length > 0 ? [`Unlocks ${listed(things)}`] : []),
    ...speeds,
    ...(scoutReach ? [`The Scout reaches ${scoutReach * METRES_PER_TILE} m`] : []),
    ...(weapons ? [`Turrets and Sword Bots hit ${Math.round((weapons - 1) * 100)}% harder`] : []),
    ...(noise ? [`Everything makes ${Math.round((1 - noise) * 100)}% less noise`] : []),
  ].join('. ');
}

/** Whether the queue is advancing, and if not, why. */
export function studyCondition(world: World, labs: readonly SiteView[]): Condition {
  const { queue, done } = world.research;
  const [study] = queue;
  if (done.length === STUDY_IDS.length) return { light: 'idle', text: 'Everything is studied' };
  if (labs.length === 0) {
    const help = 'Build one, joined to a base that has what the study takes.';
    return { light: study ? 'stuck' : 'idle', text: 'No Lab yet', help };
  }
  if (!study) return { light: 'idle', text: 'Nothing queued', help: 'Pick a study below.' };
  const working = labs.filter(({ off }) => !off);
  if (working.length === 0) {
    return { light: 'stuck', text: 'Every Lab is switched off', help: 'Switch one on.' };
  }
  const [lacking = []] = working
    .map((lab) => lackedBy(world, lab, study))
    .toSorted((a, b) => a.length - b.length);
  const [first] = lacking;
  if (!first) return { light: 'working', text: `Studying in ${counted(working.length, 'Lab')}` };
  const maker = makerOf(first);
  const source = maker ? plural(BUILDINGS[maker.kind].name) : 'Harvesters';
  return {
    light: 'waiting',
    text: `Waiting for ${listed(lacking.map((item) => ITEMS[item].name))}`,
    help: `A Lab draws on its own base, which needs more ${ITEMS[first].name} from ${source}.`,
  };
}

/** A Lab out of view is not kept up to date, so its base's stock decides, and its buffers refine. */
function lackedBy(world: World, lab: SiteView, study: StudyId): (keyof Amounts)[] {
  const { machine } = lab;
  if (machine && machine.endsAt >= world.tick) return [];
  const totals = world.baseOf(lab)?.stock.totals ?? {};
  const scarce = listAmounts(STUDIES[study].chunk).flatMap(([item, need]) =>
    (totals[item] ?? 0) < need ? [item] : [],
  );
  const awaited = scarce.filter((item) => machine && missingInputs(machine).includes(item));
  return awaited.length > 0 ? awaited : scarce;
}
