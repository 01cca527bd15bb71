import { seconds } from '../time.ts';

export const ORE_KINDS = ['basalite', 'colite', 'ferrite', 'cuprite', 'evolite'] as const;
export type OreKind = (typeof ORE_KINDS)[number];

export const ITEM_KINDS = [
  ...ORE_KINDS,
  'iron',
  'copper',
  'bolts',
  'gears',
  'magazine',
  'wire',
  'circuits',
] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export type Amounts = Readonly<Partial<Record<ItemKind, number>>>;

export const ITEMS: Readonly<Record<ItemKind, { name: string; stack: number }>> = {
  basalite: { name: 'Basalite', stack: 50 },
  colite: { name: 'Colite', stack: 50 },
  ferrite: { name: 'Ferrite', stack: 50 },
  cuprite: { name: 'Cuprite', stack: 50 },
  evolite: { name: 'Evolite', stack: 5 },
  iron: { name: 'Iron', stack: 50 },
  copper: { name: 'Copper', stack: 50 },
  bolts: { name: 'Bolts', stack: 100 },
  gears: { name: 'Gears', stack: 50 },
  magazine: { name: 'Magazines', stack: 20 },
  wire: { name: 'Wire', stack: 100 },
  circuits: { name: 'Circuits', stack: 50 },
};

/** How long a Harvester takes over one item. */
export const MINING_TICKS: Readonly<Record<OreKind, number>> = {
  basalite: seconds(0.5),
  colite: seconds(0.5),
  ferrite: seconds(0.5),
  cuprite: seconds(0.5),
  evolite: seconds(5),
};

/** The non-zero amounts, in table order, so that no result depends on the order of keys. */
export function listAmounts(amounts: Amounts): [ItemKind, number][] {
  const list: [ItemKind, number][] = [];
  for (const item of ITEM_KINDS) {
    const count = amounts[item];
    if (count) list.push([item, count]);
  }
  return list;
}

export function addAmounts(amounts: Amounts, more: Amounts, times = 1): Amounts {
  const sum: Partial<Record<ItemKind, number>> = {};
  for (const item of ITEM_KINDS) {
    const count = (amounts[item] ?? 0) + (more[item] ?? 0) * times;
    if (count !== 0) sum[item] = count;
  }
  return sum;
}

export function covers(stock: Amounts, cost: Amounts): boolean {
  return ITEM_KINDS.every((item) => (stock[item] ?? 0) >= (cost[item] ?? 0));
}
