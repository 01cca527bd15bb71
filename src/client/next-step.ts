import type { BuildingKind } from '../rules/content/buildings.ts';
import type { MissionType, UnitKind } from '../rules/content/units.ts';
import type { Berth } from '../rules/records.ts';
import { tierOf } from '../rules/research.ts';
import { openSite, startMission, toggleBuilding } from './actions.ts';
import type { HomeView } from './directory.ts';
import { factoryStep } from './factory-step.ts';
import type { Game } from './game.ts';
import { berthsWhere, isIdle } from './slots.ts';
import { defenceStep } from './threat-step.ts';

export interface NextStep {
  readonly text: string;
  readonly start: () => void;
}

/** With this many homes, the ship among them, a player has found their feet. */
const SETTLED_HOMES = 4;
const FOUND_BY_SCOUTING: BuildingKind = 'barracks';

/** What a newcomer should do now. It is read from the world, so it needs no saving. */
export function nextStep(game: Game): NextStep | undefined {
  const { ship, directory, research } = game.world;
  if (!ship || ship.site.ruined || game.world.difficulty.isFree) return undefined;
  const isOpening = directory.homes.size < SETTLED_HOMES && tierOf(research) === 0;
  const opening = isOpening ? openingStep(game, ship) : undefined;
  const hasDepot = directory.homes.size > 1;
  return (
    opening ?? (hasDepot || !isOpening ? factoryStep(game, ship) : undefined) ?? defenceStep(game)
  );
}

function openingStep(game: Game, ship: HomeView): NextStep | undefined {
  const { world } = game;
  const { directory } = world;
  const depots = [...directory.homes.values()].filter(({ site }) => site.kind === 'depot');
  const isResting = (slot: Berth): boolean => world.unitIn(slot)?.status?.activity === 'idle';
  // No panel opens, since on a phone it would hide the step that follows.
  const sendIdle = (kind: UnitKind, mission: MissionType, text: string): NextStep | undefined => {
    const berths = berthsWhere(ship, (slot) => isIdle(slot, kind) && isResting(slot));
    if (berths.length === 0) return undefined;
    return { text, start: () => startMission(game, ship, berths, mission) };
  };
  const scout = world.unlocked.includes(FOUND_BY_SCOUTING)
    ? undefined
    : sendIdle('scout', 'scout', 'Send the Scout into the dark');

  if (depots.length > 0) {
    const empty = depots.find(({ home }) => home.berths.every(({ kind }) => kind === null));
    if (!empty) return scout;
    return { text: 'Fill the Depot’s empty slots', start: () => openSite(game, empty) };
  }
  const mine = sendIdle('harvester', 'gather', 'Send the Harvester to mine');
  if (mine) return mine;
  const plan = [...directory.jobs.values()].find(({ site }) => site.kind === 'depot');
  if (!plan) return { text: 'Plan a Depot', start: () => toggleBuilding(game, 'depot') };
  if (plan.job?.crew !== null || game.speed > 1) return scout;
  return scout ?? { text: 'Speed up while it mines', start: () => game.setSpeed(4) };
}
