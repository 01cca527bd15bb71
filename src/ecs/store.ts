import type { Entity } from './definitions.ts';

const PAGE_BITS = 8;
const PAGE_SIZE = 1 << PAGE_BITS;

export type Observer<T> = (entity: Entity, before: T | undefined, after: T | undefined) => void;

/** A run of ids. Its revision tells a snapshot whether it has changed. */
export class Page<T> {
  readonly values = Array.from<T | undefined>({ length: PAGE_SIZE });
  readonly first: Entity;
  revision = 0;
  size = 0;

  constructor(first: Entity) {
    this.first = first;
  }

  entries(): [Entity, T][] {
    const entries: [Entity, T][] = [];
    this.values.forEach((value, offset) => {
      if (value !== undefined) entries.push([this.first + offset, value]);
    });
    return entries;
  }
}

/** One component's values. Empty pages are dropped, so memory follows the living. */
export class Store<T> {
  observers: readonly Observer<T>[] = [];
  readonly inPlace: boolean;
  private readonly byNumber: (Page<T> | undefined)[] = [];

  constructor(inPlace: boolean) {
    this.inPlace = inPlace;
  }

  get(entity: Entity): T | undefined {
    return this.byNumber[entity >> PAGE_BITS]?.values[entity & (PAGE_SIZE - 1)];
  }

  /** Sets or removes a value, and returns the one before. */
  put(entity: Entity, value: T | undefined): T | undefined {
    const before = this.get(entity);
    if (before === value) return before;
    const number = entity >> PAGE_BITS;
    const page = (this.byNumber[number] ??= new Page(number << PAGE_BITS));
    page.values[entity & (PAGE_SIZE - 1)] = value;
    page.revision++;
    if (before === undefined) page.size++;
    else if (value === undefined && --page.size === 0) this.byNumber[number] = undefined;
    return before;
  }

  /** Notes an edit in place, and returns the value. */
  touch(entity: Entity): T | undefined {
    const page = this.byNumber[entity >> PAGE_BITS]!;
    page.revision++;
    return page.values[entity & (PAGE_SIZE - 1)];
  }

  /** In id order. */
  pages(): Page<T>[] {
    return Object.values(this.byNumber).filter((page) => page !== undefined);
  }
}
