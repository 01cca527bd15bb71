import type { Entity } from './definitions.ts';

const PAGE_BITS = 15;
const WORDS = 1 << (PAGE_BITS - 5);
const SUMMARIES = WORDS / 32;

/**
 * A set of ids that is visited in id order, whatever order they came in. Each page holds a bit per
 * id, then a bit per word of those, so that a visit skips empty stretches 1,024 ids at a time.
 */
export class IdSet {
  private readonly pages: (Int32Array | undefined)[] = [];
  private size = 0;

  has(id: Entity): boolean {
    const page = this.pages[id >> PAGE_BITS];
    return page !== undefined && (page[(id >> 5) & (WORDS - 1)]! & (1 << id)) !== 0;
  }

  add(id: Entity): void {
    if (this.has(id)) return;
    const page = (this.pages[id >> PAGE_BITS] ??= new Int32Array(WORDS + SUMMARIES));
    const word = (id >> 5) & (WORDS - 1);
    page[word]! |= 1 << id;
    page[WORDS + (word >> 5)]! |= 1 << word;
    this.size++;
  }

  delete(id: Entity): void {
    if (!this.has(id)) return;
    const page = this.pages[id >> PAGE_BITS]!;
    const word = (id >> 5) & (WORDS - 1);
    if ((page[word]! &= ~(1 << id)) === 0) page[WORDS + (word >> 5)]! &= ~(1 << word);
    this.size--;
  }

  /** The lowest id above this one, or zero. */
  after(id: Entity): Entity {
    if (this.size === 0) return 0;
    let from = (id + 1) & ((1 << PAGE_BITS) - 1);
    for (let number = (id + 1) >> PAGE_BITS; number < this.pages.length; number++, from = 0) {
      const page = this.pages[number];
      const found = page ? firstInPage(page, from) : -1;
      if (found >= 0) return (number << PAGE_BITS) + found;
    }
    return 0;
  }

  toArray(): Entity[] {
    const ids: Entity[] = [];
    for (let id = this.after(0); id !== 0; id = this.after(id)) ids.push(id);
    return ids;
  }
}

function firstInPage(page: Int32Array, from: number): number {
  const rest = page[from >> 5]! & (-1 << from);
  if (rest !== 0) return (from & ~31) + lowestBit(rest);

  const next = (from >> 5) + 1;
  for (let summary = next >> 5, mask = -1 << next; summary < SUMMARIES; summary++, mask = -1) {
    const words = page[WORDS + summary]! & mask;
    if (words === 0) continue;
    const word = (summary << 5) + lowestBit(words);
    return (word << 5) + lowestBit(page[word]!);
  }
  return -1;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
