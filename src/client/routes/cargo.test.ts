import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ITEM_KINDS } from '../../rules/content/items.ts';
import { usualCargo } from './cargo.ts';

const base = (parts) => ({ makes: {}, uses: {}, holds: {}, size: 3, ...parts });
const mine = base({ makes: { ferrite: 192 }, uses: { colite: 24 }, holds: { colite: 5 } });
const works = base({
  makes: { iron: 80, basalite: 60, colite: 84 },
  uses: { ferrite: 120, colite: 40 },
  holds: { iron: 100, basalite: 300, colite: 60 },
  size: 9,
});

function carried(from, to) {
  const slots = usualCargo(from, to);
  return { out: slots.map(({ out }) => out?.item), back: slots.map(({ back }) => back?.item) };
}

test('a mine sends its ore in both slots, and gets one slot of fuel back', () => {
  expect(carried(mine, works)).toEqual({
    out: ['ferrite', 'ferrite'],
    back: ['colite', undefined],
  });
  expect(carried(works, mine)).toEqual({
    out: ['colite', undefined],
    back: ['ferrite', 'ferrite'],
  });
});

test('fuel goes to a mine even from a base that is short of it, or only has it in stock', () => {
  expect(carried(mine, { ...works, makes: { colite: 20 } }).back).toContain('colite');
  expect(carried(mine, { ...works, makes: {} }).back).toContain('colite');
});

test('a mine that digs its own fuel gets none', () => {
  const fuelled = { ...mine, makes: { ferrite: 192, colite: 84 } };
  expect(carried(fuelled, works).back).toEqual([undefined, undefined]);
});

test('ore that nothing uses yet goes to the larger base, and nothing unused comes back', () => {
  const copperMine = base({ makes: { cuprite: 60 } });
  expect(carried(copperMine, works)).toEqual({
    out: ['cuprite', 'cuprite'],
    back: [undefined, undefined],
  });
});

test('what the far end lacks comes before a surplus', () => {
  const mixed = base({ makes: { basalite: 300, cuprite: 200, ferrite: 60 } });
  expect(carried(mixed, works).out).toEqual(['ferrite', 'basalite']);
});

test('idle stock is carried only when there is nothing better', () => {
  const store = base({ holds: { gears: 50 } });
  expect(carried(store, base({ size: 9 })).out).toEqual(['gears', 'gears']);
  expect(carried({ ...mine, holds: { gears: 50 } }, works).out).toEqual(['ferrite', 'ferrite']);
});

test('no item is ever sent both ways, or from an end that has none', async () => {
  const amounts = fc.dictionary(fc.constantFrom(...ITEM_KINDS.slice(0, 4)), fc.nat(3));
  const end = fc.record({ makes: amounts, uses: amounts, holds: amounts, size: fc.nat(2) });
  await fc.assert(
    fc.property(end, end, (from, to) => {
      const { out, back } = carried(from, to);
      expect(out.filter((item) => item && back.includes(item))).toEqual([]);
      expect(out.filter((item) => item && !from.makes[item] && !from.holds[item])).toEqual([]);
    }),
  );
});
