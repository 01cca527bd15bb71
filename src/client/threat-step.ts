import { BUILDINGS } from '../rules/content/buildings.ts';
import { ITEMS } from '../rules/content/items.ts';
import { STUDIES, STUDY_IDS } from '../rules/content/studies.ts';
import { tierOf } from '../rules/research.ts';
import { openHive, openSite, toggleBuilding } from './actions.ts';
import type { Game } from './game.ts';
import { fightersNear, isAttacking, isNest, stepToFighters } from './hives.ts';
import type { NextStep } from './next-step.ts';
import { berthsOf, emptyBerthsFor } from './slots.ts';

const FIRST_TURRET = 'gunTurret';
const TURRET_STUDY = STUDY_IDS.find((id) => STUDIES[id].buildings?.includes(FIRST_TURRET));

/** The way past the nest, while it stands on the Evolite. */
export function nestStep(game: Game): NextStep | undefined {
  const { world } = game;
  const nest = [...world.directory.hives.values()].find(({ hive }) => isNest(hive));
  if (!nest) return undefined;
  const squad = fightersNear(world, nest.hive);
  const barracks = squad && world.directory.homes.get(squad.home);
  if (!barracks) return stepToFighters(game);
  const start = (): void => openHive(game, nest);
  if (isAttacking(world, squad, nest.hive)) return { text: 'Watch the attack on the nest', start };
  const berths = berthsOf(world, squad);
  const made = berths.filter(({ unit }) => unit !== null).length;
  const isFull = emptyBerthsFor(barracks, 'swordBot').length === 0;
  if (isFull && made === berths.length) return { text: 'Attack the nest on the Evolite', start };
  return {
    text: isFull
      ? `Sword Bots: ${made} of ${berths.length} made`
      : 'Fill the Barracks with Sword Bots',
    start: () => openSite(game, barracks),
  };
}

/** From the opening of Tier 1 to a first loaded turret. */
export function defenceStep(game: Game): NextStep | undefined {
  const { world } = game;
  const { research, directory } = world;
  if (tierOf(research) === 0 || !world.difficulty.hasHives) return undefined;
  const { name, gun } = BUILDINGS[FIRST_TURRET];
  const [turret] = directory.turrets.values();
  if (turret) {
    const base =
      directory.turrets.size === 1 && turret.turret?.rounds === 0 && world.baseOf(turret);
    if (!base || !gun || world.supplies(base, gun.ammo)) return undefined;
    const text = `Make ${ITEMS[gun.ammo].name} for the ${name}`;
    return { text, start: () => openSite(game, turret) };
  }
  if (world.unlocked.includes(FIRST_TURRET)) {
    return {
      text: `Plan a ${name} by your loudest machines`,
      start: () => toggleBuilding(game, FIRST_TURRET),
    };
  }
  if (!game.overlaysSeen.has('noise')) {
    return {
      text: 'Noise calls creatures: see how far yours carries',
      start: () => game.showOverlay(true, 'noise'),
    };
  }
  const hasLab = [...directory.machines.values()].some(
    ({ site }) => BUILDINGS[site.kind].studies && !site.planned,
  );
  if (!hasLab || !TURRET_STUDY || research.queue.includes(TURRET_STUDY)) return undefined;
  return {
    text: `Study ${STUDIES[TURRET_STUDY].name}, for a ${name}`,
    start: () => game.select({ type: 'studies' }),
  };
}
