import type { SiteView } from '../../client/directory.ts';
import { counted } from '../../client/figures/wording.ts';
import { describeAmounts } from '../../client/site-condition.ts';
import { entranceTile } from '../../client/slots.ts';
import type { World } from '../../client/world.ts';
import { BUILDINGS, type BuildingKind, type Discovery } from '../../rules/content/buildings.ts';
import { addAmounts } from '../../rules/content/items.ts';
import { STUDIES } from '../../rules/content/studies.ts';
import { type MissionType, type UnitKind, UNITS } from '../../rules/content/units.ts';
import { distance, METRES_PER_TILE } from '../../rules/geometry.ts';
import { type JobType, typeOfJob } from '../../rules/health.ts';

export { counted };

export const IS_TOUCH = matchMedia('(pointer: coarse)').matches;
export const TAP = IS_TOUCH ? 'Tap' : 'Click';

export const MISSION_NAMES: Readonly<Record<MissionType, string>> = {
  gather: 'Gather',
  scout: 'Scout',
  explore: 'Explore',
  fly: 'Fly',
  guard: 'Guard',
  patrol: 'Patrol',
  attack: 'Attack',
  route: 'New route',
};

const HOW_FOUND: Readonly<Record<Exclude<Discovery, 'study'>, string>> = {
  start: 'Known from the start',
  firstDepot: 'Finish your first Depot',
  storageShort: 'Mine until storage runs short',
  outcropSeen: 'Find the Evolite outcrop with the Scout',
};

export function howFound(kind: BuildingKind): string {
  const { discovery } = BUILDINGS[kind];
  if (discovery !== 'study') return HOW_FOUND[discovery ?? 'start'];
  const study = Object.values(STUDIES).find(({ buildings }) => buildings?.includes(kind));
  if (study?.at !== 'ship') return `Study ${study?.name} in a Lab`;
  return `Bring ${describeAmounts(addAmounts({}, study.chunk, study.chunks))} to the ship to study`;
}

export function unitsNamed(count: number, kind: UnitKind): string {
  return count === 1 ? `the ${UNITS[kind].name}` : counted(count, UNITS[kind].name);
}

/** The last word of a name, for where there is room for only one. */
export function shortName(name: string): string {
  return name.slice(name.lastIndexOf(' ') + 1);
}

export function metresBetween(size: number, from: number, to: number): string {
  return `${Math.round(distance(size, from, to) * METRES_PER_TILE)} m`;
}

export function metresApart(world: World, a: SiteView, b: SiteView): string {
  return metresBetween(world.board.size, entranceTile(world, a), entranceTile(world, b));
}

const JOB_TITLES: Readonly<Record<JobType, string>> = {
  build: 'planned',
  repair: 'to be repaired',
  demolish: 'to be demolished',
};

export function siteTitle({ site, job }: SiteView): string {
  const { name } = BUILDINGS[site.kind];
  if (site.ruined) return `${name}, ${job ? 'to be rebuilt' : 'ruined'}`;
  return job ? `${name}, ${JOB_TITLES[typeOfJob(site, job)]}` : name;
}

export function buildingFacts(kind: BuildingKind): string[] {
  const { summary, cost, storageSlots, berths, vision, gun, noise } = BUILDINGS[kind];
  return [
    summary,
    describeAmounts(cost) && `Cost: ${describeAmounts(cost)}`,
    storageSlots > 0 && `Storage: ${counted(storageSlots, 'stack')}`,
    berths.length > 0 && `Unit slots: ${berths.length}`,
    gun && `Range: ${gun.range * METRES_PER_TILE} m`,
    noise > 0 && `Noise: ${noise}`,
    vision > 0 && `Sees: ${vision * METRES_PER_TILE} m`,
  ].filter((fact): fact is string => Boolean(fact));
}
