import { seconds } from '../time.ts';
import type { Amounts, ItemKind, OreKind } from './items.ts';

export const RECIPE_IDS = [
  'drillBasalite',
  'drillColite',
  'drillFerrite',
  'drillCuprite',
  'iron',
  'copper',
  'bolts',
  'gears',
  'magazine',
  'wire',
  'circuits',
] as const;
export type RecipeId = (typeof RECIPE_IDS)[number];

export interface Recipe {
  readonly inputs: Amounts;
  readonly makes: ItemKind;
  readonly count: number;
  readonly ticks: number;
  /** The ore that the machine must stand on. */
  readonly on?: OreKind;
}

function drilling(ore: OreKind): Recipe {
  return { inputs: { colite: 1 }, makes: ore, count: 8, ticks: seconds(5), on: ore };
}

export const RECIPES: Readonly<Record<RecipeId, Recipe>> = {
  drillBasalite: drilling('basalite'),
  // It burns one of every eight that it digs.
  drillColite: { ...drilling('colite'), inputs: {}, count: 7 },
  drillFerrite: drilling('ferrite'),
  drillCuprite: drilling('cuprite'),
  iron: { inputs: { ferrite: 3, colite: 1 }, makes: 'iron', count: 2, ticks: seconds(3) },
  copper: { inputs: { cuprite: 4, colite: 1 }, makes: 'copper', count: 3, ticks: seconds(5) },
  bolts: { inputs: { iron: 1 }, makes: 'bolts', count: 3, ticks: seconds(1) },
  gears: { inputs: { iron: 3 }, makes: 'gears', count: 2, ticks: seconds(4) },
  magazine: { inputs: { iron: 10 }, makes: 'magazine', count: 1, ticks: seconds(10) },
  wire: { inputs: { copper: 2 }, makes: 'wire', count: 5, ticks: seconds(3) },
  circuits: { inputs: { iron: 2, copper: 3 }, makes: 'circuits', count: 2, ticks: seconds(7) },
};

/** An output buffer holds the product of this many crafts. */
export const CRAFTS_BUFFERED = 2;
