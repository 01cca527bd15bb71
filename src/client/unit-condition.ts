import { BUILDINGS } from '../rules/content/buildings.ts';
import { ITEMS } from '../rules/content/items.ts';
import type { Berth, Span, Status } from '../rules/records.ts';
import { seconds } from '../rules/time.ts';
import type { HomeView } from './directory.ts';
import type { World } from './world.ts';

export type Light = 'working' | 'waiting' | 'idle' | 'stuck';

/** How something is doing, in the player's words. */
export interface Condition {
  readonly light: Light;
  readonly text: string;
  /** What would get it going again. */
  readonly help?: string;
  readonly progress?: Span | null;
}

/** Giving way for less than this is no news, and would only make lights flicker. */
const BRIEF_WAIT = seconds(1);

export const SWITCHED_OFF: Condition = {
  light: 'idle',
  text: 'Switched off',
  help: 'Switch it on to carry on.',
};

export const DAMAGED: Condition = {
  light: 'stuck',
  text: 'Damaged',
  help: 'It has stopped. A crew repairs it once no creature is near.',
};

export function berthCondition(world: World, home: HomeView, berth: Berth): Condition {
  if (berth.kind === null) return { light: 'idle', text: 'Empty slot' };
  const unit = world.unitIn(berth);
  if (unit?.motion.held === 'noPath') {
    return {
      light: 'stuck',
      text: 'No way through',
      help: 'Open a lane: turn a building, or demolish what shuts it in.',
    };
  }
  if (berth.clearing && unit?.status?.activity !== 'waitingForRoom') {
    return { light: 'waiting', text: 'Coming home to be taken apart' };
  }
  if (home.off && (unit?.status?.activity ?? 'idle') === 'idle') {
    return { light: 'idle', text: 'Resting while its home is switched off' };
  }
  if (!unit && home.site.ruined) return { light: 'idle', text: 'Made once its home is rebuilt' };
  if (!unit?.status) return { light: 'working', text: 'Being made', progress: berth.making };
  const { activity } = unit.status;
  const isHeldUp = unit.motion.held === 'traffic' && world.tick - unit.motion.start >= BRIEF_WAIT;
  if (isHeldUp && activity !== 'queueing') {
    return { light: 'waiting', text: 'Waiting in traffic', help: 'A wider lane would help.' };
  }
  if (berth.kind === 'crew' && activity === 'idle' && world.directory.openJobs.size > 0) {
    return {
      light: 'idle',
      text: 'Waiting for materials',
      help: 'It sets off once its base can pay for a plan in full.',
    };
  }
  return activityCondition(unit.status, berth);
}

const IDLE_HELP = {
  harvester: 'Send it to some ore.',
  crew: 'It builds whatever you plan.',
  scout: 'Send it somewhere, or let it explore.',
  swordBot: 'Give it a spot to guard.',
  truck: 'Give it a route.',
};

function activityCondition(status: Status, berth: Berth): Condition {
  const { activity, progress } = status;
  const item = status.item ? ITEMS[status.item].name : 'ore';
  const working = (text: string): Condition => ({ light: 'working', text, progress });
  switch (activity) {
    case 'idle':
      if (berth.mission) return working('Setting off');
      return { light: 'idle', text: 'Idle', help: IDLE_HELP[berth.kind ?? 'crew'] };
    case 'returning':
      return working(status.item ? `Bringing ${item} home` : 'Heading home');
    case 'drivingToOre':
      return working(`Driving to ${item}`);
    case 'queueing':
      return {
        light: 'waiting',
        text: `Queueing for ${item}`,
        help: 'Every tile of this patch is taken. Try another patch.',
      };
    case 'mining':
      return working(`Mining ${item}`);
    case 'unloading':
      return working('Unloading');
    case 'waitingForRoom':
      return {
        light: 'waiting',
        text: 'Waiting for room to unload',
        help: `Spend or discard some ${item}, or join a Silo to this base.`,
      };
    case 'atLimit':
      return {
        light: 'waiting',
        text: `${item} is at its limit`,
        help: `Use more ${item}, or raise its limit on the base screen.`,
      };
    case 'hauling':
      return working(status.item ? `Hauling ${item}` : 'Driving empty');
    case 'waitingForTurn':
      return {
        light: 'waiting',
        text: 'Waiting for its turn',
        help: 'This stop serves one Truck at a time. A second stop would help.',
      };
    case 'waitingForStock':
      return {
        light: 'waiting',
        text: `Waiting for ${item}`,
        help: `It leaves with what there is. More ${item} at this end would fill it.`,
        progress,
      };
    case 'routeBroken':
      return { light: 'stuck', text: 'An end of its route is gone', help: 'Give it a new route.' };
    case 'loading':
      return working(berth.kind === 'crew' ? 'Loading materials' : `Loading ${item}`);
    case 'flyingToJob':
      return working(`Flying to ${siteName(status)}`);
    case 'building':
      return working(
        status.building === 'foundation' ? 'Laying foundation' : `Building ${siteName(status)}`,
      );
    case 'demolishing':
      return working(`Demolishing ${siteName(status)}`);
    case 'scouting':
      return working(berth.mission?.type === 'explore' ? 'Exploring' : 'Scouting');
    case 'following':
      return working('Following you');
    case 'recharging':
      return working('Recharging');
    case 'nothingToExplore':
      return { light: 'idle', text: 'Nothing left to explore within its reach' };
    case 'marching':
      return working(
        berth.mission?.type === 'attack' ? 'Marching to the attack' : 'Marching to its post',
      );
    case 'guarding':
      return working('Guarding');
    case 'patrolling':
      return working('Patrolling');
    case 'fighting':
      return working('Fighting');
    case 'repairing':
      return working(`Repairing ${siteName(status)}`);
    case 'fleeing':
      return {
        light: 'waiting',
        text: 'Hurt, and fleeing home',
        help: 'It mends there, and then carries on.',
      };
    case 'mending':
      return working('Mending at home');
    case 'stranded':
      return {
        light: 'stuck',
        text: 'Stranded',
        help: 'Rebuild its home, or move it to another.',
      };
  }
}

function siteName({ building }: Status): string {
  if (!building) return 'its job';
  return building === 'foundation' ? 'foundation' : `a ${BUILDINGS[building].name}`;
}
