import { type Entity, index } from '../../ecs/definitions.ts';
import { access } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { seconds } from '../../rules/time.ts';
import { Harvester, Harvesters } from './brains.ts';

// A patch is first come, first served. Without that, the oldest Harvesters would keep it for ever.

const LOOK_INTERVAL = seconds(0.5);

interface Place {
  readonly unit: Entity;
  readonly since: number;
}

export const PatchQueues = index('patchQueues', [Harvester], (world) => {
  const queues = new Map<number | null, readonly Place[]>();
  world.observe(Harvester, (unit, before, after) => {
    if (before?.queued) {
      queues.set(before.patch, queues.get(before.patch)?.filter((one) => one.unit !== unit) ?? []);
    }
    if (after?.queued) {
      const queue = [...(queues.get(after.patch) ?? []), { unit, since: after.since ?? 0 }];
      queues.set(
        after.patch,
        queue.toSorted((a, b) => a.since - b.since || a.unit - b.unit),
      );
    }
  });
  return { first: (patch: number | null): Entity | undefined => queues.get(patch)?.[0]?.unit };
});

export const queueing = access({ reads: [PatchQueues], writes: [Harvester, Harvesters] });

export function isNextInQueue(world: World, unit: Entity): boolean {
  return (world.read(PatchQueues).first(world.need(unit, Harvester).patch) ?? unit) === unit;
}

/** Only the first in a queue keeps looking. The rest sleep until it leaves. */
export function waitInQueue(world: World, unit: Entity): void {
  if (!world.need(unit, Harvester).queued) world.patch(unit, Harvester, { queued: true });
  if (isNextInQueue(world, unit)) world.agenda(Harvesters).wakeAt(unit, world.tick + LOOK_INTERVAL);
}

export function leaveQueue(world: World, unit: Entity): void {
  const { patch, queued } = world.need(unit, Harvester);
  if (!queued) return;
  world.patch(unit, Harvester, { queued: false });
  const next = world.read(PatchQueues).first(patch);
  if (next) world.agenda(Harvesters).wake(next);
}
