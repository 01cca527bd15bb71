/** Numbers kept in rising order, so that "the first" never depends on the order they came in. */
export class SortedSet {
  private readonly sorted: number[] = [];

  get values(): readonly number[] {
    return this.sorted;
  }

  toggle(value: number, present: boolean): void {
    const { sorted } = this;
    let low = 0;
    for (let high = sorted.length; low < high;) {
      const middle = (low + high) >> 1;
      if ((sorted[middle] ?? value) < value) low = middle + 1;
      else high = middle;
    }
    if ((sorted[low] === value) === present) return;
    if (present) sorted.splice(low, 0, value);
    else sorted.splice(low, 1);
  }
}

/** A sorted set for each key, which exists only while it holds something. */
export class SortedSets<Key> {
  private readonly sets = new Map<Key, SortedSet>();

  of(key: Key): readonly number[] {
    return this.sets.get(key)?.values ?? [];
  }

  keys(): Key[] {
    return [...this.sets.keys()];
  }

  toggle(key: Key, value: number, present: boolean): void {
    let set = this.sets.get(key);
    if (!set) {
      if (!present) return;
      set = new SortedSet();
      this.sets.set(key, set);
    }
    set.toggle(value, present);
    if (set.values.length === 0) this.sets.delete(key);
  }
}
