export interface Queuer {
  key: number;
  readonly id: number;
  /** Its index in its line, or -1. */
  place: number;
}

/** A heap by key and then id, from which any member can leave. Library heaps offer neither. */
export class Line<T extends Queuer> {
  private readonly heap: T[] = [];

  get first(): T | undefined {
    return this.heap[0];
  }

  join(member: T): void {
    this.settle(member, this.heap.length);
  }

  leave(member: T): void {
    const { place } = member;
    if (place < 0) return;
    member.place = -1;
    const last = this.heap.pop();
    if (last && last !== member) this.settle(last, place);
  }

  /** Moves a member up or down from an empty place to where it belongs. */
  private settle(member: T, empty: number): void {
    const { heap } = this;
    let place = empty;
    while (place > 0) {
      const parent = heap[(place - 1) >> 1];
      if (!parent || !isBefore(member, parent)) break;
      place = this.move(parent, place);
    }
    while (2 * place + 1 < heap.length) {
      const left = heap[2 * place + 1];
      const right = 2 * place + 2 < heap.length ? heap[2 * place + 2] : undefined;
      const child = left && right && isBefore(right, left) ? right : left;
      if (!child || !isBefore(child, member)) break;
      place = this.move(child, place);
    }
    this.move(member, place);
  }

  /** Returns the place that it left. */
  private move(member: T, to: number): number {
    const from = member.place;
    this.heap[to] = member;
    member.place = to;
    return from;
  }
}

function isBefore(a: Queuer, b: Queuer): boolean {
  return a.key < b.key || (a.key === b.key && a.id < b.id);
}
