import { type Bottleneck, findBottlenecks, makerOf } from '../../rules/bottlenecks.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { ITEMS, MINING_TICKS } from '../../rules/content/items.ts';
import { STUDIES } from '../../rules/content/studies.ts';
import type { Research } from '../../rules/records.ts';
import { knowsRecipe, knowsUnit } from '../../rules/research.ts';
import type { BaseStock, ItemReport } from '../../rules/view.ts';
import { isAtLimit } from '../machines.ts';
import type { Condition } from '../unit-condition.ts';
import { counted, listed, nounFor, rounded } from './wording.ts';

/** What holds a base back, worst first. */
export function adviceFor(
  stock: BaseStock,
  items: readonly ItemReport[],
  research: Research,
): Condition[] {
  const byTruck = knowsUnit(research, 'truck') ? ' A Truck could bring it too.' : '';
  const shortages = findBottlenecks(items).map((bottleneck): Condition => {
    const { item, share, shortfall } = bottleneck;
    const hasMakers = items.some((one) => one.item === item && one.capacity > 0);
    return {
      light: share > 0 ? 'waiting' : 'stuck',
      text: `${ITEMS[item].name} ${Math.round(share * 100)}%: ${cureFor(bottleneck, hasMakers, research)}`,
      help: `This base wants ${rounded(shortfall)} more a minute.${byTruck}`,
    };
  });
  const blocked = items.filter((one) => one.blocked > 0);
  const capped = blocked.filter(({ item }) => isAtLimit(stock, item));
  const crowded = blocked.filter((one) => !capped.includes(one));
  const advice = [...shortages, ...storageAdvice(stock, crowded), ...limitAdvice(capped)];
  const isFed = items.some(({ wanted }) => wanted > 0) && items.every(({ starved }) => !starved);
  if (advice.length > 0 || !isFed) return advice;
  return [{ light: 'working', text: 'Every machine is getting what it needs' }];
}

function cureFor({ item, cure }: Bottleneck, hasMakers: boolean, research: Research): string {
  const recipe = makerOf(item)?.recipe;
  if (!cure || !recipe) return 'send Harvesters to mine more';
  if (!knowsRecipe(research, recipe)) {
    const study = Object.values(STUDIES).find(({ recipes }) => recipes?.includes(recipe));
    return `study ${study?.name} to make it`;
  }
  const name = nounFor(cure.count, BUILDINGS[cure.kind].name);
  const machines = `${cure.count} ${hasMakers ? 'more ' : ''}${name}`;
  return `${machines} would cover it${item in MINING_TICKS ? ', or send Harvesters' : ''}`;
}

function blockedMachines(items: readonly ItemReport[]): string {
  const count = items.reduce((sum, { blocked }) => sum + blocked, 0);
  return `${counted(count, 'machine')} blocked`;
}

function storageAdvice(stock: BaseStock, crowded: readonly ItemReport[]): Condition[] {
  const { overCapacity, usedSlots, slots } = stock;
  const say = (text: string, help: string): Condition[] => [
    crowded.length > 0
      ? { light: 'stuck', text: `${text}: ${blockedMachines(crowded)}`, help }
      : { light: 'waiting', text, help },
  ];
  if (overCapacity) {
    return say('Over capacity', 'It accepts nothing until some is spent or discarded.');
  }
  if (slots === 0) return say('No storage', 'Join a Depot or a Silo to this base.');
  if (usedSlots >= slots) {
    return say('Storage is full', 'Spend or discard stock, or join a Silo to this base.');
  }
  if (crowded.length === 0) return [];
  return say(`No room for ${namesOf(crowded)}`, 'Join a Silo that accepts it to this base.');
}

function limitAdvice(capped: readonly ItemReport[]): Condition[] {
  if (capped.length === 0) return [];
  const text = `${namesOf(capped)} at the limit: ${blockedMachines(capped)}`;
  return [{ light: 'idle', text, help: 'They carry on as it is used, or if you raise the limit.' }];
}

function namesOf(items: readonly ItemReport[]): string {
  return listed(items.map(({ item }) => ITEMS[item].name));
}
