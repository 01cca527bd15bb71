import { expect, test } from 'vitest';
import { NO_RESEARCH } from '../../rules/research.ts';
import { adviceFor } from './advice.ts';

const research = { ...NO_RESEARCH, done: ['sample'] };
const roomy = {
  totals: {},
  limits: {},
  buildings: 5,
  slots: 30,
  usedSlots: 4,
  overCapacity: false,
};
const quiet = { made: 0, used: 0, wanted: 0, fed: 0, capacity: 0, starved: 0, blocked: 0 };

function advice(items, stock = {}) {
  const reports = items.map((item) => ({ ...quiet, graphs: [], ...item }));
  return adviceFor({ ...roomy, ...stock }, reports, research).map(({ text }) => text);
}

test('a shortage is named with the machines that would cover it', () => {
  const iron = { item: 'iron', made: 160, capacity: 160, fed: 160, wanted: 230, starved: 4 };
  expect(advice([iron])).toEqual(['Iron 70%: 2 more Refineries would cover it']);
});

test.each([
  ['ferrite', 'Ferrite 0%: 1 Drill would cover it, or send Harvesters'],
  ['evolite', 'Evolite 0%: send Harvesters to mine more'],
  ['gears', 'Gears 0%: study Gearing to make it'],
])('with no source of %s, it says where to get some', (item, text) => {
  expect(advice([{ item, wanted: 60, starved: 1 }])).toEqual([text]);
});

test('blocked machines are told apart by their cause', () => {
  const items = [
    { item: 'iron', blocked: 2 },
    { item: 'bolts', blocked: 1 },
  ];
  const stock = { totals: { iron: 100, bolts: 40 }, limits: { iron: 100, bolts: 200 } };
  expect(advice(items, { ...stock, usedSlots: 30 })).toEqual([
    'Storage is full: 1 machine blocked',
    'Iron at the limit: 2 machines blocked',
  ]);
  expect(advice(items, stock)[0]).toBe('No room for Bolts: 1 machine blocked');
});

test('all is well only where machines are at work', () => {
  expect(advice([{ item: 'basalite', made: 60 }])).toEqual([]);
  expect(advice([{ item: 'iron', wanted: 60, fed: 60 }])).toEqual([
    'Every machine is getting what it needs',
  ]);
});
