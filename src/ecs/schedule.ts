import type { Definition } from './definitions.ts';
import type { World } from './world.ts';

export interface Access {
  readonly reads: readonly Definition[];
  /** Each may be read too. Sending a message and any use of an agenda are writes. */
  readonly writes: readonly Definition[];
}

export interface System extends Access {
  readonly name: string;
  readonly run: (world: World) => void;
}

export interface Phase {
  readonly name: string;
  /** Each chain runs in its stated order. Separate chains must not care which runs first. */
  readonly chains: readonly (readonly System[])[];
}

/** A shared function publishes its access, and the systems that call it list that beside their own. */
export function access(...all: Partial<Access>[]): Access {
  return {
    reads: all.flatMap((one) => one.reads ?? []),
    writes: all.flatMap((one) => one.writes ?? []),
  };
}

export function system(run: (world: World) => void, ...uses: Partial<Access>[]): System {
  return { name: run.name, run, ...access(...uses) };
}

export function chain(...systems: System[]): System[] {
  return systems;
}

export function phase(name: string, ...members: (System | System[])[]): Phase {
  return { name, chains: members.map((member) => [member].flat()) };
}

export function runPhase(world: World, { chains }: Phase): void {
  for (const systems of chains) for (const one of systems) world.run(one);
  world.flush();
}

export function runTick(world: World, schedule: readonly Phase[]): void {
  world.beginTick();
  for (const one of schedule) runPhase(world, one);
}
