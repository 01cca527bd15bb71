import type { BuildingKind } from '../rules/content/buildings.ts';
import type { UnitKind } from '../rules/content/units.ts';
import { openSite, pickUnit, toggleBuilding } from './actions.ts';
import type { HomeView } from './directory.ts';
import type { Game } from './game.ts';
import { berthsWhere, isIdle } from './slots.ts';

export interface NextStep {
  readonly text: string;
  readonly start: () => void;
}

/** With this many homes, the ship among them, a player has found their feet. */
const SETTLED_HOMES = 4;
const FOUND_BY_SCOUTING: BuildingKind = 'barracks';

/** What a newcomer should do now. It is read from the world, so it needs no saving. */
export function nextStep(game: Game): NextStep | undefined {
  const { world } = game;
  const { ship, directory } = world;
  if (!ship || directory.homes.size >= SETTLED_HOMES) return undefined;
  const depots = [...directory.homes.values()].filter(({ site }) => site.kind === 'depot');
  const sendIdle = (home: HomeView, kind: UnitKind, text: string): NextStep | undefined => {
    const [berth] = berthsWhere(home, (slot) => isIdle(slot, kind));
    return berth === undefined ? undefined : { text, start: () => pickUnit(game, home, berth) };
  };
  const scout = world.unlocked.includes(FOUND_BY_SCOUTING)
    ? undefined
    : sendIdle(ship, 'scout', 'Send the Scout into the dark');

  if (depots.length > 0) {
    const empty = depots.find(({ home }) => home.berths.every(({ kind }) => kind === null));
    if (!empty) return scout;
    return { text: 'Fill the Depot’s empty slots', start: () => openSite(game, empty) };
  }
  const mine = sendIdle(ship, 'harvester', 'Send the Harvester to mine');
  if (mine) return mine;
  const plan = [...directory.jobs.values()].find(({ site }) => site.kind === 'depot');
  if (!plan) return { text: 'Plan a Depot', start: () => toggleBuilding(game, 'depot') };
  if (plan.job?.crew !== null || game.speed > 1) return scout;
  return scout ?? { text: 'Speed up while it mines', start: () => game.setSpeed(4) };
}
