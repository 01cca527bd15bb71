import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ITEM_KINDS } from '../../rules/content/items.ts';
import { findFault } from '../invariants/index.ts';
import { Member } from '../network/bases.ts';
import { busyTown, commandFor, moves, runs } from '../random-play.fixture.ts';
import { SCHEDULE } from '../schedule.ts';
import { Stock } from '../storage/stock.ts';
import { handOut, startCrafts } from './hand-out.ts';
import { FairTimes, Machine, Reserves } from './machine.ts';

/**
 * One tick of the rule as it is written, looking at every machine of a base, with no heaps, timers
 * or memory of what changed. It works on copies, and keeps its own note of what was last missed.
 */
function plainScan(tick, machines, times, stored, reserve, lastMissed) {
  const idle = machines.filter(
    (m) => !m.off && !m.damaged && !m.sated && !m.blocked && m.ticks > 0 && m.endsAt === 0,
  );
  const inputsOf = (some, item) =>
    some.flatMap((m) =>
      m.inputs.filter((input) => input.item === item).map((input) => ({ m, input })),
    );

  for (const item of ITEM_KINDS.filter((one) => inputsOf(machines, one).length > 0)) {
    const short = inputsOf(machines, item).filter(({ input }) => input.short);
    const time = times[item];
    const fair = short.length > 0 ? Math.min(...short.map(({ input }) => input.clock)) : time.peak;
    time.top = Math.max(time.top, fair);

    const producers = machines.filter((m) => m.makes === item);
    const sum = (of) => producers.reduce((total, m) => total + of(m), 0);
    const total = (stored[item] ?? 0) + sum((m) => m.output);
    const overflow = sum((m) => Math.max(0, m.output - 2 * m.count));
    const free = Math.max(total - (reserve[item] ?? 0), overflow);
    let given = 0;
    const due = ({ input }) => input.clock + input.ticks;
    const lacking = inputsOf(idle, item).filter(({ input }) => input.have < input.need);
    const order = (a, b) => b.m.urgent - a.m.urgent || due(a) - due(b) || a.m.id - b.m.id;
    for (const { m, input } of lacking.toSorted(order)) {
      if (!m.urgent && short.length > 0 && input.clock > fair + input.ticks + 40) continue;
      const taken = Math.min(
        Math.max(0, (m.urgent ? total : free) - given),
        input.need - input.have,
      );
      given += taken;
      input.have += taken;
      if (input.have === input.need) input.clock += input.ticks;
      time.peak = Math.max(time.peak, input.clock);
    }
  }

  for (const m of idle) {
    const catchUp = (input) => (input.clock = Math.max(input.clock, times[input.item].top - 240));
    const starts = m.inputs.every(({ have, need }) => have === need);
    for (const input of m.inputs) {
      const name = `${m.id} ${input.item}`;
      if (starts) {
        if (m.waiting && !input.short) catchUp(input);
      } else if (input.have < input.need && !m.urgent) {
        if (!input.short) catchUp(input);
        input.short = true;
        lastMissed.set(name, tick);
      } else if (tick - lastMissed.get(name) >= 240) {
        input.short = false;
      }
    }
    if (starts) m.endsAt = tick + (m.left || m.ticks);
    m.waiting = !starts;
  }
}

const outcome = ({ id, endsAt, waiting, inputs }) =>
  [id, endsAt, waiting, ...inputs.flatMap(({ have, clock, short }) => [have, clock, short])].join();

/** Plays a tick, and checks the handout in the middle of it against the scan. */
function checkedStep(world, lastMissed, seen) {
  const copies = () =>
    world
      .query(Machine)
      .map(([id, m]) => ({ ...m, id, inputs: m.inputs.map((one) => ({ ...one })) }));
  let expected;
  world.beginTick();
  for (const { chains } of SCHEDULE) {
    for (const system of chains.flat()) {
      if (system === handOut) {
        expected = copies();
        for (const [base, machines] of Map.groupBy(
          expected,
          (m) => world.need(m.source, Member).base,
        )) {
          const times = structuredClone(world.need(base, FairTimes).items);
          const reserve = world.read(Reserves).held.find((one) => one.base === base)?.amounts ?? {};
          plainScan(
            world.tick,
            machines,
            times,
            world.read(Stock).of(base).totals,
            reserve,
            lastMissed,
          );
        }
      }
      world.run(system);
      if (system !== startCrafts) continue;
      const [real, scanned] = [copies(), expected].map((all) => all.map(outcome).join('\n'));
      if (real !== scanned) expect(real, `tick ${world.tick}`).toBe(scanned);
      for (const m of expected)
        for (const state of ['waiting', 'blocked', 'off']) if (m[state]) seen.add(state);
    }
    world.flush();
  }
}

test('the event-driven handout equals the plain scan on every tick, whatever the player does', async () => {
  const seen = new Set();
  const holds = fc.property(moves, fc.boolean(), (played, isTight) => {
    const s = busyTown();
    const lastMissed = new Map(
      s.world
        .query(Machine)
        .flatMap(([id, { inputs }]) =>
          inputs.map(({ item, missedAt }) => [`${id} ${item}`, missedAt]),
        ),
    );
    if (isTight) s.do({ type: 'filter', building: s.silos.at(-1), items: [] });
    for (const { dice, wait } of played) {
      s.game.apply(commandFor(s, dice));
      for (let tick = 0; tick < wait; tick++) checkedStep(s.world, lastMissed, seen);
      expect(findFault(s.world)).toBeUndefined();
    }
  });
  await fc.assert(holds, { ...runs(15), endOnFailure: true });
  expect(seen).toEqual(new Set(['waiting', 'blocked', 'off']));
});
