import type { Entity, Resource } from '../ecs/definitions.ts';
import { runPhase } from '../ecs/schedule.ts';
import type { World } from '../ecs/world.ts';
import { BUILDING_KINDS, BUILDINGS } from '../rules/content/buildings.ts';
import type { RecipeId } from '../rules/content/recipes.ts';
import { STUDY_IDS } from '../rules/content/studies.ts';
import { NO_RESEARCH } from '../rules/research.ts';
import type { Setup } from '../rules/setup.ts';
import { type Placement, shipPlacement } from '../rules/site.ts';
import { Wear } from './combat/components.ts';
import { JobNumbers } from './construction/jobs.ts';
import { planFor } from './construction/orders.ts';
import { raise } from './construction/raise.ts';
import { emptyWorld, type Options } from './definitions.ts';
import { Searches } from './movement/components.ts';
import { BaseNames } from './network/bases.ts';
import { Noise } from './noise/noise.ts';
import { discover, Progress } from './progress/progress.ts';
import { Research } from './progress/research.ts';
import { SETTLE } from './schedule.ts';
import { Reserves } from './sharing/machine.ts';
import { Ledger } from './storage/ledger.ts';
import { Threat } from './threat/components.ts';
import { settleOutcrops } from './threat/hives.ts';
import { makeUnit } from './units/homes.ts';
import { generateGround } from './world/generate.ts';
import { Ground, GroundLayer } from './world/ground.ts';
import { difficultyOf, Origin } from './world/origin.ts';

/** The moment of the crash. */
export function newWorld(setup: Setup, options: Options): World {
  const world = bareWorld(setup, new GroundLayer(setup.size, generateGround(setup)), options);
  const ship = erect(world, shipPlacement(setup.size));
  for (const [berth, [kind]] of BUILDINGS.ship.berths.entries()) {
    if (kind) makeUnit(world, ship, berth, kind);
  }
  const { hasHives, isFree } = difficultyOf(world);
  if (hasHives) settleOutcrops(world);
  if (isFree) {
    world.edit(Research).done = STUDY_IDS;
    world.edit(Progress).unlocked = BUILDING_KINDS.filter(
      (kind) => BUILDINGS[kind].discovery !== null,
    );
  }
  world.flush();
  return world;
}

/** Ground with nothing on it. */
export function bareWorld(setup: Setup, ground: GroundLayer, options: Options): World {
  const start = <T>(resource: Resource<T>, value: NoInfer<T>): [Resource, T] => [resource, value];
  const values = new Map<Resource, unknown>([
    start(Origin, { ...setup }),
    start(Ground, ground),
    start(BaseNames, { last: 0 }),
    start(Ledger, { mined: {}, made: {}, spent: {}, refunded: {}, discarded: {} }),
    start(JobNumbers, { last: 0 }),
    start(Reserves, { held: [] }),
    start(Research, { ...NO_RESEARCH }),
    start(Noise, { levels: [], made: 0 }),
    start(Threat, { waves: 0, calmUntil: null, attackBegan: 0, freed: [] }),
    start(Wear, { tiles: [] }),
    start(Searches, { failed: 0 }),
    start(Progress, { unlocked: [], milestones: {} }),
  ]);
  const world = emptyWorld((resource) => values.get(resource), options);
  discover(world, 'start');
  return world;
}

/** Makes something stand at once, with no plan and no cost. */
export function erect(world: World, placement: Placement, recipe?: RecipeId): Entity {
  const site = world.commands.spawn(...planFor(world, placement, recipe));
  world.flush();
  raise(world, site);
  world.flush();
  for (const phase of SETTLE) runPhase(world, phase);
  return site;
}
