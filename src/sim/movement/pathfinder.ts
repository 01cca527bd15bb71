import { Frontier, NO_NODE } from './frontier.ts';
import { EAST, JumpTables, lengthOfRun, NORTH, SOUTH, turnsAfterRun, WEST } from './jump-tables.ts';
import { Regions } from './regions.ts';

/**
 * Shortest four-way paths on a grid that keeps changing, by jump-point search.
 *
 * Open ground holds a vast number of equally short paths, and plain A* wades through them all. So
 * we look at only one kind: paths that take each vertical step as early as they can. Any shortest
 * path becomes one of these if we keep swapping "sideways, then vertical" for "vertical, then
 * sideways", which leaves its length alone. The swap fails only where an obstacle sits in the
 * corner. Such a path may therefore turn off a column anywhere, but it turns off a row only just
 * past the end of an obstacle in the next row. That tile is a jump point:
 *
 *     . . # # . .
 *     > > > > J .     running east, J is the first tile where turning north can be needed
 *
 * A run along a row can thus skip to its next jump point, and a run along a column to the next row
 * that has a jump point to either side. Both also stop for the goal. `JumpTables` answers each skip
 * by look-up, and A* runs on the few tiles where runs stop.
 *
 * A*'s estimate with the Manhattan distance is the start's own, plus two for each step taken away
 * from the goal. So nodes are ranked by the count of those steps, their detour. Ties go to the
 * newest node, which makes the search dive for the goal while no detour is needed.
 *
 * Of two equally short ways to a tile, the first is enough. If it came along a row, it may skip a
 * turn that the other would take. But then the tile diagonally behind is open and as near the start,
 * and a run along that tile's row reaches the same place as soon.
 *
 * The tables are a function of the grid alone, and a search leaves nothing behind. So a path
 * depends only on the grid and its two ends, and a loaded game finds the same ones.
 */
export class Pathfinder {
  // Without `declare`, here and in the helpers, fields start as undefined and searches slow down.
  declare private readonly width: number;
  declare private readonly height: number;
  declare private readonly blocked: Uint8Array;
  declare private readonly regions: Regions;
  declare private readonly jumps: JumpTables;
  declare private readonly frontier: Frontier;
  private goalX = 0;
  private goalY = 0;

  /** A tile is `y * width + x`, and all start open. The width is at most 16,384. */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.blocked = new Uint8Array(width * height);
    this.regions = new Regions(width, height, this.blocked);
    this.jumps = new JumpTables(width, height, this.blocked);
    this.frontier = new Frontier(width, height);
  }

  setBlocked(tile: number, blocked: boolean): void {
    if (this.isBlocked(tile) === blocked) return;
    this.blocked[tile] = blocked ? 1 : 0;
    this.regions.invalidate(tile);
    this.jumps.invalidate(tile);
  }

  isBlocked(tile: number): boolean {
    return this.blocked[tile] === 1;
  }

  /** Whether there is a path, with no search. False if either tile is blocked. */
  connected(a: number, b: number): boolean {
    const region = this.regions.regionAt(a);
    return region !== 0 && region === this.regions.regionAt(b);
  }

  /** A shortest four-way path as its corners, both ends included; null when there is none. */
  findPath(from: number, to: number): readonly number[] | null {
    if (!this.connected(from, to)) return null;
    if (from === to) return [from];
    const { width, frontier } = this;
    this.jumps.repair();
    this.goalX = to % width;
    this.goalY = (to / width) | 0;

    frontier.clear();
    frontier.push(from % width, (from / width) | 0, 0, NORTH | SOUTH | EAST | WEST, NO_NODE);
    for (let node = frontier.pop(); node !== NO_NODE; node = frontier.pop()) {
      if (frontier.tile(node) === to) return this.cornersTo(node);
      this.expand(node);
    }
    return null;
  }

  private expand(node: number): void {
    const { frontier } = this;
    const x = frontier.x(node);
    const y = frontier.y(node);
    const headings = frontier.headings(node);
    // The run queued last is tried first. Closing the wider gap keeps both ways forward open.
    const rowFirst = Math.abs(this.goalX - x) > Math.abs(this.goalY - y);
    if (rowFirst) this.runColumn(node, x, y, headings);
    if (headings & EAST) this.runRow(node, x, y, 1, this.jumps.runEast(x, y));
    if (headings & WEST) this.runRow(node, x, y, -1, this.jumps.runWest(x, y));
    if (!rowFirst) this.runColumn(node, x, y, headings);
  }

  private runRow(node: number, x: number, y: number, step: number, run: number): void {
    const toGoal = (this.goalX - x) * step;
    const meetsGoal = y === this.goalY && toGoal > 0 && toGoal <= lengthOfRun(run);
    if (!meetsGoal && turnsAfterRun(run) === 0) return;
    const length = meetsGoal ? toGoal : lengthOfRun(run);
    const detour = this.frontier.detour(node) + stepsAway(length, toGoal);
    const headings = (step > 0 ? EAST : WEST) | turnsAfterRun(run);
    this.frontier.push(x + length * step, y, detour, headings, node);
  }

  private runColumn(node: number, x: number, y: number, headings: number): void {
    const { jumps, goalY } = this;
    if (headings & NORTH) {
      this.stopInColumn(node, x, y, jumps.stopAbove(x, y, goalY < y ? goalY : -1));
    }
    if (headings & SOUTH) {
      this.stopInColumn(node, x, y, jumps.stopBelow(x, y, goalY > y ? goalY : this.height));
    }
  }

  private stopInColumn(node: number, x: number, y: number, stop: number): void {
    const { jumps } = this;
    if (stop < 0 || stop === this.height) return;
    // A stop with no jump point to either side is an obstacle, unless it is the goal's row.
    const leadsOn = turnsAfterRun(jumps.runEast(x, stop) | jumps.runWest(x, stop)) !== 0;
    if (!leadsOn && (stop !== this.goalY || this.isBlocked(stop * this.width + x))) return;
    const step = stop > y ? 1 : -1;
    const away = stepsAway((stop - y) * step, (this.goalY - y) * step);
    const headings = (step > 0 ? SOUTH : NORTH) | EAST | WEST;
    this.frontier.push(x, stop, this.frontier.detour(node) + away, headings, node);
  }

  private cornersTo(goal: number): number[] {
    const { frontier } = this;
    const corners = [frontier.tile(goal)];
    let after = goal;
    for (let node = frontier.parent(goal); node !== NO_NODE; node = frontier.parent(node)) {
      const before = frontier.parent(node);
      const isCorner =
        before === NO_NODE ||
        (frontier.x(before) !== frontier.x(after) && frontier.y(before) !== frontier.y(after));
      if (isCorner) corners.push(frontier.tile(node));
      after = node;
    }
    return corners.toReversed();
  }
}

/** How many steps of a run lead away from a goal that lies `toGoal` steps along it. */
function stepsAway(length: number, toGoal: number): number {
  return Math.max(0, length - Math.max(0, toGoal));
}
