import * as v from 'valibot';
import { resource } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { BUILDING_KINDS, BUILDINGS, type Discovery } from '../../rules/content/buildings.ts';
import * as field from '../../rules/fields.ts';
import type { GameEvent } from '../../rules/view.ts';
import { Member } from '../network/bases.ts';
import { Stock } from '../storage/stock.ts';
import { Happened } from '../world/events.ts';
import { OreSighted } from '../world/fog.ts';

const milestone = v.picklist(['firstLoad', 'secondLoad', 'firstDepot', 'storageFull']);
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
    if (world.received(OreSighted).includes('evolite')) discover(world, 'outcropSeen');
    for (const event of world.received(Happened)) record(world, event);
  },
  { reads: [OreSighted, Stock, Member], writes: [Progress, Happened] },
);

function record(world: World, event: GameEvent): void {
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
  const progress = world.edit(Progress);
  for (const kind of BUILDING_KINDS) {
    if (BUILDINGS[kind].discovery !== discovery || progress.unlocked.includes(kind)) continue;
    progress.unlocked = [...progress.unlocked, kind];
    if (discovery !== 'start') world.send(Happened, { type: 'discovered', kind });
  }
}
