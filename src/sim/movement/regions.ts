const CHUNK_BITS = 5;
const CHUNK_SIDE = 1 << CHUNK_BITS;

/** A piece is a set of open tiles joined within one chunk. A chunk numbers its own from 1. */
interface Chunk {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  pieces: number;
  /** How many pieces the chunks before this one hold, which makes a piece's number map-wide. */
  offset: number;
  readonly borders: Border[];
}

interface Border {
  /** The chunk to the west or north. */
  readonly near: Chunk;
  readonly far: Chunk;
  /** Pairs of pieces that touch, the near chunk's first. */
  links: readonly number[];
}

/**
 * Which open tiles can reach which. An edit relabels only its own chunk. The pieces of all chunks
 * are then joined across their borders, and only if that chunk's links to its neighbours changed.
 * Both wait for the next question, so that many edits cost one repair.
 */
export class Regions {
  private readonly width: number;
  private readonly blocked: Uint8Array;
  private readonly chunksAcross: number;
  private readonly chunks: Chunk[] = [];
  private readonly borders: Border[] = [];
  private readonly stale: Set<Chunk>;
  private readonly pieceAt: Uint16Array;
  private regionOfPiece = new Int32Array(1);

  /** Reads `blocked`, whose owner calls `invalidate` for each tile that it changes. */
  constructor(width: number, height: number, blocked: Uint8Array) {
    this.width = width;
    this.blocked = blocked;
    this.pieceAt = new Uint16Array(width * height);
    this.chunksAcross = Math.ceil(width / CHUNK_SIDE);
    for (let top = 0; top < height; top += CHUNK_SIDE) {
      for (let left = 0; left < width; left += CHUNK_SIDE) {
        const right = Math.min(left + CHUNK_SIDE, width);
        const bottom = Math.min(top + CHUNK_SIDE, height);
        const chunk: Chunk = { left, top, right, bottom, pieces: 0, offset: 0, borders: [] };
        if (left > 0) this.addBorder(this.chunks.at(-1), chunk);
        if (top > 0) this.addBorder(this.chunks.at(-this.chunksAcross), chunk);
        this.chunks.push(chunk);
      }
    }
    this.stale = new Set(this.chunks);
  }

  invalidate(tile: number): void {
    const chunk = this.chunkAt(tile);
    if (chunk) this.stale.add(chunk);
  }

  /** A number shared by exactly the tiles that can reach this one, or zero if it is blocked. */
  regionAt(tile: number): number {
    if (this.stale.size > 0) this.repair();
    const piece = this.pieceAt[tile] ?? 0;
    return piece === 0 ? 0 : (this.regionOfPiece[(this.chunkAt(tile)?.offset ?? 0) + piece] ?? 0);
  }

  private chunkAt(tile: number): Chunk | undefined {
    const y = (tile / this.width) | 0;
    const x = tile - y * this.width;
    return this.chunks[(y >> CHUNK_BITS) * this.chunksAcross + (x >> CHUNK_BITS)];
  }

  private addBorder(near: Chunk | undefined, far: Chunk): void {
    if (!near) return;
    const border: Border = { near, far, links: [] };
    near.borders.push(border);
    far.borders.push(border);
    this.borders.push(border);
  }

  private repair(): void {
    let changed = false;
    for (const chunk of this.stale) {
      const pieces = this.labelPieces(chunk);
      changed ||= pieces !== chunk.pieces;
      chunk.pieces = pieces;
    }
    for (const chunk of this.stale) {
      for (const border of chunk.borders) {
        const links = this.findLinks(border);
        changed ||= !haveSameItems(links, border.links);
        border.links = links;
      }
    }
    this.stale.clear();
    if (changed) this.joinPieces();
  }

  /** Numbers each run of open tiles, joins it to the runs above it, then numbers the sets. */
  private labelPieces({ left, top, right, bottom }: Chunk): number {
    const { width, blocked, pieceAt } = this;
    let runs = 0;
    for (let y = top; y < bottom; y++) {
      let run = 0;
      let joined = 0;
      for (let tile = y * width + left, end = y * width + right; tile < end; tile++) {
        if (blocked[tile] === 1) {
          run = joined = 0;
        } else {
          if (run === 0) {
            run = ++runs;
            runSets[run] = run;
          }
          const above = y === top ? 0 : (pieceAt[tile - width] ?? 0);
          if (above !== 0 && above !== joined) join(runSets, above, run);
          joined = above;
        }
        pieceAt[tile] = run;
      }
    }
    const pieces = numberSets(runSets, runs);
    for (let y = top; y < bottom; y++) {
      for (let tile = y * width + left, end = y * width + right; tile < end; tile++) {
        pieceAt[tile] = runSets[pieceAt[tile] ?? 0] ?? 0;
      }
    }
    return pieces;
  }

  private findLinks({ near, far }: Border): number[] {
    const { width, pieceAt } = this;
    const sideBySide = near.top === far.top;
    const along = sideBySide ? width : 1;
    const across = sideBySide ? 1 : width;
    const length = sideBySide ? far.bottom - far.top : far.right - far.left;
    const links: number[] = [];
    let lastNear = 0;
    let lastFar = 0;
    for (let step = 0, tile = far.top * width + far.left; step < length; step++, tile += along) {
      const nearPiece = pieceAt[tile - across] ?? 0;
      const farPiece = pieceAt[tile] ?? 0;
      if (nearPiece === 0 || farPiece === 0) continue;
      if (nearPiece !== lastNear || farPiece !== lastFar) links.push(nearPiece, farPiece);
      lastNear = nearPiece;
      lastFar = farPiece;
    }
    return links;
  }

  private joinPieces(): void {
    let total = 0;
    for (const chunk of this.chunks) {
      chunk.offset = total;
      total += chunk.pieces;
    }
    const sets = new Int32Array(total + 1);
    for (let piece = 1; piece <= total; piece++) sets[piece] = piece;
    for (const { near, far, links } of this.borders) {
      for (let link = 0; link < links.length; link += 2) {
        join(sets, near.offset + (links[link] ?? 0), far.offset + (links[link + 1] ?? 0));
      }
    }
    numberSets(sets, total);
    this.regionOfPiece = sets;
  }
}

// Union-find over the members 1 to n, in which a member's parent is never above it.

/** Scratch space. A chequered chunk has the most runs: one for every other tile. */
const runSets = new Int32Array((CHUNK_SIDE * CHUNK_SIDE) / 2 + 1);

function rootOf(parents: Int32Array, member: number): number {
  let root = member;
  while (parents[root] !== root) {
    const grandparent = parents[parents[root] ?? 0] ?? 0;
    parents[root] = grandparent;
    root = grandparent;
  }
  return root;
}

function join(parents: Int32Array, a: number, b: number): void {
  const rootA = rootOf(parents, a);
  const rootB = rootOf(parents, b);
  parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
}

/** Replaces each member's parent by its set's number, from 1, and returns how many there are. */
function numberSets(parents: Int32Array, members: number): number {
  let sets = 0;
  for (let member = 1; member <= members; member++) {
    const parent = parents[member] ?? 0;
    parents[member] = parent === member ? ++sets : (parents[parent] ?? 0);
  }
  return sets;
}

function haveSameItems(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
