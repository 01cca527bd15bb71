import { Commands } from './commands.ts';
import type {
  Agenda,
  Component,
  Definition,
  Entity,
  Index,
  Message,
  Resource,
} from './definitions.ts';
import { Sleepers } from './sleepers.ts';
import { type Observer, type Page, Store } from './store.ts';

interface Mailbox<T> {
  received: readonly T[];
  sent: T[];
  listeners: readonly ((value: T) => void)[];
}

export interface WorldPlan {
  /** Everything that the world may hold. An index comes after any other that it uses. */
  readonly definitions: readonly Definition[];
  readonly valueOf: (resource: Resource) => unknown;
}

export class World {
  tick = 0;
  readonly commands = new Commands();
  readonly definitions: readonly Definition[];
  private readonly slots: unknown[] = [];
  private readonly mailboxes: Mailbox<unknown>[] = [];

  constructor({ definitions, valueOf }: WorldPlan) {
    this.definitions = definitions;
    for (const definition of definitions) {
      if (definition.kind !== 'index') this.slots[definition.slot] = this.open(definition, valueOf);
    }
    for (const definition of definitions) {
      if (definition.kind === 'index') this.slots[definition.slot] = definition.create(this);
      if (definition.kind !== 'agenda') continue;
      const sleepers = this.agenda(definition);
      this.observe(definition.of, (entity, _, after) => {
        if (after === undefined) sleepers.forget(entity);
      });
    }
  }

  get<T>(entity: Entity, component: Component<T>): T | undefined {
    return this.reading<Store<T>>(component).get(entity);
  }

  has(entity: Entity, component: Component): boolean {
    return this.get(entity, component) !== undefined;
  }

  /** For a component that the entity's recipe promises. */
  need<T>(entity: Entity, component: Component<T>): T {
    const value = this.get(entity, component);
    if (value === undefined) throw new Error(`entity ${entity} has no ${component.name}`);
    return value;
  }

  /** Replaces a value at once. Adding one is a command. */
  set<T>(entity: Entity, component: Component<T>, value: NoInfer<T>): void {
    this.need(entity, component);
    this.put(this.store(component), entity, value);
  }

  patch<T>(entity: Entity, component: Component<T>, fields: NoInfer<Partial<T>>): void {
    this.set(entity, component, { ...this.need(entity, component), ...fields });
  }

  /** Says that a value was edited in place, so that views and snapshots take it up again. */
  touch(entity: Entity, component: Component): void {
    const store = this.store(component);
    const value = store.touch(entity);
    this.announce(store, entity, value, value);
  }

  /** Every entity with the component, in id order. Its cost follows size, so ticks use agendas. */
  query<T>(component: Component<T>): [Entity, T][] {
    return this.pages(component).flatMap((page) => page.entries());
  }

  pages<T>(component: Component<T>): Page<T>[] {
    return this.reading<Store<T>>(component).pages();
  }

  /** Calls back on every addition, change and removal, until the returned function is called. */
  observe<T>(component: Component<T>, observer: Observer<T>): () => void {
    const store = this.reading<Store<T>>(component);
    store.observers = [...store.observers, observer];
    return () => {
      store.observers = store.observers.filter((other) => other !== observer);
    };
  }

  read<T>(definition: Resource<T> | Index<T>): Readonly<T> {
    return this.reading<T>(definition);
  }

  edit<T>(definition: Resource<T> | Index<T>): T {
    return this.writing<T>(definition);
  }

  agenda(agenda: Agenda): Sleepers {
    return this.writing<Sleepers>(agenda);
  }

  send<T>(message: Message<T>, value: NoInfer<T>): void {
    const mailbox = this.writing<Mailbox<T>>(message);
    mailbox.sent.push(value);
    for (const listener of mailbox.listeners) listener(value);
  }

  /** What was sent on the tick before, or between that one and this. */
  received<T>(message: Message<T>): readonly T[] {
    return this.reading<Mailbox<T>>(message).received;
  }

  /** What the next tick will receive. */
  pending<T>(message: Message<T>): readonly T[] {
    return this.writing<Mailbox<T>>(message).sent;
  }

  /** For those outside the schedule, who may not look on every tick. */
  listen<T>(message: Message<T>, listener: (value: T) => void): () => void {
    const mailbox = this.reading<Mailbox<T>>(message);
    mailbox.listeners = [...mailbox.listeners, listener];
    return () => {
      mailbox.listeners = mailbox.listeners.filter((other) => other !== listener);
    };
  }

  beginTick(): void {
    this.tick++;
    for (const mailbox of this.mailboxes) {
      if (mailbox.sent.length === 0 && mailbox.received.length === 0) continue;
      mailbox.received = mailbox.sent;
      mailbox.sent = [];
    }
  }

  /** Applies the buffered commands, in the order given. */
  flush(): void {
    for (const edit of this.commands.take()) {
      if (edit.type === 'despawn') this.despawn(edit.entity);
      else for (const [of, value] of edit.parts) this.put(this.store(of), edit.entity, value);
    }
  }

  run(system: { readonly run: (world: World) => void }): void {
    system.run(this);
  }

  protected reading<T>(definition: Definition): T {
    return this.slots[definition.slot] as T;
  }

  protected writing<T>(definition: Definition): T {
    return this.slots[definition.slot] as T;
  }

  protected announce<T>(store: Store<T>, entity: Entity, before?: T, after?: T): void {
    for (const observer of store.observers) observer(entity, before, after);
  }

  private put<T>(store: Store<T>, entity: Entity, value: T | undefined): void {
    const before = store.put(entity, value);
    if (before !== value) this.announce(store, entity, before, value);
  }

  private store<T>(component: Component<T>): Store<T> {
    return this.writing<Store<T>>(component);
  }

  private despawn(entity: Entity): void {
    for (const definition of this.definitions) {
      if (definition.kind === 'component') this.put(this.store(definition), entity, undefined);
    }
  }

  private open(definition: Exclude<Definition, Index>, valueOf: WorldPlan['valueOf']): unknown {
    switch (definition.kind) {
      case 'component':
        return new Store(definition.inPlace);
      case 'resource':
        return valueOf(definition);
      case 'agenda':
        return new Sleepers(this);
      case 'message': {
        const mailbox = { received: [], sent: [], listeners: [] };
        this.mailboxes.push(mailbox);
        return mailbox;
      }
    }
  }
}
