/**
 * How far a straight run goes before the search must look at it again. See `Pathfinder` for what a
 * jump point is. An edit spoils only its own row and the two beside it, and they wait for the next
 * search, so that many edits cost one repair.
 */
export class JumpTables {
  /** The steps from each tile to the next jump point, or minus the steps to a dead end. */
  readonly east: Int16Array;
  readonly west: Int16Array;
  private readonly width: number;
  private readonly height: number;
  private readonly blocked: Uint8Array;
  /** A bit for each tile that is blocked or has a jump point to one side; 32 rows to a word. */
  private readonly stops: Int32Array;
  private readonly isStale: Uint8Array;
  private readonly staleRows: number[] = [];

  /** Reads `blocked`, whose owner calls `invalidate` for each tile that it changes. */
  constructor(width: number, height: number, blocked: Uint8Array) {
    this.width = width;
    this.height = height;
    this.blocked = blocked;
    this.east = new Int16Array(width * height);
    this.west = new Int16Array(width * height);
    this.stops = new Int32Array(width * Math.ceil(height / 32));
    this.isStale = new Uint8Array(height);
    for (let y = 0; y < height; y++) this.invalidateRow(y);
  }

  invalidate(tile: number): void {
    const y = (tile / this.width) | 0;
    if (y > 0) this.invalidateRow(y - 1);
    this.invalidateRow(y);
    if (y < this.height - 1) this.invalidateRow(y + 1);
  }

  repair(): void {
    for (let y = this.staleRows.pop(); y !== undefined; y = this.staleRows.pop()) {
      this.fillRow(this.east, y, 1);
      this.fillRow(this.west, y, -1);
      this.markStops(y);
      this.isStale[y] = 0;
    }
  }

  /** The first row below `y` where a run down column `x` stops, or `limit` if that comes first. */
  stopBelow(x: number, y: number, limit: number): number {
    for (let row = y + 1; row < limit; row = (row | 31) + 1) {
      const ahead = (this.stops[(row >> 5) * this.width + x] ?? 0) >> (row & 31);
      if (ahead !== 0) return Math.min(limit, row + 31 - Math.clz32(ahead & -ahead));
    }
    return limit;
  }

  stopAbove(x: number, y: number, limit: number): number {
    for (let row = y - 1; row > limit; row = (row & ~31) - 1) {
      const ahead = (this.stops[(row >> 5) * this.width + x] ?? 0) << (31 - (row & 31));
      if (ahead !== 0) return Math.max(limit, row - Math.clz32(ahead));
    }
    return limit;
  }

  private invalidateRow(y: number): void {
    if (this.isStale[y] === 1) return;
    this.isStale[y] = 1;
    this.staleRows.push(y);
  }

  /** Works backward from the end of the row that runs in direction `step` head for. */
  private fillRow(table: Int16Array, y: number, step: number): void {
    const { width, blocked } = this;
    // Past the map's edge a row stands in for its missing neighbour, and so forces no turn.
    const up = y > 0 ? -width : 0;
    const down = y < this.height - 1 ? width : 0;
    let next = y * width + (step > 0 ? width - 1 : 0);
    let jump = 0;
    table[next] = 0;
    for (let remaining = width - 1; remaining > 0; remaining--) {
      const tile = next - step;
      if (blocked[next] === 1) jump = 0;
      else if (opensAt(blocked, tile + up, step) || opensAt(blocked, tile + down, step)) jump = 1;
      else jump += jump > 0 ? 1 : -1;
      table[tile] = jump;
      next = tile;
    }
  }

  private markStops(y: number): void {
    const { width, blocked, east, west, stops } = this;
    const bit = 1 << (y & 31);
    for (let x = 0, tile = y * width, word = (y >> 5) * width; x < width; x++, tile++, word++) {
      const isStop = blocked[tile] === 1 || (east[tile] ?? 0) > 0 || (west[tile] ?? 0) > 0;
      const bits = stops[word] ?? 0;
      stops[word] = isStop ? bits | bit : bits & ~bit;
    }
  }
}

/** Whether an obstacle ends at this tile, for something that passes it in direction `step`. */
export function opensAt(blocked: Uint8Array, tile: number, step: number): boolean {
  return blocked[tile] === 1 && blocked[tile + step] === 0;
}
