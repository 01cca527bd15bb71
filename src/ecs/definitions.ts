import type { GenericSchema, InferOutput, ObjectEntries, ObjectSchema } from 'valibot';
import type { World } from './world.ts';

/** Ids start at 1, rise, and are never reused. */
export type Entity = number;

interface Named<Kind extends string> {
  readonly kind: Kind;
  readonly name: string;
  /** Where a world keeps it. */
  readonly slot: number;
}

/** Plain data on an entity. A value is replaced whole, unless the component is `inPlace`. */
export interface Component<T = unknown> extends Named<'component'> {
  readonly schema: GenericSchema<unknown, T>;
  readonly fields: readonly string[];
  readonly inPlace: boolean;
}

/** One value for the whole world. */
export interface Resource<T = unknown> extends Named<'resource'> {
  readonly schema: GenericSchema<unknown, T>;
}

/** Written on one tick, read on the next, then gone. */
export interface Message<T = unknown> extends Named<'message'> {
  readonly schema: GenericSchema<unknown, T>;
}

/** Says which of the entities with a component need a system's attention. The rest cost nothing. */
export interface Agenda extends Named<'agenda'> {
  readonly of: Component;
}

/** Derived from its sources and never saved. To read it is to read them. */
export interface Index<T = unknown> extends Named<'index'> {
  readonly sources: readonly Definition[];
  readonly create: (world: World) => T;
}

export type Definition = Component | Resource | Message | Agenda | Index;

/** A component with its value, ready to be put on an entity. */
export type Part = readonly [Component, unknown];

let slots = 0;

export function component<Schema extends ObjectSchema<ObjectEntries, undefined>>(
  name: string,
  schema: Schema,
): Component<Readonly<InferOutput<Schema>>> {
  const fields = Object.keys(schema.entries);
  return { kind: 'component', name, slot: slots++, schema, fields, inPlace: false } as never;
}

/** For data that changes too often to copy. Whoever edits a value must `touch` it. */
export function inPlaceComponent<Schema extends ObjectSchema<ObjectEntries, undefined>>(
  name: string,
  schema: Schema,
): Component<InferOutput<Schema>> {
  return { ...component(name, schema), inPlace: true };
}

export function resource<T>(name: string, schema: GenericSchema<unknown, T>): Resource<T> {
  return { kind: 'resource', name, slot: slots++, schema };
}

export function message<T>(name: string, schema: GenericSchema<unknown, T>): Message<T> {
  return { kind: 'message', name, slot: slots++, schema };
}

export function agenda(name: string, of: Component): Agenda {
  return { kind: 'agenda', name, slot: slots++, of };
}

export function index<T>(
  name: string,
  sources: readonly Definition[],
  create: (world: World) => T,
): Index<T> {
  return { kind: 'index', name, slot: slots++, sources, create };
}

export function part<T>(of: Component<T>, value: NoInfer<T>): Part {
  return [of, value];
}
