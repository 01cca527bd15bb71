export const NORTH = 1;
export const SOUTH = 2;
export const EAST = 4;
export const WEST = 8;

// A run along a row is one number: its length, above the turns (NORTH, SOUTH) that open where it
// stops. With no turns it stops at a dead end.
const TURN_BITS = 2;
const ONE_STEP = 1 << TURN_BITS;

export function lengthOfRun(run: number): number {
  return run >> TURN_BITS;
}

export function turnsAfterRun(run: number): number {
  return run & (NORTH | SOUTH);
}

/**
 * How far a straight run goes before the search must look at it again. See `Pathfinder` for what a
 * jump point is. An edit spoils only its own row and the two beside it, and they wait for the next
 * search, so that many edits cost one repair.
 */
export class JumpTables {
  declare private readonly width: number;
  declare private readonly height: number;
  declare private readonly blocked: Uint8Array;
  /** Each tile's runs east and west. Searches walk columns, so it is laid out column by column. */
  declare private readonly runs: Uint16Array;
  /** A bit for each tile that is blocked or has a jump point to one side; 32 rows to a word. */
  declare private readonly stops: Int32Array;
  declare private readonly isStale: Uint8Array;
  private readonly staleRows: number[] = [];
  /** The row under repair. */
  declare private readonly eastward: Uint16Array;
  declare private readonly westward: Uint16Array;

  /** Reads `blocked`, whose owner calls `invalidate` for each tile that it changes. */
  constructor(width: number, height: number, blocked: Uint8Array) {
    this.width = width;
    this.height = height;
    this.blocked = blocked;
    this.runs = new Uint16Array(2 * width * height);
    this.stops = new Int32Array(width * Math.ceil(height / 32));
    this.isStale = new Uint8Array(height);
    this.eastward = new Uint16Array(width);
    this.westward = new Uint16Array(width);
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
      this.measureRuns(this.eastward, y, 1);
      this.measureRuns(this.westward, y, -1);
      this.storeRow(y);
      this.isStale[y] = 0;
    }
  }

  runEast(x: number, y: number): number {
    return this.runs[2 * (x * this.height + y)] ?? 0;
  }

  runWest(x: number, y: number): number {
    return this.runs[2 * (x * this.height + y) + 1] ?? 0;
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
  private measureRuns(row: Uint16Array, y: number, step: number): void {
    const { width, blocked } = this;
    // Past the map's edge a row stands in for its missing neighbour, and so opens no turn.
    const up = y > 0 ? -width : 0;
    const down = y < this.height - 1 ? width : 0;
    let run = 0;
    for (let x = step > 0 ? width - 2 : 1; x >= 0 && x < width; x -= step) {
      const tile = y * width + x;
      const turns =
        (obstacleEndsAt(blocked, tile + up, step) ? NORTH : 0) |
        (obstacleEndsAt(blocked, tile + down, step) ? SOUTH : 0);
      if (blocked[tile + step] === 1) run = 0;
      else run = ONE_STEP + (turns === 0 ? run : turns);
      row[x] = run;
    }
  }

  private storeRow(y: number): void {
    const { width, height, blocked, runs, stops, eastward, westward } = this;
    const bit = 1 << (y & 31);
    for (let x = 0, word = (y >> 5) * width; x < width; x++, word++) {
      const isOpen = blocked[y * width + x] === 0;
      const east = isOpen ? (eastward[x] ?? 0) : 0;
      const west = isOpen ? (westward[x] ?? 0) : 0;
      runs[2 * (x * height + y)] = east;
      runs[2 * (x * height + y) + 1] = west;
      const bits = stops[word] ?? 0;
      stops[word] = isOpen && turnsAfterRun(east | west) === 0 ? bits & ~bit : bits | bit;
    }
  }
}

function obstacleEndsAt(blocked: Uint8Array, tile: number, step: number): boolean {
  return blocked[tile] === 1 && blocked[tile + step] === 0;
}
