import * as v from 'valibot';
import { type Entity, resource } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import {
  BUILDING_KINDS,
  type BuildingKind,
  BUILDINGS,
  type Discovery,
} from '../../rules/content/buildings.ts';
import { STUDIES } from '../../rules/content/studies.ts';
import * as field from '../../rules/fields.ts';
import { tierOf } from '../../rules/research.ts';
import type { GameEvent } from '../../rules/view.ts';
import { setQueue, studying } from '../factory/studies.ts';
import { Member } from '../network/bases.ts';
import { isOnTheSecond } from '../noise/noise.ts';
import { Stock } from '../storage/stock.ts';
import { Creature, Swarm } from '../threat/components.ts';
import { Happened } from '../world/events.ts';
import { OreSighted } from '../world/fog.ts';
import { seeing, visibility } from '../world/sight.ts';
import { Research } from './research.ts';

const milestone = v.picklist(['firstLoad', 'secondLoad', 'firstDepot', 'storageFull', 'tier1']);
type Milestone = v.InferOutput<typeof milestone>;

export const Progress = resource(
  'progress',
  v.object({
    unlocked: field.listOf(field.buildingKind, BUILDING_KINDS.length),
    /** The tick on which each was reached. */
    milestones: v.record(milestone, field.tick),
  }),
);

/** The share of a base's slots in use at which storage has run short. */
const SHORT_OF_STORAGE = 3 / 4;

export const recordProgress = system(
  function recordProgress(world: World): void {
    if (world.received(OreSighted).includes('evolite')) sightOutcrop(world);
    if (isOnTheSecond(world)) watchForCreatures(world);
    for (const event of world.received(Happened)) record(world, event);
  },
  studying,
  seeing,
  { reads: [OreSighted, Stock, Member, Swarm, Creature], writes: [Progress, Happened] },
);

function sightOutcrop(world: World): void {
  discover(world, 'outcropSeen');
  if (tierOf(world.read(Research)) === 0) setQueue(world, ['sample']);
}

/** Guards can turn on a unit that has never seen their outcrop. */
function watchForCreatures(world: World): void {
  if (world.read(Progress).unlocked.includes('barracks')) return;
  const isVisible = visibility(world);
  const isSeen = (id: Entity): boolean => isVisible(world.need(id, Creature).tile);
  if ([...world.read(Swarm).all()].some(isSeen)) discover(world, 'outcropSeen');
}

function record(world: World, event: GameEvent): void {
  if (event.type === 'studied') {
    unlock(world, STUDIES[event.study].buildings ?? []);
    if (STUDIES[event.study].tier === 1) reach(world, 'tier1');
  }
  if (event.type === 'built' && event.kind === 'depot') {
    reach(world, 'firstDepot');
    discover(world, 'firstDepot');
  }
  if (event.type !== 'delivered') return;
  reach(world, 'firstLoad' in world.read(Progress).milestones ? 'secondLoad' : 'firstLoad');
  const member = world.get(event.building, Member);
  if (!member) return;
  const { slots, usedSlots } = world.read(Stock).of(member.base);
  if (usedSlots >= slots * SHORT_OF_STORAGE) discover(world, 'storageShort');
  if (usedSlots >= slots) reach(world, 'storageFull');
}

function reach(world: World, name: Milestone): void {
  // News arrives a tick after it happened.
  world.edit(Progress).milestones[name] ??= world.tick - 1;
}

export function discover(world: World, discovery: Discovery): void {
  const kinds = BUILDING_KINDS.filter((kind) => BUILDINGS[kind].discovery === discovery);
  for (const kind of unlock(world, kinds)) {
    if (discovery !== 'start') world.send(Happened, { type: 'discovered', kind });
  }
}

/** Returns those that are new. */
function unlock(world: World, kinds: readonly BuildingKind[]): BuildingKind[] {
  const progress = world.edit(Progress);
  const added = kinds.filter((kind) => !progress.unlocked.includes(kind));
  if (added.length > 0) progress.unlocked = [...progress.unlocked, ...added];
  return added;
}
