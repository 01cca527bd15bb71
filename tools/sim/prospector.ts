import type { Replica } from '../../src/client/replica.ts';
import { ITEMS, MINING_TICKS } from '../../src/rules/content/items.ts';
import { UNITS, UNLOAD_TICKS } from '../../src/rules/content/units.ts';
import { type Point, pointOf, tilesIn } from '../../src/rules/geometry.ts';
import { patchAt } from '../../src/rules/patch.ts';
import { entranceOf } from '../../src/rules/site.ts';
import { least } from '../../src/rules/least.ts';

const MINING = ITEMS.basalite.stack * MINING_TICKS.basalite;
/** Nothing that this player does shows it ground further than this from the ship. */
const HORIZON = 100;

interface KnownPatch {
  readonly tiles: readonly number[];
  /** The loads a tick that its Harvesters would bring if none had to queue. */
  demand: number;
}

/** Chooses Basalite patches for Harvesters, from what the player has seen. */
export class Prospector {
  workedTiles: number[] = [];
  private patches: KnownPatch[] = [];

  survey({ board, entities }: Replica): void {
    const corner = board.size / 2 - HORIZON;
    const known = new Map<number, KnownPatch>();
    const area = { x: corner, y: corner, width: 2 * HORIZON, height: 2 * HORIZON };
    for (const tile of tilesIn(board.size, area)) {
      if (board.oreAt(tile) !== 'basalite' || known.has(tile)) continue;
      const patch = { tiles: patchAt(board, tile), demand: 0 };
      for (const member of patch.tiles) known.set(member, patch);
    }
    this.patches = [...new Set(known.values())];
    this.workedTiles = [];

    for (const { site, home } of entities.values()) {
      const entrance = site && entranceOf(site);
      for (const { mission } of home?.berths ?? []) {
        if (mission?.type !== 'gather' || !entrance) continue;
        const patch = known.get(mission.tile);
        if (patch) patch.demand += loadsPerTick(board.size, entrance, mission.tile);
        this.workedTiles.push(mission.tile);
      }
    }
  }

  /** The tile to send a Harvester to: where it adds most, if that is half of what it mines alone. */
  assign({ board }: Replica, entrance: Point): number | undefined {
    const offers = this.patches.flatMap((patch) => {
      const rate = (tile: number): number => loadsPerTick(board.size, entrance, tile);
      const tile = least(patch.tiles, (one) => -rate(one)) ?? 0;
      const adds = Math.min(rate(tile), patch.tiles.length / MINING - patch.demand);
      return adds >= rate(tile) / 2 ? [{ patch, tile, adds, alone: rate(tile) }] : [];
    });
    const best = least(offers, ({ adds }) => -adds);
    if (!best) return undefined;
    best.patch.demand += best.alone;
    this.workedTiles.push(best.tile);
    return best.tile;
  }
}

function loadsPerTick(size: number, entrance: Point, tile: number): number {
  const { x, y } = pointOf(size, tile);
  const tiles = Math.abs(x - entrance.x) + Math.abs(y - entrance.y);
  return 1 / (2 * tiles * UNITS.harvester.ticksPerTile + MINING + UNLOAD_TICKS);
}
