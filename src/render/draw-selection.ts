import type { HomeView, SiteView } from '../client/directory.ts';
import { bayOf } from '../client/fleet.ts';
import type { Game } from '../client/game.ts';
import { visitorsOf } from '../client/routes/routes.ts';
import { rectOfSelection } from '../client/selection.ts';
import { berthsOf, entranceTile, type Squad } from '../client/slots.ts';
import { grown, tileCentre, tileRect } from '../client/space.ts';
import type { Board } from '../rules/board.ts';
import type { Point, Rect } from '../rules/geometry.ts';
import { patchAt } from '../rules/patch.ts';
import type { Mission } from '../rules/records.ts';
import { rectOf } from '../rules/site.ts';
import { drawRoute } from './draw-route.ts';
import { outlineSite } from './draw-sites.ts';
import { hiveLook, LOOK } from './look/look.ts';
import type { Sketch } from './sketch.ts';
import { drawRange } from './turrets.ts';

const ACCENT = { tint: LOOK.tones.accent };
const FAINT = { ...ACCENT, alpha: 0.55 };

export function shadePatch(sketch: Sketch, board: Board, tile: number, tint: string): void {
  const patch = new Set(patchAt(board, tile));
  const rim = 1.5 * sketch.pixel;
  for (const member of patch) {
    const rect = tileRect(board.size, member);
    sketch.fill(rect, { tint, alpha: 0.14 });
    const sides: [number, Rect][] = [
      [member - board.size, { ...rect, height: rim }],
      [member + board.size, { ...rect, y: rect.y + 1 - rim, height: rim }],
      [member - 1, { ...rect, width: rim }],
      [member + 1, { ...rect, x: rect.x + 1 - rim, width: rim }],
    ];
    for (const [beyond, side] of sides) {
      if (!patch.has(beyond)) sketch.fill(side, { tint, alpha: 0.7 });
    }
  }
}

export function drawRing(sketch: Sketch, at: Point, tint: string): void {
  sketch.picture(LOOK.marks.ring, at, { tint, scale: sketch.atLeast(0.7, 10) });
}

export function drawPost(sketch: Sketch, at: Point, alpha = 1): void {
  sketch.picture(LOOK.marks.shield, at, { ...ACCENT, alpha, scale: sketch.atLeast(0.7, 14) });
}

/** Outlines what is selected, and shows where its units have been sent. */
export function drawSelection(sketch: Sketch, game: Game, sites: readonly SiteView[]): void {
  const { world, selection, tool } = game;
  const { board } = world;
  if (selection?.type === 'base') {
    for (const view of sites) {
      if (world.baseOf(view)?.id === selection.id) outlineSite(sketch, view.site, FAINT);
    }
  }
  if (selection?.type === 'ground') shadePatch(sketch, board, selection.tile, ACCENT.tint);
  const rect = rectOfSelection(world, selection);
  const chosen = selection?.type === 'site' ? world.siteView(selection.id) : undefined;
  if (chosen) {
    drawRange(sketch, chosen.site, ACCENT.tint);
    outlineSite(sketch, chosen.site, ACCENT, 2 * sketch.pixel, -2 * sketch.pixel);
  } else if (rect) sketch.outline(grown(rect, 3 * sketch.pixel), ACCENT);

  if (selection?.type === 'site' && selection.berth === null && !tool) {
    for (const { route } of visitorsOf(world, selection.id)) drawRoute(sketch, world, route);
  }
  for (const { hive } of tool?.type === 'aim' ? tool.hives : []) {
    const { width } = hiveLook(hive.size).picture;
    sketch.arc(tileCentre(board.size, hive.tile), sketch.atLeast(width * 0.7, 16), 1, {
      tint: LOOK.tones.good,
    });
  }
  for (const { site } of tool?.type === 'aim' ? tool.stops : []) {
    const halo = grown(rectOf(site), 4 * sketch.pixel);
    sketch.fill(halo, { tint: LOOK.tones.good, alpha: 0.3 });
    sketch.outline(halo, { tint: LOOK.tones.good });
  }

  const squad = squadInFocus(game);
  const home = squad && world.directory.homes.get(squad.home);
  if (!home) return;
  const missions = new Map(
    berthsOf(world, squad).map(({ mission }) => [JSON.stringify(mission), mission]),
  );
  for (const mission of missions.values()) if (mission) drawMission(sketch, game, home, mission);
  const [only, ...others] = squad.berths;
  if (only !== undefined && others.length === 0) drawChosenUnit(sketch, game, home, only);
}

/** The units being ordered, or else the selected one, or else all those of the selected home. */
function squadInFocus({ tool, selection, world }: Game): Squad | undefined {
  if (tool?.type === 'aim' || tool?.type === 'fly') return tool.squad;
  if (selection?.type !== 'site') return undefined;
  const all = world.directory.homes.get(selection.id)?.home.berths.keys() ?? [];
  return { home: selection.id, berths: selection.berth === null ? [...all] : [selection.berth] };
}

function drawChosenUnit(
  sketch: Sketch,
  { world, fleet }: Game,
  home: HomeView,
  berth: number,
): void {
  const unit = world.unitIn(home.home.berths[berth]);
  const at = unit ? fleet.shown.find(({ view }) => view === unit)?.pose : bayOf(home, berth);
  if (at) drawRing(sketch, at, LOOK.tones.plain);
  // A route is drawn straight, and the way that its Truck really drives can be far from that.
  const way = unit?.haulage
    ? unit.motion.path.map((tile) => tileCentre(world.board.size, tile))
    : [];
  way
    .slice(1)
    .forEach((corner, index) => sketch.line(way[index] ?? corner, corner, { alpha: 0.3 }));
  const claimed = unit?.claim?.tile;
  if (typeof claimed === 'number') sketch.outline(tileRect(world.board.size, claimed), {});
}

function drawMission(sketch: Sketch, { world }: Game, home: HomeView, mission: Mission): void {
  const at = (tile: number): Point => tileCentre(world.board.size, tile);
  const entrance = at(entranceTile(world, home));
  switch (mission.type) {
    case 'gather':
      return shadePatch(sketch, world.board, mission.tile, ACCENT.tint);
    case 'scout':
      return mission.trips.forEach((trip, index) => {
        sketch.line(entrance, at(trip), FAINT);
        sketch.picture(LOOK.marks.dot, at(trip), { ...ACCENT, scale: 22 * sketch.pixel });
        sketch.text(String(index + 1), at(trip), 13, {});
      });
    case 'fly':
      return drawRing(sketch, at(mission.tile), ACCENT.tint);
    case 'guard':
      return drawPost(sketch, at(mission.tile));
    case 'patrol':
      sketch.line(at(mission.from), at(mission.to), FAINT);
      drawPost(sketch, at(mission.from));
      return drawPost(sketch, at(mission.to));
    case 'attack':
      sketch.line(entrance, at(mission.tile), FAINT);
      return drawRing(sketch, at(mission.tile), LOOK.tones.bad);
    case 'route':
      return drawRoute(sketch, world, mission);
    case 'explore':
      return;
  }
}
