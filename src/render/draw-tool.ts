import { isHome } from '../client/directory.ts';
import type { Game } from '../client/game.ts';
import { grown, tileCentre, tileRect } from '../client/space.ts';
import type { AimTool } from '../client/tools/aim.ts';
import type { Clearance } from '../client/tools/demolish.ts';
import type { Preview } from '../client/tools/preview.ts';
import type { World } from '../client/world.ts';
import type { Board } from '../rules/board.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import { GUARD_SPREAD } from '../rules/content/units.ts';
import { type Point, pointOf, tileAt } from '../rules/geometry.ts';
import { scoutReachOf } from '../rules/research.ts';
import { centreOf, type Placement, rectOf } from '../rules/site.ts';
import { drawPost, drawRing, shadePatch } from './draw-selection.ts';
import {
  drawLinks,
  drawProduct,
  drawUnbuilt,
  fillSite,
  inLineWithWall,
  outlineSite,
  UNBUILT_ALPHA,
  wallAt,
} from './draw-sites.ts';
import { LOOK } from './look/look.ts';
import type { Sketch } from './sketch.ts';
import { drawRange } from './turrets.ts';

const { accent, good, bad } = LOOK.tones;

/** Shows what the tool in hand would do. */
export function drawTool(sketch: Sketch, game: Game): void {
  const { tool, world } = game;
  const { board } = world;
  switch (tool?.type) {
    case 'place':
      if (!tool.preview) return;
      drawPreview(sketch, board, tool.preview);
      return tool.recipe && drawProduct(sketch, tool.preview.placement, tool.recipe);
    case 'lay':
      return tool.preview && drawPreview(sketch, board, tool.preview);
    case 'demolish':
      return tool.preview && drawClearance(sketch, board, tool.preview);
    case 'aim':
      return drawAim(sketch, world, tool);
    case 'fly':
      return drawReach(sketch, world, tool.entrance);
    case 'moveUnit':
      for (const view of game.sitesInView ?? []) {
        if (!isHome(view) || tool.vacancyIn(view) === undefined) continue;
        sketch.fill(rectOf(view.site), { tint: good, alpha: 0.3 });
        sketch.outline(grown(rectOf(view.site), 3 * sketch.pixel), { tint: good });
      }
      return;
    case undefined:
      return;
  }
}

function drawPreview(sketch: Sketch, board: Board, { sites, refused, shutIn }: Preview): void {
  const tiles = new Set(sites.map((site) => tileAt(board.size, site)));
  for (const site of sites) {
    fillSite(sketch, site, { tint: good, alpha: 0.18 });
    drawLinks(sketch, site, (neighbour) =>
      tiles.has(tileAt(board.size, neighbour)) ? { tint: good, alpha: UNBUILT_ALPHA } : undefined,
    );
  }
  const isWall = (at: Point): boolean =>
    tiles.has(tileAt(board.size, at)) || wallAt(board, at) !== undefined;
  for (const site of sites) {
    drawRange(sketch, site, good);
    drawUnbuilt(sketch, inLineWithWall(site, isWall), good);
  }
  for (const site of refused) {
    fillSite(sketch, site, { tint: bad, alpha: 0.3 });
    if (BUILDINGS[site.kind].layer === 'building') drawUnbuilt(sketch, site, bad);
    else sketch.picture(LOOK.marks.cross, centreOf(site), { tint: bad });
  }
  for (const tile of shutIn.patches) shadePatch(sketch, board, tile, bad);
  for (const tile of [...shutIn.entrances, ...shutIn.patches]) {
    const style = { tint: bad, scale: sketch.atLeast(0.9, 18) };
    sketch.picture(LOOK.marks.warning, tileCentre(board.size, tile), style);
  }
}

function drawClearance(sketch: Sketch, board: Board, clearance: Clearance): void {
  const { tiles, doomed, plans, spared } = clearance;
  for (const tile of tiles) sketch.fill(tileRect(board.size, tile), { tint: bad, alpha: 0.14 });
  const standing = doomed.map(
    ({ tile, kind }): Placement =>
      board.structureAt(tile) ?? { kind, facing: 'down', ...pointOf(board.size, tile) },
  );
  for (const site of [...standing, ...plans.map((plan) => plan.site)]) {
    fillSite(sketch, site, { tint: bad, alpha: 0.3 });
    outlineSite(sketch, site, { tint: bad });
  }
  for (const { site } of spared) outlineSite(sketch, site, { tint: good });
}

function drawReach(sketch: Sketch, { board, research }: World, entrance: number): void {
  sketch.circle(tileCentre(board.size, entrance), scoutReachOf(research), {
    tint: accent,
    alpha: 0.8,
  });
}

function drawAim(sketch: Sketch, world: World, tool: AimTool): void {
  const { board } = world;
  const { mission, hovered, patrolFrom } = tool;
  const at = hovered === undefined ? undefined : tileCentre(board.size, hovered);
  const from = patrolFrom === undefined ? undefined : tileCentre(board.size, patrolFrom);
  if (mission === 'scout') drawReach(sketch, world, tool.entrance);
  if (from) drawPost(sketch, from);
  if (from && at) sketch.line(from, at, { tint: accent, alpha: 0.55 });
  if (hovered !== undefined && mission === 'gather') shadePatch(sketch, board, hovered, good);
  if (at) drawRing(sketch, at, accent);
  if (at && mission === 'guard')
    sketch.circle(at, GUARD_SPREAD + 0.5, { tint: accent, alpha: 0.6 });
}
