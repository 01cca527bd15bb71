import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import type { CommandOf } from '../../rules/commands.ts';
import { STUDIES, type StudyId } from '../../rules/content/studies.ts';
import type { Refusal } from '../../rules/refusals.ts';
import { tierOf, withPrerequisites } from '../../rules/research.ts';
import { Scout, Scouts } from '../missions/brains.ts';
import { Base, BaseChanged } from '../network/bases.ts';
import { Research } from '../progress/research.ts';
import { Retooling } from '../sharing/machine.ts';
import { Happened } from '../world/events.ts';
import { Researcher } from './components.ts';

export const studying = access({
  reads: [Researcher, Base, Scout],
  writes: [Research, Retooling, Happened, BaseChanged, Scouts],
});

export function setQueue(world: World, queue: readonly StudyId[]): void {
  const research = world.edit(Research);
  const changesTask = research.queue[0] !== queue[0];
  research.queue = queue;
  if (changesTask) for (const [lab] of world.query(Researcher)) world.agenda(Retooling).wake(lab);
}

export function addChunk(world: World, study: StudyId): void {
  const research = world.edit(Research);
  const chunks = (research.chunks[study] ?? 0) + 1;
  research.chunks = { ...research.chunks, [study]: chunks };
  if (chunks >= STUDIES[study].chunks) complete(world, study);
}

export function complete(world: World, study: StudyId): void {
  const research = world.edit(Research);
  research.done = [...research.done, study];
  setQueue(
    world,
    research.queue.filter((other) => other !== study),
  );
  world.send(Happened, { type: 'studied', study });
  const { tier, scoutReach } = STUDIES[study];
  // A new tier can bring limits, and a longer reach gives an exploring Scout more to find.
  if (tier) for (const [base] of world.query(Base)) world.send(BaseChanged, base);
  if (scoutReach) for (const [scout] of world.query(Scout)) world.agenda(Scouts).wake(scout);
}

export function queueStudies(world: World, { studies }: CommandOf<'queueStudies'>): Refusal | null {
  const research = world.read(Research);
  if (tierOf(research) === 0) return 'locked';
  setQueue(world, withPrerequisites(research, studies));
  return null;
}
