import { CheckedWorld, findClashes } from '../ecs/checks.ts';
import type { Definition, Resource } from '../ecs/definitions.ts';
import { World } from '../ecs/world.ts';
import { Damage, Hits, Mending, Turret, Turrets, Wear } from './combat/components.ts';
import { CrewHomes } from './combat/defeat.ts';
import { AvailableCrews } from './construction/free-crews.ts';
import { Job, JobNumbers, OpenJobs, WorkChanged, Works } from './construction/jobs.ts';
import { Loader, Producer, Researcher, Setting } from './factory/components.ts';
import {
  Crew,
  Crews,
  Guard,
  Guards,
  Harvester,
  Harvesters,
  Scout,
  Scouts,
} from './missions/brains.ts';
import { PatchQueues } from './missions/patch-queue.ts';
import {
  Driver,
  Drivers,
  Flyers,
  Motion,
  Occupants,
  Paths,
  Position,
  Searches,
  Travel,
} from './movement/components.ts';
import { Underway } from './movement/map-changes.ts';
import {
  Base,
  BaseChanged,
  BaseHalved,
  BaseNames,
  BaseTiles,
  BuildingCounts,
  Member,
} from './network/bases.ts';
import { Emitters } from './noise/emitters.ts';
import { Noise } from './noise/noise.ts';
import { Progress } from './progress/progress.ts';
import { Research } from './progress/research.ts';
import { SCHEDULE } from './schedule.ts';
import { Exchanges } from './sharing/exchanges.ts';
import {
  Crafts,
  FairTimes,
  Machine,
  Outlets,
  Reserves,
  Retooling,
  Starters,
} from './sharing/machine.ts';
import { Flows } from './storage/flows.ts';
import { Ledger } from './storage/ledger.ts';
import { Limits } from './storage/limits.ts';
import { Stock, Storage } from './storage/stock.ts';
import {
  Creature,
  Creatures,
  Hive,
  HiveMap,
  Hives,
  Swarm,
  Threat,
  Wave,
} from './threat/components.ts';
import { Quarry } from './threat/quarry.ts';
import { Docks, Haulage, Truck, Trucks } from './trucks/components.ts';
import {
  Claim,
  Claims,
  Home,
  Homes,
  Intents,
  Status,
  Undecided,
  Unit,
} from './units/components.ts';
import { Happened } from './world/events.ts';
import { OreSighted } from './world/fog.ts';
import { Ground } from './world/ground.ts';
import { Origin } from './world/origin.ts';
import { Patches } from './world/patches.ts';
import { Watchers } from './world/sight.ts';
import { Off, Site, Tiles } from './world/sites.ts';

/** All that a world holds. Snapshots walk this list, so nothing can be in play and not be saved. */
export const DEFINITIONS: readonly Definition[] = [
  [Origin, Ground, Site, Off, Happened, OreSighted, Tiles, Patches],
  [Base, Member, BaseNames, BaseChanged, BaseHalved, BaseTiles, BuildingCounts],
  [Storage, Limits, Flows, Ledger, Stock],
  [Job, Works, JobNumbers, WorkChanged, OpenJobs, AvailableCrews],
  [Home, Unit, Status, Claim, Intents, Homes, Undecided, Claims],
  [Position, Motion, Travel, Driver, Drivers, Flyers, Searches, Paths, Occupants, Underway],
  [Harvester, Crew, Scout, Guard, Harvesters, Crews, Scouts, Guards, PatchQueues],
  [Machine, FairTimes, Reserves, Retooling, Starters, Crafts, Outlets, Exchanges],
  [Setting, Producer, Researcher, Loader],
  [Truck, Haulage, Trucks, Docks],
  [Damage, Turret, Mending, Turrets, Wear, Hits, CrewHomes, Watchers],
  [Hive, Wave, Creature, Hives, Creatures, Threat, Swarm, HiveMap, Quarry, Noise, Emitters],
  [Progress, Research],
].flat();

export interface Options {
  /** Holds every system to the access that it declares. For development and tests. */
  readonly checked?: boolean;
}

export function emptyWorld(valueOf: (resource: Resource) => unknown, options: Options): World {
  const plan = { definitions: DEFINITIONS, valueOf };
  if (!options.checked) return new World(plan);
  const clashes = findClashes(SCHEDULE);
  if (clashes.length > 0) throw new Error(clashes.join('\n'));
  return new CheckedWorld(plan);
}
