import type { IParticle } from 'pixi.js';
import type { SiteView } from '../client/directory.ts';
import { tileCentre } from '../client/space.ts';
import type { World } from '../client/world.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import { chunkRect, isOnMap, tileAt, tilesIn } from '../rules/geometry.ts';
import { centreOf, rectOf } from '../rules/site.ts';
import type { Atlas } from './atlas.ts';
import {
  drawBody,
  drawEntrance,
  drawLinks,
  drawProduct,
  drawUnbuilt,
  fillSite,
  UNBUILT_ALPHA,
} from './draw-sites.ts';
import { scatter } from './ground.ts';
import { Layer } from './layer.ts';
import { LOOK } from './look/look.ts';
import { Sketch } from './sketch.ts';

interface ChunkArt {
  readonly ore: IParticle[];
  readonly floor: IParticle[];
  readonly structures: IParticle[];
}

/** What stands still, drawn once for each chunk in view and kept until that chunk changes. */
export class Scenery {
  /** Under the fog. */
  readonly ore: Layer;
  /** Over it, so that the player's own things are always bright. */
  readonly built: Layer;
  private readonly atlas: Atlas;
  private art = new Map<number, ChunkArt>();

  constructor(atlas: Atlas) {
    this.atlas = atlas;
    this.ore = new Layer(atlas);
    this.built = new Layer(atlas);
  }

  /** Returns whether the picture changed. */
  show(world: World, chunks: readonly number[], stale: ReadonlySet<number>): boolean {
    const kept = (chunk: number): ChunkArt | undefined =>
      stale.has(chunk) ? undefined : this.art.get(chunk);
    if (chunks.length === this.art.size && chunks.every(kept)) return false;

    this.art = new Map(chunks.map((chunk) => [chunk, kept(chunk) ?? this.draw(world, chunk)]));
    const all = (part: keyof ChunkArt): IParticle[] =>
      [...this.art.values()].flatMap((art) => art[part]);
    const oreChanged = this.ore.show(all('ore'));
    return this.built.show(all('floor').concat(all('structures'))) || oreChanged;
  }

  forget(): void {
    this.art.clear();
    this.ore.show([]);
    this.built.show([]);
  }

  private draw(world: World, chunk: number): ChunkArt {
    const { board } = world;
    const ore = new Sketch(this.atlas);
    for (const tile of tilesIn(board.size, chunkRect(board.size, chunk))) {
      const kind = board.oreAt(tile);
      const heaps = kind && LOOK.items[kind].heaps;
      const heap = heaps?.[scatter(tile) % heaps.length];
      if (heap) ore.picture(heap, tileCentre(board.size, tile));
    }
    const floor = new Sketch(this.atlas);
    const structures = new Sketch(this.atlas);
    const sites = [...world.directory.sitesInChunk(chunk)];
    for (const view of sites.toSorted((a, b) => a.site.y - b.site.y || a.site.x - b.site.x)) {
      drawSite(world, floor, structures, view);
    }
    return { ore: ore.particles, floor: floor.particles, structures: structures.particles };
  }
}

function drawSite({ board }: World, floor: Sketch, structures: Sketch, view: SiteView): void {
  const { site } = view;
  const { tones } = LOOK;
  const isFoundation = BUILDINGS[site.kind].layer === 'foundation';
  drawLinks(floor, site, (neighbour) => {
    const other = board.structureAt(tileAt(board.size, neighbour));
    if (!isOnMap(board.size, neighbour) || other?.kind !== site.kind) return undefined;
    return site.planned || other.planned ? { tint: tones.plan, alpha: UNBUILT_ALPHA } : {};
  });
  if (site.planned) drawUnbuilt(isFoundation ? floor : structures, site, tones.plan);
  else if (!isFoundation) drawBody(structures, site, view.off && { tint: tones.off });
  if (view.setting) drawProduct(structures, site, view.setting.recipe);
  if (site.planned) return;

  drawEntrance(floor, site, view.off ? tones.off : tones.accent);
  if (view.job) {
    const { width, height } = rectOf(site);
    fillSite(structures, site, { tint: tones.bad, alpha: 0.3 });
    structures.picture(LOOK.marks.cross, centreOf(site), {
      tint: tones.bad,
      scale: Math.min(width, height),
    });
  }
}
