import { makerOf, perMinute } from '../../rules/bottlenecks.ts';
import { BUILDING_KINDS, type BuildingKind, BUILDINGS } from '../../rules/content/buildings.ts';
import { BITE_TICKS, type CreatureKind, CREATURES } from '../../rules/content/creatures.ts';
import {
  type ItemKind,
  ITEMS,
  listAmounts,
  MINING_TICKS,
  ORE_KINDS,
} from '../../rules/content/items.ts';
import { type RecipeId, RECIPES } from '../../rules/content/recipes.ts';
import { STUDIES, STUDY_IDS } from '../../rules/content/studies.ts';
import { SWORD, UNIT_KINDS, type UnitKind, UNITS } from '../../rules/content/units.ts';
import { METRES_PER_TILE } from '../../rules/geometry.ts';
import { type Need, recipeTask } from '../../rules/machines.ts';
import type { Research } from '../../rules/records.ts';
import { knowsRecipe, knowsUnit, paceOf, weaponsOf } from '../../rules/research.ts';
import { seconds, TICKS_PER_SECOND } from '../../rules/time.ts';
import type { Topic } from '../selection.ts';
import type { World } from '../world.ts';
import { creaturesMet, itemsMet } from './met.ts';
import { counted, rounded } from './wording.ts';

/** What the player has met, which is all that the codex speaks of. */
export interface Known {
  readonly research: Research;
  readonly items: readonly ItemKind[];
  readonly buildings: readonly BuildingKind[];
  readonly units: readonly UnitKind[];
  readonly creatures: readonly CreatureKind[];
}

/** A row that leads to another page, and what it has to do with this one. */
export interface Link {
  readonly to: Topic;
  readonly notes: readonly string[];
}

export interface Page {
  readonly facts: readonly string[];
  /** Links under their headings. */
  readonly groups: Readonly<Record<string, readonly Link[]>>;
}

export function knownIn(world: World): Known {
  const { research, unlocked } = world;
  const buildings = BUILDING_KINDS.filter(
    (kind) => unlocked.includes(kind) || BUILDINGS[kind].discovery === null,
  );
  const units = UNIT_KINDS.filter(
    (unit) => knowsUnit(research, unit) && buildings.some((kind) => houses(kind, unit)),
  );
  return { research, items: itemsMet(world), buildings, units, creatures: creaturesMet(world) };
}

function houses(kind: BuildingKind, unit: UnitKind): boolean {
  return BUILDINGS[kind].berths.some((accepted) => accepted.includes(unit));
}

function toItem(kind: ItemKind, ...notes: string[]): Link {
  return { to: { section: 'item', kind }, notes };
}

function toBuilding(kind: BuildingKind, ...notes: string[]): Link {
  return { to: { section: 'building', kind }, notes };
}

function toUnit(kind: UnitKind, ...notes: string[]): Link {
  return { to: { section: 'unit', kind }, notes };
}

/** A kind of machine, set to one recipe. */
interface Work {
  readonly kind: BuildingKind;
  readonly recipe: RecipeId;
}

function worksIn({ buildings, research, items }: Known): Work[] {
  return buildings.flatMap((kind) =>
    BUILDINGS[kind].recipes
      .filter((recipe) => knowsRecipe(research, recipe) && items.includes(RECIPES[recipe].makes))
      .map((recipe) => ({ kind, recipe })),
  );
}

function inputsOf({ kind, recipe }: Work): readonly Need[] {
  return recipeTask(kind, recipe).inputs;
}

function rateOf({ need, ticks }: Need): number {
  return (need * seconds(60)) / ticks;
}

function recipeNotes({ recipe }: Work): string[] {
  const { inputs, makes, count, ticks } = RECIPES[recipe];
  const taken = listAmounts(inputs)
    .toSorted(([, a], [, b]) => b - a)
    .map(([item, need]) => `${need} ${ITEMS[item].name}`);
  const made = `${count} ${ITEMS[makes].name} in ${ticks / TICKS_PER_SECOND} s`;
  return [
    taken.length > 0 ? `${taken.join(' + ')} → ${made}` : made,
    `Makes ${rounded(perMinute(recipe))} a minute`,
  ];
}

/** How fast a machine uses an input, and how many like it one maker of that input keeps busy. */
function feedNotes({ kind, recipe }: Work, input: Need): string[] {
  const use = `${rounded(rateOf(input))} ${ITEMS[input.item].name} a minute for each ${BUILDINGS[kind].name}`;
  const maker = makerOf(input.item);
  if (!maker) return [use];
  const fed = counted(rounded(perMinute(maker.recipe) / rateOf(input)), BUILDINGS[kind].name);
  const product = ITEMS[RECIPES[recipe].makes].name;
  return [use, `1 ${BUILDINGS[maker.kind].name} feeds ${fed} on ${product}`];
}

function minersOf({ units }: Known): UnitKind[] {
  return units.filter((kind) => UNITS[kind].missions.includes('gather'));
}

function oreNotes(item: ItemKind): string[] {
  return ORE_KINDS.filter((ore) => ore === item).map(
    (ore) => `Mines ${rounded(seconds(60) / MINING_TICKS[ore])} a minute, between trips`,
  );
}

export function itemPage(known: Known, item: ItemKind): Page {
  const works = worksIn(known);
  const making = works.filter(({ recipe }) => RECIPES[recipe].makes === item);
  const mining = oreNotes(item).flatMap((note) => minersOf(known).map((one) => toUnit(one, note)));
  const studies = STUDY_IDS.filter(
    (study) => STUDIES[study].chunk[item] && !known.research.done.includes(study),
  );
  return {
    facts: [
      `Stacks to ${ITEMS[item].stack}`,
      ...(studies.length > 0 ? [`Wanted for ${counted(studies.length, 'study')}`] : []),
    ],
    groups: {
      'Made by': [...mining, ...making.map((work) => toBuilding(work.kind, ...recipeNotes(work)))],
      'Made from': making.flatMap((work) =>
        inputsOf(work).map((input) => toItem(input.item, ...feedNotes(work, input))),
      ),
      'Used in': works.flatMap((work) =>
        inputsOf(work)
          .filter((input) => input.item === item)
          .map((input) => toItem(RECIPES[work.recipe].makes, ...feedNotes(work, input))),
      ),
      Builds: known.buildings.flatMap((kind) => {
        const cost = BUILDINGS[kind].cost[item];
        return cost ? [toBuilding(kind, `Takes ${cost}`)] : [];
      }),
    },
  };
}

export function buildingGroups(known: Known, kind: BuildingKind): Page['groups'] {
  const works = worksIn(known).filter((work) => work.kind === kind);
  const fuels = works.flatMap((work) =>
    inputsOf(work).filter(({ item }) => !RECIPES[work.recipe].inputs[item]),
  );
  return {
    Makes: works.map((work) => toItem(RECIPES[work.recipe].makes, ...recipeNotes(work))),
    Burns: fuels
      .slice(0, 1)
      .map((fuel) => toItem(fuel.item, `About ${rounded(rateOf(fuel))} a minute`)),
    'Home to': known.units.filter((unit) => houses(kind, unit)).map((unit) => toUnit(unit)),
    'Built from': listAmounts(BUILDINGS[kind].cost).map(([item, count]) =>
      toItem(item, `Takes ${count}`),
    ),
  };
}

function speedOf(ticksPerTile: number): string {
  return `${rounded((TICKS_PER_SECOND * METRES_PER_TILE) / ticksPerTile)} m a second`;
}

export function unitPage(known: Known, unit: UnitKind): Page {
  const { flies, cargoSlots, vision, makeTicks, health } = UNITS[unit];
  const ores = minersOf(known).includes(unit) ? known.items : [];
  return {
    facts: [
      `${flies ? 'Flies' : 'Moves'} at ${speedOf(paceOf(known.research, unit))}`,
      ...(cargoSlots > 0 ? [`Carries ${counted(cargoSlots, 'stack')}`] : []),
      `Sees: ${vision * METRES_PER_TILE} m`,
      `Health: ${health}`,
      `Free, made in ${makeTicks / TICKS_PER_SECOND} s`,
    ],
    groups: {
      'Made by': known.buildings
        .filter((kind) => houses(kind, unit))
        .map((kind) => toBuilding(kind)),
      Mines: ores.flatMap((item) => oreNotes(item).map((note) => toItem(item, note))),
    },
  };
}

export function creaturePage(known: Known, creature: CreatureKind): Page {
  const { summary, health, ticksPerTile, damage, againstWalls, range } = CREATURES[creature];
  const hitsToKill = (each: number): number =>
    Math.ceil(health / Math.round(each * weaponsOf(known.research)));
  const turrets = known.buildings.flatMap((kind) => {
    const { gun } = BUILDINGS[kind];
    return gun ? [toBuilding(kind, counted(hitsToKill(gun.damage), 'shot'))] : [];
  });
  const fighters = known.units
    .filter((kind) => UNITS[kind].missions.includes('attack'))
    .map((kind) => toUnit(kind, counted(hitsToKill(SWORD.damage), 'blow')));
  return {
    facts: [
      summary,
      `Health: ${health}`,
      `Moves at ${speedOf(ticksPerTile)}`,
      `Does ${rounded((damage * TICKS_PER_SECOND) / BITE_TICKS)} damage a second`,
      ...(againstWalls > 1 ? [`${againstWalls} times that to walls`] : []),
      ...(range > 1 ? [`Range: ${range * METRES_PER_TILE} m`] : []),
    ],
    groups: { 'Killed by': [...turrets, ...fighters] },
  };
}
