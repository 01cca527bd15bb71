export const NO_NODE = -1;

// The fields of a node, which lie side by side in one array so that a search allocates nothing.
const X = 0;
const Y = 1;
const DETOUR = 2;
const HEADINGS = 3;
const PARENT = 4;
const NEXT = 5;
const NODE_SIZE = 6;

/**
 * The nodes of one search, and the queue of those still to be expanded: least detour first, and
 * among equals the newest. Detours are small whole numbers that never fall, so the queue is a ring
 * of stacks, one for each detour.
 */
export class Frontier {
  declare private readonly width: number;
  declare private readonly height: number;
  /** For each tile, one more than its least detour, or zero if it has not been reached. */
  declare private readonly best: Int32Array;
  declare private readonly stacks: Int32Array;
  declare private readonly ringMask: number;
  private nodes = new Int32Array(1024 * NODE_SIZE);
  private end = 0;
  private waiting = 0;
  private leastDetour = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.best = new Int32Array(width * height);
    // One jump adds less than the map's longer side to a detour.
    this.ringMask = -1 >>> Math.clz32(Math.max(width, height));
    this.stacks = new Int32Array(this.ringMask + 1).fill(NO_NODE);
  }

  /** Queues a tile, to be left by `headings`, unless it has been reached at least as cheaply. */
  push(x: number, y: number, detour: number, headings: number, parent: number): void {
    const slot = x * this.height + y;
    const best = this.best[slot] ?? 0;
    if (best !== 0 && best <= detour + 1) return;
    this.best[slot] = detour + 1;

    if (this.end === this.nodes.length) this.grow();
    const { nodes, end: node } = this;
    nodes[node + X] = x;
    nodes[node + Y] = y;
    nodes[node + DETOUR] = detour;
    nodes[node + HEADINGS] = headings;
    nodes[node + PARENT] = parent;
    nodes[node + NEXT] = this.stacks[detour & this.ringMask] ?? NO_NODE;
    this.stacks[detour & this.ringMask] = node;
    this.end += NODE_SIZE;
    this.waiting++;
  }

  /** The next node to expand, passing over any whose tile has since been reached more cheaply. */
  pop(): number {
    while (this.waiting > 0) {
      const stack = this.leastDetour & this.ringMask;
      const node = this.stacks[stack] ?? NO_NODE;
      if (node === NO_NODE) {
        this.leastDetour++;
        continue;
      }
      this.stacks[stack] = this.nodes[node + NEXT] ?? NO_NODE;
      this.waiting--;
      if (this.best[this.slot(node)] === this.leastDetour + 1) return node;
    }
    return NO_NODE;
  }

  /** Costs as much as the search did, not as much as the map. */
  clear(): void {
    for (let node = 0; node < this.end; node += NODE_SIZE) {
      this.best[this.slot(node)] = 0;
      this.stacks[this.detour(node) & this.ringMask] = NO_NODE;
    }
    this.end = this.waiting = this.leastDetour = 0;
  }

  x(node: number): number {
    return this.nodes[node + X] ?? 0;
  }

  y(node: number): number {
    return this.nodes[node + Y] ?? 0;
  }

  tile(node: number): number {
    return this.y(node) * this.width + this.x(node);
  }

  detour(node: number): number {
    return this.nodes[node + DETOUR] ?? 0;
  }

  headings(node: number): number {
    return this.nodes[node + HEADINGS] ?? 0;
  }

  parent(node: number): number {
    return this.nodes[node + PARENT] ?? NO_NODE;
  }

  /** Searches walk columns, so `best` is laid out column by column. */
  private slot(node: number): number {
    return this.x(node) * this.height + this.y(node);
  }

  private grow(): void {
    const nodes = new Int32Array(this.nodes.length * 2);
    nodes.set(this.nodes);
    this.nodes = nodes;
  }
}
