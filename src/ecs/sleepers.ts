import type { Entity } from './definitions.ts';
import { IdSet } from './id-set.ts';

/** Names something that can be waited for. */
export type Cue = number | string;

export interface SleepersState {
  readonly awake: readonly Entity[];
  readonly timers: readonly (readonly [Entity, number])[];
  readonly waiting: readonly (readonly [Entity, Cue])[];
}

/**
 * One agenda's state. An entity sleeps until it is woken, its one timer rings, or the one cue that
 * it waits for is given. A visit cancels both, so a system sets them again each time.
 */
export class Sleepers {
  private readonly clock: { readonly tick: number };
  private readonly awake = new IdSet();
  private readonly timers = new Map<Entity, number>();
  /** May hold entities whose timer has since changed. */
  private readonly ringing = new Map<number, Entity[]>();
  private readonly cues = new Map<Entity, Cue>();
  private readonly lists = new Map<Cue, Set<Entity>>();

  constructor(clock: { readonly tick: number }) {
    this.clock = clock;
  }

  wake(entity: Entity): void {
    this.awake.add(entity);
  }

  wakeAt(entity: Entity, tick: number): void {
    if (tick <= this.clock.tick) {
      this.wake(entity);
      return;
    }
    this.timers.set(entity, tick);
    const others = this.ringing.get(tick);
    if (others) others.push(entity);
    else this.ringing.set(tick, [entity]);
  }

  waitFor(entity: Entity, cue: Cue): void {
    this.stopWaiting(entity);
    this.cues.set(entity, cue);
    this.lists.set(cue, (this.lists.get(cue) ?? new Set()).add(entity));
  }

  notify(cue: Cue): void {
    const list = this.lists.get(cue);
    if (!list) return;
    this.lists.delete(cue);
    for (const entity of list) {
      this.cues.delete(entity);
      this.awake.add(entity);
    }
  }

  /** Whether anything will bring it to a visit. */
  isExpected(entity: Entity): boolean {
    return this.awake.has(entity) || this.timers.has(entity) || this.cues.has(entity);
  }

  forget(entity: Entity): void {
    this.awake.delete(entity);
    this.timers.delete(entity);
    this.stopWaiting(entity);
  }

  /**
   * Visits the awake in id order, and must be called on every tick. One woken meanwhile is visited
   * now if its turn is still to come, and otherwise on the next tick.
   */
  visit(attend: (entity: Entity) => void): void {
    const { tick } = this.clock;
    const ringing = this.ringing.get(tick);
    if (ringing) {
      this.ringing.delete(tick);
      for (const entity of ringing) if (this.timers.get(entity) === tick) this.awake.add(entity);
    }
    for (let entity = this.awake.after(0); entity !== 0; entity = this.awake.after(entity)) {
      this.forget(entity);
      attend(entity);
    }
  }

  save(): SleepersState {
    return {
      awake: this.awake.toArray(),
      timers: [...this.timers].toSorted(([a], [b]) => a - b),
      waiting: [...this.cues].toSorted(([a], [b]) => a - b),
    };
  }

  restore({ awake, timers, waiting }: SleepersState): void {
    for (const entity of awake) this.wake(entity);
    for (const [entity, tick] of timers) this.wakeAt(entity, tick);
    for (const [entity, cue] of waiting) this.waitFor(entity, cue);
  }

  private stopWaiting(entity: Entity): void {
    const cue = this.cues.get(entity);
    if (cue === undefined) return;
    this.cues.delete(entity);
    const list = this.lists.get(cue)!;
    list.delete(entity);
    if (list.size === 0) this.lists.delete(cue);
  }
}
