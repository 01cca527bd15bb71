import { type Entity, type Part, part } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDINGS, type BuildingKind } from '../../rules/content/buildings.ts';
import { tileAt } from '../../rules/geometry.ts';
import { FOUNDATION } from '../../rules/ground.ts';
import { centreOf, tilesOf } from '../../rules/site.ts';
import { changingMap, closeWay, openWay } from '../movement/map-changes.ts';
import { BaseTiles, Member, NO_BASE } from '../network/bases.ts';
import { emptyStorage } from '../storage/stacks.ts';
import { Storage } from '../storage/stock.ts';
import { bequeath } from '../storage/transfers.ts';
import { EMPTY_BERTH, unitsOf } from '../units/berths.ts';
import { Home } from '../units/components.ts';
import { dismantle, dismantling } from '../units/lifecycle.ts';
import { reveal } from '../world/fog.ts';
import { Ground } from '../world/ground.ts';
import { boardOf, Site } from '../world/sites.ts';
import { Job, releasingJobs, withdrawJob, Works } from './jobs.ts';

// How a site comes to stand, and how it goes again.

export const raising = access(changingMap, dismantling, releasingJobs, {
  reads: [Home],
  writes: [Site, BaseTiles, Member, Works],
});

/** What a standing building or wall has besides its site. */
export function recipeFor(kind: BuildingKind): Part[] {
  const { layer, storageSlots, berths } = BUILDINGS[kind];
  return [
    ...(layer === 'building' ? [part(Member, { base: NO_BASE })] : []),
    ...(storageSlots > 0 ? [part(Storage, emptyStorage(storageSlots))] : []),
    ...(berths.length > 0 ? [part(Home, { berths: berths.map(() => EMPTY_BERTH) })] : []),
  ];
}

export function raise(world: World, entity: Entity): void {
  const site = { ...world.need(entity, Site), planned: false };
  const { layer, vision } = BUILDINGS[site.kind];
  const board = boardOf(world);
  const tiles = tilesOf(board.size, site);
  world.edit(BaseTiles).changed.push(...tiles);
  if (layer === 'foundation') {
    world.edit(Ground).setFlag(tileAt(board.size, site), FOUNDATION, true);
    world.commands.despawn(entity);
    return;
  }
  world.set(entity, Site, site);
  world.commands.remove(entity, Job);
  world.commands.insert(entity, ...recipeFor(site.kind));
  closeWay(world, site);
  if (vision > 0) reveal(world, centreOf(site), vision);
  if (layer !== 'building') return;

  // A building brings its own foundation, so any that is still planned under it is not needed.
  for (const tile of tiles) {
    const under = board.foundationJobAt(tile);
    if (under && world.need(under, Site).planned && !board.hasFoundation(tile)) {
      withdrawJob(world, under);
    }
  }
}

/** Takes a site away. Stock that the rest of its base has no storage for goes to `fallback`. */
export function remove(world: World, entity: Entity, fallback: Entity): void {
  const site = world.need(entity, Site);
  const { size } = boardOf(world);
  world.edit(BaseTiles).changed.push(...tilesOf(size, site));
  world.commands.despawn(entity);
  if (BUILDINGS[site.kind].layer === 'foundation') {
    world.edit(Ground).setFlag(tileAt(size, site), FOUNDATION, false);
    return;
  }
  openWay(world);
  const member = world.get(entity, Member);
  if (!member) return;
  const cargo = unitsOf(world, entity).flatMap((unit) => dismantle(world, unit));
  const stock = world.get(entity, Storage)?.stacks ?? [];
  world.set(entity, Member, { base: NO_BASE });
  bequeath(world, member.base, [...stock, ...cargo], fallback);
}
