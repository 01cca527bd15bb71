import { BUILDINGS } from './content/buildings.ts';
import type { OreKind } from './content/items.ts';
import { tileAt } from './geometry.ts';
import { EXPLORED, FOUNDATION, oreOf } from './ground.ts';
import type { Site } from './records.ts';
import { entranceOf, tilesOf } from './site.ts';

/** What is on each tile. The sim and the page each keep one, so both judge a placement alike. */
export class Board {
  readonly size: number;
  readonly ground: Uint8Array;
  /** The base that each tile belongs to, or zero. */
  readonly bases: Int32Array;
  private readonly sites = new Map<number, Site>();
  private readonly structures: Int32Array;
  private readonly foundationJobs = new Map<number, number>();
  private readonly entrances = new Map<number, readonly number[]>();

  constructor(size: number, ground: Uint8Array = new Uint8Array(size * size)) {
    this.size = size;
    this.ground = ground;
    this.bases = new Int32Array(size * size);
    this.structures = new Int32Array(size * size);
  }

  /** Adds, replaces or (with no site) removes one. Ids are never zero. */
  setSite(id: number, site: Site | undefined): void {
    const old = this.sites.get(id);
    if (old) this.mark(id, old, false);
    if (site) this.mark(id, site, true);
  }

  site(id: number): Site | undefined {
    return this.sites.get(id);
  }

  /** The id of the building or wall on a tile, planned or standing, or zero. */
  structureIdAt(tile: number): number {
    return this.structures[tile] ?? 0;
  }

  structureAt(tile: number): Site | undefined {
    const id = this.structureIdAt(tile);
    return id === 0 ? undefined : this.sites.get(id);
  }

  /** The id of the site that lays or lifts this tile's foundation. */
  foundationJobAt(tile: number): number | undefined {
    return this.foundationJobs.get(tile);
  }

  /** The buildings and plans whose entrance this is. */
  entrancesAt(tile: number): readonly number[] {
    return this.entrances.get(tile) ?? [];
  }

  isEntrance(tile: number): boolean {
    return this.entrances.has(tile);
  }

  baseAt(tile: number): number {
    return this.bases[tile] ?? 0;
  }

  has(tile: number, flag: number): boolean {
    return ((this.ground[tile] ?? 0) & flag) !== 0;
  }

  isExplored(tile: number): boolean {
    return this.has(tile, EXPLORED);
  }

  hasFoundation(tile: number): boolean {
    return this.has(tile, FOUNDATION);
  }

  oreAt(tile: number): OreKind | undefined {
    return oreOf(this.ground[tile] ?? 0);
  }

  private mark(id: number, site: Site, present: boolean): void {
    if (present) this.sites.set(id, site);
    else this.sites.delete(id);

    if (BUILDINGS[site.kind].layer === 'foundation') {
      if (present) this.foundationJobs.set(tileAt(this.size, site), id);
      else this.foundationJobs.delete(tileAt(this.size, site));
      return;
    }
    for (const tile of tilesOf(this.size, site)) {
      // In one update, another site may have moved onto a tile before this one is moved off it.
      if (present) this.structures[tile] = id;
      else if (this.structures[tile] === id) this.structures[tile] = 0;
    }

    const entrance = entranceOf(site);
    if (!entrance) return;
    const tile = tileAt(this.size, entrance);
    const others = this.entrancesAt(tile).filter((other) => other !== id);
    const owners = present ? [...others, id].toSorted((a, b) => a - b) : others;
    if (owners.length > 0) this.entrances.set(tile, owners);
    else this.entrances.delete(tile);
  }
}
