import { BUILDINGS, type BuildingKind } from '../rules/content/buildings.ts';
import { UNITS } from '../rules/content/units.ts';
import { BUILDABLE } from './actions.ts';
import type { Game } from './game.ts';
import { isMachine } from './machines.ts';

export const BUILD_TABS = ['Base', 'Factory', 'Defence'] as const;
export type BuildTab = (typeof BUILD_TABS)[number];

/** The most buildings that fit across the narrowest phone, beside Demolish. */
export const MOST_WITHOUT_TABS = 5;

function tabOf(kind: BuildingKind): BuildTab {
  const { layer, berths, gun, storageSlots } = BUILDINGS[kind];
  if (isMachine(kind)) return 'Factory';
  const housesFighters = berths.flat().some((unit) => UNITS[unit].missions.includes('guard'));
  const onlyWatches = layer === 'building' && berths.length + storageSlots === 0;
  return layer === 'wall' || gun || housesFighters || onlyWatches ? 'Defence' : 'Base';
}

export function hasTabs({ world }: Game): boolean {
  return world.unlocked.length > MOST_WITHOUT_TABS;
}

/** What the build bar shows, in the order of the number keys. */
export function onBuildBar(game: Game): BuildingKind[] {
  const known = BUILDABLE.filter((kind) => game.world.unlocked.includes(kind));
  return hasTabs(game) ? known.filter((kind) => tabOf(kind) === game.buildTab) : known;
}

export function showNextTab(game: Game): void {
  game.showTab(BUILD_TABS[BUILD_TABS.indexOf(game.buildTab) + 1] ?? BUILD_TABS[0]);
}
