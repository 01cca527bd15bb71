import { type Entity, part } from '../../ecs/definitions.ts';
import type { World } from '../../ecs/world.ts';
import type { CommandOf } from '../../rules/commands.ts';
import { pointOf } from '../../rules/geometry.ts';
import { FOUNDATION } from '../../rules/ground.ts';
import type { Refusal } from '../../rules/refusals.ts';
import { Job, newJob, withdrawJob } from '../construction/jobs.ts';
import { evacuate } from '../construction/raise.ts';
import { Producer, Researcher } from '../factory/components.ts';
import { BaseTiles, Member } from '../network/bases.ts';
import { Machine } from '../sharing/machine.ts';
import { writeOff } from '../storage/ledger.ts';
import { Storage } from '../storage/stock.ts';
import { unitsOf } from '../units/berths.ts';
import { Home, Homes } from '../units/components.ts';
import { dismantle } from '../units/lifecycle.ts';
import { Ground } from '../world/ground.ts';
import { boardOf, SHIP, Site } from '../world/sites.ts';
import { Damage, Turret } from './components.ts';
import { CrewHomes } from './defeat.ts';

/** What a ruin loses. It keeps its place, recipe, filter, switch, slots and missions. */
export const LOST_WITH_BUILDING = [Machine, Producer, Researcher, Turret, Member, Damage];

/** A ruin is a plan that no crew has been asked to build. */
export function ruin(world: World, entity: Entity): void {
  if (world.has(entity, Job)) withdrawJob(world, entity);
  evacuate(world, entity, [], null);
  if (world.has(entity, Storage)) world.patch(entity, Storage, { stacks: [] });
  world.patch(entity, Site, { planned: true, ruined: true });
  for (const component of LOST_WITH_BUILDING) world.commands.remove(entity, component);
  if (world.has(entity, Home)) world.agenda(Homes).wake(entity);
  if (entity === SHIP) spareDepots(world);
}

/** Demolishing the last of them would now lose the game. */
function spareDepots(world: World): void {
  for (const depot of [...world.read(CrewHomes)].toSorted((a, b) => a - b)) {
    if (world.get(depot, Job)?.repair === false) withdrawJob(world, depot);
  }
}

export function ruinFoundation(world: World, tile: number): void {
  const board = boardOf(world);
  const lifting = board.foundationJobAt(tile);
  world.edit(Ground).setFlag(tile, FOUNDATION, false);
  world.edit(BaseTiles).changed.push(tile);
  if (lifting) {
    withdrawJob(world, lifting);
    return;
  }
  const site = { kind: 'foundation', facing: 'down', planned: true, ruined: true } as const;
  world.commands.spawn(part(Site, { ...site, ...pointOf(board.size, tile) }));
}

/** Sweeps a ruin away, with the units that were waiting for it. There is nothing to refund. */
export function clearRuin(world: World, entity: Entity): void {
  if (world.has(entity, Job)) withdrawJob(world, entity);
  for (const unit of unitsOf(world, entity)) writeOff(world, dismantle(world, unit));
  world.commands.despawn(entity);
}

export function rebuild(world: World, { sites }: CommandOf<'rebuild'>): Refusal | null {
  const named = sites === 'all' ? world.query(Site).map(([site]) => site) : [...new Set(sites)];
  const ruins = named.filter((site) => world.get(site, Site)?.ruined && !world.has(site, Job));
  for (const site of ruins) world.commands.insert(site, part(Job, newJob(world)));
  return ruins.length > 0 ? null : 'nothingToRebuild';
}
