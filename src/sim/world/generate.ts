import type { OreKind } from '../../rules/content/items.ts';
import { type Point, type Rect, tileAt, tilesIn } from '../../rules/geometry.ts';
import { oreBits, oreOf } from '../../rules/ground.ts';
import type { Setup } from '../../rules/setup.ts';
import { floodLakes } from './lakes.ts';
import { MapDice } from './map-dice.ts';
import { ragged, rounded, type Shape, small, squaredLength } from './patch-shapes.ts';

// Points here count from the ship's entrance. Any change to these tables, or to the order in which
// the dice are thrown, changes the map that every seed gives.

interface Deposit {
  readonly ore: OreKind;
  readonly shape: Shape;
}

/** A deposit whose nearest tile lies within a range of distances. */
interface RingDeposit extends Deposit {
  readonly from: number;
  readonly to: number;
}

const STARTER: RingDeposit = { ore: 'basalite', shape: small(7, 12), from: 15, to: 20 };
const NEAR_COLITE: RingDeposit = { ore: 'colite', shape: rounded(15, 17), from: 25, to: 40 };
const NEAR_FERRITE: RingDeposit = { ore: 'ferrite', shape: rounded(15, 17), from: 30, to: 45 };
const MIDDLE_DEPOSITS: readonly RingDeposit[] = [
  { ore: 'basalite', shape: rounded(22, 26), from: 40, to: 60 },
  { ore: 'evolite', shape: rounded(1, 1), from: 45, to: 65 },
  { ore: 'ferrite', shape: rounded(30, 34), from: 80, to: 130 },
  { ore: 'cuprite', shape: rounded(22, 26), from: 90, to: 115 },
];

const OPENING_DEPOSITS: readonly (Deposit & { readonly nearest: Point })[] = [
  { ...STARTER, shape: small(10, 10), nearest: { x: 0, y: 15 } },
  { ...STARTER, nearest: { x: 23, y: -23 } },
  { ...STARTER, nearest: { x: -50, y: 0 } },
  { ...NEAR_COLITE, nearest: { x: -21, y: -21 } },
  { ...NEAR_FERRITE, nearest: { x: 40, y: 0 } },
];

const FAR = 150;
const BLOCK = 60;
const FAR_SHAPE = ragged(16, 48);
const FAR_ORES = [
  ...share('basalite', 35),
  ...share('ferrite', 25),
  ...share('colite', 20),
  ...share('cuprite', 20),
];

/** The outcrops that hives stand on. Each ring has more, and larger, than the one inside it. */
const OUTCROPS: readonly (RingDeposit & { readonly count: number })[] = [
  { ore: 'evolite', shape: rounded(1, 1), from: 85, to: 115, count: 3 },
  { ore: 'evolite', shape: rounded(2, 2), from: 120, to: 150, count: 4 },
  { ore: 'evolite', shape: rounded(3, 3), from: 165, to: 275, count: 18 },
  { ore: 'evolite', shape: rounded(4, 4), from: 285, to: 620, count: 130 },
];
/** Also kept from the middle deposits, which a game needs and cannot mine beside a hive's guards. */
const OUTCROP_SPACING = 35;

/** The bare, dry tiles kept round each patch. */
const MARGIN = 2;

interface Draft {
  readonly size: number;
  readonly ground: Uint8Array;
  readonly dice: MapDice;
}

/** A new map's ore and shallows. The ship's entrance is its middle tile. */
export function generateGround({ seed, size, opening }: Omit<Setup, 'difficulty'>): Uint8Array {
  const draft: Draft = { size, ground: new Uint8Array(size * size), dice: new MapDice(seed) };
  floodLakes(draft.ground, size, draft.dice);
  if (opening) {
    for (const deposit of OPENING_DEPOSITS) layAt(draft, deposit, deposit.nearest);
  } else {
    layStarters(draft);
    layInRing(draft, NEAR_COLITE);
    layInRing(draft, NEAR_FERRITE);
  }
  const middle = MIDDLE_DEPOSITS.flatMap((deposit) => layInRing(draft, deposit));
  layFarDeposits(draft);
  layOutcrops(draft, middle);
  return draft.ground;
}

function layAt(draft: Draft, deposit: Deposit, nearest: Point): void {
  const propose = (): Point[] => {
    const shape = deposit.shape(draft.dice);
    const anchor = draft.dice.pick(shape);
    return moved(shape, { x: nearest.x - anchor.x, y: nearest.y - anchor.y });
  };
  lay(draft, deposit.ore, propose, (patch) => {
    return patch.filter((tile) => squaredLength(tile) <= squaredLength(nearest)).length === 1;
  });
}

/** Each lies 90° to 150° from the others, whether judged by nearest tiles or by middles. */
function layStarters(draft: Draft): void {
  const starters: Point[][] = [];
  const isSpread = (patch: readonly Point[]): boolean =>
    starters.every(
      (other) =>
        areWellApart(sumOf(patch), sumOf(other)) &&
        nearestOf(patch).every((a) => nearestOf(other).every((b) => areWellApart(a, b))),
    );
  while (starters.length < 3) starters.push(layInRing(draft, STARTER, isSpread));
}

function layInRing(
  draft: Draft,
  { ore, shape, from, to }: RingDeposit,
  suits: (patch: readonly Point[]) => boolean = () => true,
): Point[] {
  const reach = to + 4;
  const square = { x: -reach, y: -reach, width: 2 * reach + 1, height: 2 * reach + 1 };
  return lay(
    draft,
    ore,
    () => scatter(draft.dice, shape, square),
    (patch) => {
      const squared = squaredReach(patch);
      return squared >= from * from && squared <= to * to && suits(patch);
    },
  );
}

function layOutcrops(draft: Draft, mines: readonly Point[]): void {
  const laid = [...mines];
  const isApart = ([first]: readonly Point[]): boolean =>
    laid.every(
      ({ x, y }) =>
        first &&
        squaredLength({ x: first.x - x, y: first.y - y }) > OUTCROP_SPACING * OUTCROP_SPACING,
    );
  for (const ring of OUTCROPS.filter(({ to }) => to + 10 <= draft.size / 2)) {
    for (let count = 0; count < ring.count; count++)
      laid.push(...layInRing(draft, ring, isApart).slice(0, 1));
  }
}

/** Blocks count from the map's corner and stop at its edge. One is far when its middle is. */
function layFarDeposits(draft: Draft): void {
  const half = draft.size / 2;
  for (let y = -half; y < half; y += BLOCK) {
    for (let x = -half; x < half; x += BLOCK) {
      const block = { x, y, width: Math.min(BLOCK, half - x), height: Math.min(BLOCK, half - y) };
      const middle = { x: x + block.width / 2, y: y + block.height / 2 };
      if (squaredLength(middle) <= FAR * FAR) continue;
      lay(
        draft,
        draft.dice.pick(FAR_ORES),
        () => scatter(draft.dice, FAR_SHAPE, block),
        (patch) => squaredReach(patch) > FAR * FAR && patch.every((tile) => isIn(block, tile)),
      );
    }
  }
}

/** Lays the first proposal that suits and keeps clear of other ore, and dries the ground round it. */
function lay(
  { size, ground }: Draft,
  ore: OreKind,
  propose: () => Point[],
  suits: (patch: readonly Point[]) => boolean,
): Point[] {
  for (;;) {
    const patch = propose();
    if (!suits(patch)) continue;
    const onMap = moved(patch, { x: size / 2, y: size / 2 });
    const side = 2 * MARGIN + 1;
    const surroundings = onMap.map(({ x, y }) =>
      tilesIn(size, { x: x - MARGIN, y: y - MARGIN, width: side, height: side }),
    );
    if (surroundings.some((tiles) => tiles.some((tile) => oreOf(ground[tile] ?? 0)))) continue;
    for (const tiles of surroundings) for (const tile of tiles) ground[tile] = 0;
    for (const point of onMap) ground[tileAt(size, point)] = oreBits(ore);
    return patch;
  }
}

function scatter(dice: MapDice, shape: Shape, { x, y, width, height }: Rect): Point[] {
  return moved(shape(dice), {
    x: dice.between(x, x + width - 1),
    y: dice.between(y, y + height - 1),
  });
}

function moved(points: readonly Point[], by: Point): Point[] {
  return points.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
}

function isIn({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

/** The square of the distance to the nearest tile. */
function squaredReach(patch: readonly Point[]): number {
  return Math.min(...patch.map(squaredLength));
}

function nearestOf(patch: readonly Point[]): Point[] {
  const squared = squaredReach(patch);
  return patch.filter((tile) => squaredLength(tile) === squared);
}

function sumOf(patch: readonly Point[]): Point {
  return patch.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }));
}

/** From 90° to 150°, the cosine is at most zero and its square at most 3/4. */
function areWellApart(a: Point, b: Point): boolean {
  const dot = a.x * b.x + a.y * b.y;
  return dot <= 0 && 4 * dot * dot <= 3 * squaredLength(a) * squaredLength(b);
}

function share(ore: OreKind, percent: number): OreKind[] {
  return Array.from({ length: percent }, () => ore);
}
