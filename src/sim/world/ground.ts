import * as v from 'valibot';
import { resource } from '../../ecs/definitions.ts';
import { between, listOf } from '../../rules/fields.ts';
import {
  CHUNK,
  chunkOf,
  chunkRect,
  chunksAcross,
  LARGEST_MAP,
  tilesIn,
} from '../../rules/geometry.ts';
import { EXPLORED, isValidGround } from '../../rules/ground.ts';

/** Every tile's ground byte. It is saved whole, so a save never depends on the map generator. */
export class GroundLayer {
  readonly size: number;
  readonly bytes: Uint8Array;
  /** Rises whenever anything in a chunk changes, so that views and snapshots redo only those. */
  readonly revisions: Uint32Array;
  readonly unexplored: Uint16Array;

  constructor(size: number, bytes: Uint8Array) {
    this.size = size;
    this.bytes = bytes;
    this.revisions = new Uint32Array(chunksAcross(size) * chunksAcross(size));
    this.unexplored = new Uint16Array(this.revisions.length);
    for (let tile = 0; tile < bytes.length; tile++) {
      if (((bytes[tile] ?? 0) & EXPLORED) === 0) add(this.unexplored, chunkOf(size, tile), 1);
    }
  }

  /** Returns whether it changed. */
  setFlag(tile: number, flag: number, on: boolean): boolean {
    const before = this.bytes[tile] ?? 0;
    const after = on ? before | flag : before & ~flag;
    if (after === before) return false;
    this.bytes[tile] = after;
    this.touch(tile);
    if (flag === EXPLORED) add(this.unexplored, chunkOf(this.size, tile), on ? -1 : 1);
    return true;
  }

  touch(tile: number): void {
    add(this.revisions, chunkOf(this.size, tile), 1);
  }

  /** A chunk as it is saved: each byte, followed by how many tiles in a row have it. */
  runs(chunk: number): number[] {
    const runs: number[] = [];
    for (const tile of tilesIn(this.size, chunkRect(this.size, chunk))) {
      const byte = this.bytes[tile] ?? 0;
      if (runs.at(-2) === byte) add(runs, runs.length - 1, 1);
      else runs.push(byte, 1);
    }
    return runs;
  }
}

function add(counts: Uint16Array | Uint32Array | number[], at: number, amount: number): void {
  counts[at] = (counts[at] ?? 0) + amount;
}

function fromRuns(size: number, chunks: readonly (readonly number[])[]): GroundLayer | undefined {
  if (chunks.length !== chunksAcross(size) * chunksAcross(size)) return undefined;
  const bytes = new Uint8Array(size * size);
  for (const [chunk, runs] of chunks.entries()) {
    const tiles = tilesIn(size, chunkRect(size, chunk));
    let filled = 0;
    for (let run = 0; run < runs.length; run += 2) {
      const byte = runs[run] ?? 0;
      const end = filled + (runs[run + 1] ?? Infinity);
      if (end > tiles.length || !isValidGround(byte)) return undefined;
      while (filled < end) bytes[tiles[filled++] ?? 0] = byte;
    }
    if (filled < tiles.length) return undefined;
  }
  return new GroundLayer(size, bytes);
}

const runs = listOf(between(0, CHUNK * CHUNK), 2 * CHUNK * CHUNK);

export const Ground = resource(
  'ground',
  v.pipe(
    v.object({
      size: v.pipe(
        between(CHUNK, Number.MAX_SAFE_INTEGER),
        v.maxValue(LARGEST_MAP, `a map is at most ${LARGEST_MAP} tiles a side`),
      ),
      chunks: listOf(runs, chunksAcross(LARGEST_MAP) * chunksAcross(LARGEST_MAP)),
    }),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const layer = fromRuns(dataset.value.size, dataset.value.chunks);
      if (!layer) addIssue({ message: 'its tiles do not make a whole map' });
      return layer ?? NEVER;
    }),
  ),
);
