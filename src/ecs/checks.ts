import type { Definition, Entity } from './definitions.ts';
import type { Phase, System } from './schedule.ts';
import type { Store } from './store.ts';
import { World } from './world.ts';

/** Every pair of systems whose result would depend on an order that the schedule does not state. */
export function findClashes(schedule: readonly Phase[]): string[] {
  return schedule.flatMap(({ name, chains }) =>
    chains.flatMap((systems, position) =>
      systems.flatMap((one) =>
        chains
          .slice(position + 1)
          .flat()
          .flatMap((other) => {
            const over = new Set([...disturbed(one, other), ...disturbed(other, one)]);
            const names = [...over].map((definition) => definition.name).join(', ');
            return names ? [`${one.name} and ${other.name} clash over ${names} in ${name}`] : [];
          }),
      ),
    ),
  );
}

function disturbed(writer: System, other: System): Definition[] {
  // A message's readers see only the tick before, so its senders cannot disturb them.
  const reads = other.reads.filter((definition) => definition.kind !== 'message');
  const used = new Set([...reads, ...other.writes].flatMap(withSources));
  return writer.writes.filter((definition) => used.has(definition));
}

function withSources(definition: Definition): Definition[] {
  return definition.kind === 'index'
    ? [definition, ...definition.sources.flatMap(withSources)]
    : [definition];
}

/** A world that holds each system to what it declared. Only development and tests pay for it. */
export class CheckedWorld extends World {
  declare private running: System | undefined;

  override run(system: System): void {
    this.as(system, () => super.run(system));
  }

  protected override reading<T>(definition: Definition): T {
    const { running } = this;
    if (running && !running.reads.includes(definition) && !running.writes.includes(definition)) {
      throw new Error(`${running.name} reads ${definition.name} without declaring it`);
    }
    return this.present(definition, super.reading<T>(definition));
  }

  protected override writing<T>(definition: Definition): T {
    const { running } = this;
    if (running && !running.writes.includes(definition)) {
      throw new Error(`${running.name} writes ${definition.name} without declaring it`);
    }
    return this.present(definition, super.writing<T>(definition));
  }

  /** Observers keep indexes, which answer for their own sources. */
  protected override announce<T>(store: Store<T>, entity: Entity, before?: T, after?: T): void {
    if (!store.inPlace) Object.freeze(after);
    this.as(undefined, () => super.announce(store, entity, before, after));
  }

  private present<T>(definition: Definition, value: T): T {
    if (value === undefined) throw new Error(`${definition.name} is not part of this world`);
    return value;
  }

  private as(system: System | undefined, act: () => void): void {
    const outer = this.running;
    this.running = system;
    try {
      act();
    } finally {
      this.running = outer;
    }
  }
}
