import { makerOf } from '../rules/bottlenecks.ts';
import { BUILDING_KINDS, BUILDINGS, type BuildingKind } from '../rules/content/buildings.ts';
import { type ItemKind, ITEMS, listAmounts } from '../rules/content/items.ts';
import { RECIPES } from '../rules/content/recipes.ts';
import { STUDIES } from '../rules/content/studies.ts';
import { tierOf } from '../rules/research.ts';
import { openSite, startMission, toggleBuilding } from './actions.ts';
import type { BaseView, HomeView, SiteView } from './directory.ts';
import type { Game } from './game.ts';
import { machineOf } from './machines.ts';
import type { NextStep } from './next-step.ts';
import { berthsWhere, isIdle } from './slots.ts';
import { nestStep } from './threat-step.ts';

/** The way to a first study: the maker of each product that a Lab costs, and then the Lab. */
const FIRST_MACHINES = BUILDING_KINDS.filter((kind) => BUILDINGS[kind].studies === 'lab')
  .slice(0, 1)
  .flatMap((lab): { kind: BuildingKind; purpose: string }[] => [
    ...listAmounts(BUILDINGS[lab].cost).flatMap(([item]) => {
      const maker = makerOf(item);
      const isMade = maker && !RECIPES[maker.recipe].on;
      return isMade ? { kind: maker.kind, purpose: `make ${ITEMS[item].name}` } : [];
    }),
    { kind: lab, purpose: 'begin studies' },
  ]);

/** The steps from the first Depot to the first study in a Lab. */
export function factoryStep(game: Game, ship: HomeView): NextStep | undefined {
  const { research } = game.world;
  if (tierOf(research) === 0) return sampleStep(game, ship);
  if (research.done.some((id) => STUDIES[id].at === 'lab')) return undefined;

  const machines = [...game.world.directory.machines.values()];
  for (const { kind, purpose } of FIRST_MACHINES) {
    const ofKind = machines.filter(({ site }) => site.kind === kind);
    const { name } = BUILDINGS[kind];
    if (ofKind.length === 0) {
      return { text: `Plan a ${name} to ${purpose}`, start: () => toggleBuilding(game, kind) };
    }
    const built = ofKind.find(({ site }) => !site.planned);
    if (!built) return undefined;
    const feed = feedStep(game, built);
    if (feed) return feed;
  }
  if (research.queue.length > 0) return undefined;
  return { text: 'Choose a first study', start: () => game.select({ type: 'studies' }) };
}

function sampleStep(game: Game, ship: HomeView): NextStep | undefined {
  const { world } = game;
  const [study] = world.research.queue;
  const base = world.baseOf(ship);
  if (!study) {
    const berths = berthsWhere(ship, (slot) => isIdle(slot, 'scout'));
    if (berths.length === 0) return undefined;
    const start = (): void => startMission(game, ship, berths, 'explore');
    return { text: 'Let the Scout look for the Evolite outcrop', start };
  }
  if (!base) return undefined;
  const { name, chunk, chunks } = STUDIES[study];
  const [lacking] = listAmounts(chunk).find(([item]) => !base.stock.totals[item]) ?? [];
  if (lacking && !world.supplies(base, lacking)) {
    const text = `Bring ${ITEMS[lacking].name} to the ship`;
    return nestStep(game) ?? { text, start: () => fetchFor(game, ship, base) };
  }
  if (lacking && base.stock.usedSlots >= base.stock.slots) {
    const text = `Make room on the ship for ${ITEMS[lacking].name}`;
    return { text, start: () => openSite(game, ship) };
  }
  const text = `${name}: ${world.research.chunks[study] ?? 0} of ${chunks} studied`;
  return { text, start: () => openSite(game, ship) };
}

function feedStep(game: Game, view: SiteView): NextStep | undefined {
  const { world } = game;
  const base = world.baseOf(view);
  const isLacking = (item: ItemKind): boolean =>
    base !== undefined && !base.stock.totals[item] && !world.supplies(base, item);
  const input = machineOf(view)?.inputs.find(({ item }) => isLacking(item));
  if (!base || !input) return undefined;
  const text = `Bring ${ITEMS[input.item].name} to the ${BUILDINGS[view.site.kind].name}`;
  return { text, start: () => openSite(game, view) };
}

/** Aims one of a base's Harvesters, an idle one if there is any. */
function fetchFor(game: Game, ship: HomeView, base: BaseView): void {
  const harvesters = game.world
    .homesOn(base)
    .flatMap((home) =>
      berthsWhere(home, ({ kind }) => kind === 'harvester').map((berth) => ({ home, berth })),
    );
  const chosen =
    harvesters.find(({ home, berth }) => !home.home.berths[berth]?.mission) ?? harvesters[0];
  if (chosen) startMission(game, chosen.home, [chosen.berth], 'gather');
  else openSite(game, ship);
}
