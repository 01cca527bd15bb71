import type { IParticle } from 'pixi.js';
import type { SiteView } from '../client/directory.ts';
import { scatter } from '../client/scatter.ts';
import { tileCentre } from '../client/space.ts';
import type { World } from '../client/world.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import { chunkRect, tilesIn } from '../rules/geometry.ts';
import { centreOf, rectOf } from '../rules/site.ts';
import type { Atlas } from './atlas.ts';
import { drawRebuilding, drawRuin } from './draw-damage.ts';
import {
  drawBody,
  drawEntrance,
  drawLinks,
  drawProduct,
  drawUnbuilt,
  fillSite,
  inLineWithWall,
  UNBUILT_ALPHA,
  wallAt,
} from './draw-sites.ts';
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
  /** Under the fog, with the light that falls on the ground. */
  readonly ore: Layer;
  /** Over it, so that the player's own things are always bright. */
  readonly built: Layer;
  private readonly atlas: Atlas;
  private art = new Map<number, ChunkArt>();
  private heaps: IParticle[] = [];
  private glows: IParticle[] = [];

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
    this.heaps = all('ore');
    const oreChanged = this.ore.show(this.glows.concat(this.heaps));
    return this.built.show(all('floor').concat(all('structures'))) || oreChanged;
  }

  /** Light shares the ore's layer, so it costs no draw call. Returns whether the picture changed. */
  light(glows: IParticle[]): boolean {
    if (glows.length + this.glows.length === 0) return false;
    this.glows = glows;
    return this.ore.show(glows.concat(this.heaps));
  }

  forget(): void {
    this.heaps = [];
    this.glows = [];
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
  const body = inLineWithWall(site, (at) => wallAt(board, at) !== undefined);
  const layer = isFoundation ? floor : structures;
  if (site.ruined) {
    drawRuin(layer, site);
    if (view.job) drawRebuilding(layer, body);
    return;
  }
  drawLinks(floor, site, (neighbour) => {
    const other = wallAt(board, neighbour);
    if (!other || other.ruined) return undefined;
    return site.planned || other.planned ? { tint: tones.plan, alpha: UNBUILT_ALPHA } : {};
  });
  if (site.planned) drawUnbuilt(layer, body, tones.plan);
  else if (!isFoundation) drawBody(structures, body, view.off && { tint: tones.off });
  if (view.setting) drawProduct(structures, site, view.setting.recipe);
  if (site.planned) return;

  drawEntrance(floor, site, view.off ? tones.off : tones.accent);
  if (view.job && !view.job.repair) {
    const { width, height } = rectOf(site);
    fillSite(structures, site, { tint: tones.bad, alpha: 0.3 });
    structures.picture(LOOK.marks.cross, centreOf(site), {
      tint: tones.bad,
      scale: Math.min(width, height),
    });
  }
}
