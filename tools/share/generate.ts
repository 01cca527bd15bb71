import { MapDice } from '../../src/sim/world/map-dice.ts';
import { least } from '../../src/rules/least.ts';
import type { ShareCase } from './cases.ts';

export interface Family {
  readonly name: string;
  readonly severalInputs: boolean;
  readonly byTruck: boolean;
}

export const FAMILIES: readonly Family[] = [
  { name: 'one input', severalInputs: false, byTruck: false },
  { name: 'one input, by truck', severalInputs: false, byTruck: true },
  { name: 'several inputs', severalInputs: true, byTruck: false },
  { name: 'several inputs, by truck', severalInputs: true, byTruck: true },
];

const CHUNKS = [1, 1, 2, 3, 4, 5, 10, 20, 30, 50];
const INPUT_COUNTS = [1, 1, 2, 2, 3];
const [SHORTEST, LONGEST] = [2, 240];

type Machines = ShareCase['machines'];
type Supplies = ShareCase['supplies'];

/** Factories of 2 to 12 machines, supplied with 20% to 130% of what they want. */
export function generateCases(seed: number, count: number, family: Family): ShareCase[] {
  const dice = new MapDice(seed * FAMILIES.length + FAMILIES.indexOf(family));
  return Array.from({ length: count }, (_, number) => {
    const items = ['a', 'b', 'c', 'd'].slice(0, family.severalInputs ? dice.between(2, 4) : 1);
    const machines = Array.from({ length: dice.between(2, 12) }, (__, at) =>
      randomMachine(dice, items, at === 0 ? dice.between(2, 3) : dice.pick(INPUT_COUNTS)),
    );
    const supplies = randomSupplies(dice, family, items, machines);
    const expect = fairSpeeds(machines, supplies);
    // Long enough that one of the slowest crafts is worth a fifth of a point.
    const times = { ticks: 140_000, warmup: 20_000 };
    const name = `${family.name}, seed ${seed}, number ${number}`;
    return { name, ...times, supplies, stock: {}, machines, expect, tolerance: 1 };
  });
}

function randomMachine(dice: MapDice, items: readonly string[], wanted: number): Machines[number] {
  const inputs: Record<string, number> = {};
  while (Object.keys(inputs).length < Math.min(wanted, items.length)) {
    inputs[dice.pick(items)] = dice.pick(CHUNKS);
  }
  const craftTicks = Math.round(
    SHORTEST * (LONGEST / SHORTEST) ** (dice.between(0, 9999) / 10_000),
  );
  return { inputs, craftTicks };
}

function demandFor(item: string, machines: Machines): number {
  return machines.reduce(
    (sum, { inputs, craftTicks }) => sum + (inputs[item] ?? 0) / craftTicks,
    0,
  );
}

function randomSupplies(
  dice: MapDice,
  family: Family,
  items: readonly string[],
  machines: Machines,
): Supplies {
  const truckGap = (): number => dice.between(20, 240);
  const sharedGap = dice.between(0, 1) === 0 ? truckGap() : undefined;
  return items.flatMap((item) => {
    const rate =
      (demandFor(item, machines) * dice.between(20, family.severalInputs ? 130 : 110)) / 100;
    if (rate === 0) return [];
    const every = family.byTruck ? (sharedGap ?? truckGap()) : Math.ceil(2 / rate);
    const amount = Math.max(1, Math.round(rate * every));
    return [{ item, amount, every, offset: dice.between(0, every - 1) }];
  });
}

/** Max-min fair speeds in percent: all rise together, and stop when an item that they use runs out. */
function fairSpeeds(machines: Machines, supplies: Supplies): number[] {
  const left = new Map(supplies.map(({ item, amount, every }) => [item, amount / every]));
  const speeds = new Map<Machines[number], number>();
  for (
    let rising = machines;
    rising.length > 0;
    rising = rising.filter((one) => !speeds.has(one))
  ) {
    const users = rising;
    const levelOf = (item: string): number =>
      Math.max(0, left.get(item) ?? 0) / demandFor(item, users);
    const tightest =
      least(
        [...left.keys()].filter((item) => demandFor(item, users) > 0),
        levelOf,
      ) ?? '';
    const level = Math.min(1, levelOf(tightest));
    const stopped = rising.filter(({ inputs }) => level === 1 || tightest in inputs);
    for (const machine of stopped) speeds.set(machine, 100 * level);
    for (const [item, rate] of left) left.set(item, rate - level * demandFor(item, stopped));
  }
  return machines.map((machine) => speeds.get(machine) ?? 0);
}
