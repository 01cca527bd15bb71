import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { Turret } from '../combat/components.ts';
import { reload, reloading } from '../combat/turrets.ts';
import { Research } from '../progress/research.ts';
import { Exchanges } from '../sharing/exchanges.ts';
import { Crafts, Machine, Starters } from '../sharing/machine.ts';
import { joining, stopClock } from '../sharing/membership.ts';
import type { Member } from '../sharing/pool.ts';
import { changeOutput, supplying } from '../sharing/supply.ts';
import { fillTruck, filling } from '../trucks/loading.ts';
import { Loader, Researcher } from './components.ts';
import { addChunk, studying } from './studies.ts';

/** It runs after the handout, so what it makes is used no earlier than the next tick. */
export const finishCrafts = system(
  function finishCrafts(world: World): void {
    const exchanges = world.edit(Exchanges);
    world.agenda(Crafts).visit((id) => {
      const member = exchanges.member(id);
      // It may have been switched off or retooled since the timer was set.
      if (!member || member.machine.endsAt === 0) return;
      stopClock(member.machine, world.tick + 1);
      finish(world, member);
      exchanges.stir(member.exchange);
      world.touch(id, Machine);
      world.agenda(Starters).wake(id);
    });
  },
  supplying,
  joining,
  studying,
  filling,
  reloading,
  { writes: [Crafts] },
);

function finish(world: World, member: Member): void {
  const { id, machine, outlet } = member;
  if (outlet) {
    useInputs(member, true);
    outlet.made += machine.count;
    changeOutput(world, member, machine.count);
  } else if (world.has(id, Turret)) {
    useInputs(member, true);
    reload(world, id);
  } else if (world.has(id, Loader)) {
    useInputs(member, false);
    fillTruck(world, id);
  } else {
    const study = world.get(id, Researcher)?.study;
    // Another Lab has just finished the study, so this one gives its chunk back when it retools.
    if (study && world.read(Research).done.includes(study)) return;
    useInputs(member, true);
    if (study) addChunk(world, study);
  }
}

function useInputs({ machine, seats }: Member, areSpent: boolean): void {
  for (const seat of seats) {
    const { input, pool } = seat;
    input.burnt += machine.ticks;
    if (input.burnt < input.ticks) continue;
    if (areSpent) pool.burnt += input.have;
    input.have = input.burnt = 0;
    pool.queue(seat);
  }
}
