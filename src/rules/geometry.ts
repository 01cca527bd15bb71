// A tile is the number `y * size + x`, with y downward.

export const MAP_SIZES = [320, 640, 1280] as const;
export type MapSize = (typeof MAP_SIZES)[number];
export const DEFAULT_MAP_SIZE: MapSize = 640;
export const LARGEST_MAP = Math.max(...MAP_SIZES);

export const METRES_PER_TILE = 4;

/** The side of the squares in which ground is sent, saved and drawn. */
export const CHUNK = 32;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export function pointOf(size: number, tile: number): Point {
  return { x: tile % size, y: Math.floor(tile / size) };
}

export function tileAt(size: number, { x, y }: Point): number {
  return y * size + x;
}

export function isOnMap(size: number, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < size && y < size;
}

export function squaredDistance(size: number, from: number, to: number): number {
  const dx = (from % size) - (to % size);
  const dy = Math.floor(from / size) - Math.floor(to / size);
  return dx * dx + dy * dy;
}

/** Unlike `hypot`, `sqrt` is exact to the bit in every engine. */
export function distance(size: number, from: number, to: number): number {
  return Math.sqrt(squaredDistance(size, from, to));
}

/** The tiles on the map that share an edge with this one. */
export function neighbours(size: number, tile: number): number[] {
  const x = tile % size;
  const around: number[] = [];
  if (tile >= size) around.push(tile - size);
  if (x > 0) around.push(tile - 1);
  if (x < size - 1) around.push(tile + 1);
  if (tile < size * (size - 1)) around.push(tile + size);
  return around;
}

/** The rectangle's tiles that lie on the map, row by row. */
export function tilesIn(size: number, { x, y, width, height }: Rect): number[] {
  const tiles: number[] = [];
  for (let row = Math.max(y, 0); row < Math.min(y + height, size); row++) {
    for (let column = Math.max(x, 0); column < Math.min(x + width, size); column++) {
      tiles.push(row * size + column);
    }
  }
  return tiles;
}

/** The tiles on the map up to `radius` across and down from this one, row by row. */
export function tilesAround(size: number, tile: number, radius: number): number[] {
  const { x, y } = pointOf(size, tile);
  const side = 2 * radius + 1;
  return tilesIn(size, { x: x - radius, y: y - radius, width: side, height: side });
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function chunksAcross(size: number): number {
  return Math.ceil(size / CHUNK);
}

export function chunkOf(size: number, tile: number): number {
  return Math.floor(tile / size / CHUNK) * chunksAcross(size) + Math.floor((tile % size) / CHUNK);
}

export function chunkRect(size: number, chunk: number): Rect {
  const { x, y } = pointOf(chunksAcross(size), chunk);
  return { x: x * CHUNK, y: y * CHUNK, width: CHUNK, height: CHUNK };
}
