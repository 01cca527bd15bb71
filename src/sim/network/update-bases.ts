import { type Entity, type Part, part } from '../../ecs/definitions.ts';
import { system } from '../../ecs/schedule.ts';
import type { World } from '../../ecs/world.ts';
import { SHIP_BASE, UNNAMED_BASE } from '../../rules/base-name.ts';
import type { Board } from '../../rules/board.ts';
import { neighbours } from '../../rules/geometry.ts';
import { least } from '../../rules/least.ts';
import { FairTimes } from '../sharing/machine.ts';
import { Flows } from '../storage/flows.ts';
import { Limits } from '../storage/limits.ts';
import { Ground } from '../world/ground.ts';
import { boardOf, SHIP, Tiles } from '../world/sites.ts';
import {
  Base,
  BaseChanged,
  BaseHalved,
  BaseNames,
  BaseTiles,
  BuildingCounts,
  buildingAt,
  joinsBases,
  Member,
  NO_BASE,
} from './bases.ts';
import type { Networks } from './networks.ts';

export const updateBases = system(
  function mergeAndSplitBases(world: World): void {
    const networks = world.edit(BaseTiles);
    if (networks.changed.length === 0) return;
    const { changed } = networks;
    networks.changed = [];

    const survey = new Survey(world);
    for (const tile of changed) survey.join(tile);
    survey.cut(changed);
    survey.publish();
  },
  {
    reads: [Tiles, BuildingCounts, Limits, Flows, FairTimes],
    writes: [BaseTiles, Ground, Base, Member, BaseNames, BaseChanged, BaseHalved],
  },
);

/** Labels a loaded world's tiles from its bases' anchors. */
export function labelBases(world: World): void {
  const board = boardOf(world);
  for (const [base, { anchor }] of world.query(Base)) {
    if (!joinsBases(board, anchor) || board.baseAt(anchor) !== NO_BASE) continue;
    world.edit(BaseTiles).flood(anchor, base, (tile) => joinsBases(board, tile));
  }
}

/** A base's number, with its limits and history, which go wherever the number goes. */
interface Name {
  readonly number: number;
  readonly parts: readonly Part[];
}

function newName(number: number): Name {
  return { number, parts: [part(Limits, { custom: {} }), part(Flows, { items: {} })] };
}

/** A base with fewer buildings than this is too small for its halving to be news. */
const WORTH_AN_ALERT = 6;

interface Draft {
  name: Name;
  anchor: number;
}

/** One tick's merges and splits. A base may be made and merged away before the phase ends. */
class Survey {
  private readonly world: World;
  private readonly board: Board;
  private readonly networks: Networks;
  private readonly drafts = new Map<Entity, Draft>();

  constructor(world: World) {
    this.world = world;
    this.board = boardOf(world);
    this.networks = world.edit(BaseTiles);
  }

  join(tile: number): void {
    const { board, networks } = this;
    if (!joinsBases(board, tile)) return;
    const around = neighbours(board.size, tile).filter((near) => board.baseAt(near) !== NO_BASE);
    const touching = [tile, ...around].map((one) => board.baseAt(one)).filter(Boolean);
    const base = least(touching, (one) => -networks.area(one)) ?? this.found(tile);
    const draft = this.draft(base);
    networks.label([tile], base);
    this.enrol([tile], base);

    for (const near of around) {
      const other = board.baseAt(near);
      if (other === base) continue;
      const names = [draft.name, this.draft(other).name];
      draft.name = least(names, ({ number }) => number || Infinity) ?? draft.name;
      this.enrol(
        networks.flood(near, base, () => true),
        base,
      );
    }
  }

  cut(changed: readonly number[]): void {
    const { board, networks } = this;
    const lost = new Map<Entity, number[]>();
    for (const tile of changed) {
      const base = board.baseAt(tile);
      if (base === NO_BASE || joinsBases(board, tile)) continue;
      this.draft(base);
      networks.label([tile], NO_BASE);
      lost.set(base, [...(lost.get(base) ?? []), tile]);
    }
    for (const [base, tiles] of lost) {
      const beside = new Set(tiles.flatMap((tile) => neighbours(board.size, tile)));
      this.split(
        base,
        [...beside].filter((tile) => board.baseAt(tile) === base),
      );
    }
  }

  publish(): void {
    const { world } = this;
    for (const [base, draft] of this.drafts) {
      world.send(BaseChanged, base);
      if (this.networks.area(base) === 0) {
        world.commands.despawn(base);
        continue;
      }
      // Bare foundation has no name, so that laying a corridor does not use numbers up.
      if (world.read(BuildingCounts).of(base) === 0) draft.name = newName(UNNAMED_BASE);
      else draft.name = { ...draft.name, number: this.numberFor(base, draft.name) };
      const { name, anchor } = draft;
      const times = world.get(base, FairTimes) ?? { items: {} };
      const own = [part(Base, { number: name.number, anchor }), part(FairTimes, times)];
      world.commands.insert(base, ...own, ...name.parts);
    }
  }

  private split(base: Entity, seeds: readonly number[]): void {
    const { world, networks } = this;
    const pieces = [base];
    for (const tiles of networks.piecesCutOff(base, seeds)) {
      const piece = this.found(tiles[0] ?? 0);
      networks.label(tiles, piece);
      this.enrol(tiles, piece);
      pieces.push(piece);
    }
    const draft = this.draft(base);
    const { name } = draft;
    draft.anchor = seeds.find((tile) => this.board.baseAt(tile) === base) ?? draft.anchor;
    draft.name = newName(UNNAMED_BASE);

    const buildingsOn = (piece: Entity): number => world.read(BuildingCounts).of(piece);
    const [largest = base, second] = pieces.toSorted((a, b) => buildingsOn(b) - buildingsOn(a));
    this.draft(pieces.find((piece) => piece === this.shipsBase()) ?? largest).name = name;
    const total = pieces.reduce((sum, piece) => sum + buildingsOn(piece), 0);
    if (second && total >= WORTH_AN_ALERT && buildingsOn(second) * 3 >= total)
      world.send(BaseHalved, null);
  }

  private shipsBase(): Entity | undefined {
    return this.world.get(SHIP, Member)?.base;
  }

  /** Number 1 goes with the ship, and so with no base while that is a ruin. */
  private numberFor(base: Entity, { number }: Name): number {
    const names = this.world.edit(BaseNames);
    if (base === this.shipsBase()) {
      names.last = Math.max(names.last, SHIP_BASE);
      return SHIP_BASE;
    }
    return number === UNNAMED_BASE || number === SHIP_BASE ? ++names.last : number;
  }

  private found(anchor: number): Entity {
    const base = this.world.commands.spawn();
    this.drafts.set(base, { name: newName(UNNAMED_BASE), anchor });
    return base;
  }

  private draft(base: Entity): Draft {
    const known = this.drafts.get(base);
    if (known) return known;
    const { world } = this;
    const { number, anchor } = world.need(base, Base);
    const parts = [part(Limits, world.need(base, Limits)), part(Flows, world.need(base, Flows))];
    const draft = { name: { number, parts }, anchor };
    this.drafts.set(base, draft);
    return draft;
  }

  private enrol(tiles: readonly number[], base: Entity): void {
    for (const tile of tiles) {
      const building = buildingAt(this.board, tile);
      if (building !== 0 && this.world.need(building, Member).base !== base) {
        this.world.set(building, Member, { base });
      }
    }
  }
}
