import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeSaveFile } from '../db/save-file.ts';
import { Game } from '../sim/game.ts';
import { findFault } from '../sim/invariants/index.ts';
import { busyTown, commandFor, moves, runs } from '../sim/random-play.fixture.ts';
import { readGames } from './import.ts';

const SAMPLE = new URL('../sim/snapshot/samples/version-1.hushworks.json', import.meta.url);

async function realSaves() {
  const towns = (await fc.sample(moves, { seed: 7, numRuns: 5 })).map((played) => {
    const s = busyTown();
    for (const { dice, wait } of played.slice(0, 50)) {
      s.game.apply(commandFor(s, dice));
      s.run(Math.min(wait, 30));
    }
    const worldJson = s.game.snapshot();
    return writeSaveFile({ version: 1, name: 'Town', savedAt: '2027-01-05T12:00:00Z', worldJson });
  });
  return [...towns, readFileSync(SAMPLE, 'utf8')];
}

/** Every field, grouped by its path without indexes, so that rare fields are hit as often as common. */
function fieldsOf(node, path = '', groups = new Map()) {
  for (const [key, value] of Object.entries(node)) {
    const name = Array.isArray(node) ? `${path}[]` : `${path}.${key}`;
    groups.getOrInsertComputed(name, () => []).push({ node, key });
    if (typeof value === 'object' && value !== null) fieldsOf(value, name, groups);
  }
  return groups;
}

const ODD_VALUES = [null, true, 0, -1, 0.5, 1e9, 1e300, '', 'home', [], {}, [[]], '__proto__'];

function damage(file, [group, member, how, other]) {
  const pick = (list, die) => list[die % list.length];
  const fields = pick([...fieldsOf(file).values()], group);
  const { node, key } = pick(fields, member);
  const value = node[key];
  const twin = pick(fields, other);
  const nudge = () => {
    if (typeof value === 'number') node[key] += pick([1, -1, 2, 96, -96, 640, 5000], other);
    else node[key] = typeof value === 'boolean' ? !value : structuredClone(twin.node[twin.key]);
  };
  const borrow = () => (node[key] = structuredClone(twin.node[twin.key]));
  const retype = () => (node[key] = structuredClone(pick(ODD_VALUES, other)));
  const drop = () => (Array.isArray(node) ? node.splice(Number(key), 1) : delete node[key]);
  pick([nudge, nudge, nudge, borrow, borrow, borrow, retype, drop], how)();
}

test('a damaged save is refused with its cause, or plays on soundly', async ({ annotate }) => {
  const saves = await realSaves();
  const die = fc.noBias(fc.nat(99_999));
  const damages = fc.array(fc.tuple(die, die, die, die), { minLength: 1, maxLength: 2 });
  const outcomes = { refused: 0, played: 0 };

  const holds = fc.asyncProperty(die, damages, async (which, all) => {
    const file = JSON.parse(saves[which % saves.length]);
    for (const dice of all) damage(file, dice);
    const found = await readGames(new Blob([JSON.stringify(file)])).catch((error) => error);
    if (found instanceof Error) {
      expect(found.message).toMatch(/^This (file|save) /);
      expect(found.message).not.toMatch(/undefined|is not a function|\[object/);
      outcomes.refused++;
      return;
    }
    const [{ game }] = found;
    const viewer = game.view();
    for (let tick = 0; tick < 200; tick++) game.step();
    viewer.update();
    expect(findFault(game.world)).toBeUndefined();
    Game.load(1, JSON.parse(game.snapshot()));
    outcomes.played++;
  });
  await fc.assert(holds, { ...runs(150), endOnFailure: true });
  await annotate(JSON.stringify(outcomes));
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(30);
}, 3_600_000);
