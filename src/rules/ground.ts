import { ORE_KINDS, type OreKind } from './content/items.ts';

// One byte describes a tile's ground. The page's copy holds zero wherever it is unexplored.
const ORE_BITS = 0b111;
export const SHALLOWS = 8;
export const FOUNDATION = 16;
export const EXPLORED = 32;
/** A hive covers it. Nothing can be built or mined there. */
export const HIVE = 64;

export function oreBits(ore: OreKind): number {
  return ORE_KINDS.indexOf(ore) + 1;
}

export function oreOf(ground: number): OreKind | undefined {
  const bits = ground & ORE_BITS;
  return bits === 0 ? undefined : ORE_KINDS[bits - 1];
}

export function isValidGround(ground: number): boolean {
  return ground < HIVE * 2 && (ground & ORE_BITS) <= ORE_KINDS.length;
}
