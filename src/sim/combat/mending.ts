import { type Entity, part } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { UNITS } from '../../rules/content/units.ts';
import { seconds } from '../../rules/time.ts';
import { Job, JobNumbers, newJob, WorkChanged } from '../construction/jobs.ts';
import { isAt, thinking } from '../missions/thinking.ts';
import { Machine, Retooling } from '../sharing/machine.ts';
import { Swarm } from '../threat/components.ts';
import { intending, setIntent } from '../units/arbiter.ts';
import { Unit } from '../units/components.ts';
import { Happened } from '../world/events.ts';
import { difficultyOf, Origin } from '../world/origin.ts';
import { middleTile, Site } from '../world/sites.ts';
import { Damage, Mending } from './components.ts';

/** A unit at home mends this share of its health each second. */
const MENDS = 0.1;
/** A spot is safe when nothing has hit it for this long, and no creature is within so many tiles. */
const [SAFE_TICKS, SAFE_DISTANCE] = [seconds(8), 12];

export const mend = system(
  function mendAndOrderRepairs(world: World): void {
    world.agenda(Mending).visit((id) => {
      const wait = world.has(id, Unit) ? mendUnit(world, id) : orderRepair(world, id);
      world.agenda(Mending).wakeAt(id, world.tick + wait);
    });
  },
  thinking,
  intending,
  {
    reads: [Swarm, Job, Machine, Origin],
    writes: [Damage, Mending, JobNumbers, WorkChanged, Retooling, Happened],
  },
);

/** Each returns how long to wait before looking again. */
function mendUnit(world: World, unit: Entity): number {
  if (isAt(world, unit, 'home')) {
    const damage = world.need(unit, Damage);
    const lost = damage.lost - Math.ceil(UNITS[world.need(unit, Unit).kind].health * MENDS);
    if (lost > 0) {
      world.set(unit, Damage, { ...damage, lost });
    } else {
      world.commands.remove(unit, Damage);
      setIntent(world, unit, 'flee', null);
    }
  }
  return seconds(1);
}

function orderRepair(world: World, site: Entity): number {
  const wait = world.need(site, Damage).hitAt + SAFE_TICKS - world.tick;
  if (wait > 0) return wait;
  if (!world.has(site, Job) && !world.read(Swarm).nearest(middleTile(world, site), SAFE_DISTANCE)) {
    if (difficultyOf(world).isFree) repair(world, site);
    else world.commands.insert(site, part(Job, { ...newJob(world), repair: true }));
  }
  return SAFE_TICKS;
}

export function repair(world: World, site: Entity): void {
  world.commands.remove(site, Damage);
  if (world.has(site, Machine)) world.agenda(Retooling).wake(site);
  const { kind } = world.need(site, Site);
  world.send(Happened, { type: 'repaired', kind, tile: middleTile(world, site) });
}
