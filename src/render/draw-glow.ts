import { ahead } from '../client/bearings.ts';
import type { Crowd } from '../client/crowd.ts';
import type { Game } from '../client/game.ts';
import { contains, grown, tileCentre, tileUnder } from '../client/space.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import { centreOf, rectOf } from '../rules/site.ts';
import { hiveLook, LOOK } from './look/look.ts';
import type { Sketch } from './sketch.ts';

const LAMP_REACH = 3;

/** The light that buildings, units, hives and creatures throw on the ground at night. */
export function drawGlow(sketch: Sketch, game: Game, crowd: Crowd, darkness: number): void {
  const { world, camera, fleet, sitesInView } = game;
  if (darkness === 0 || !sitesInView) return;
  const { glow } = LOOK.marks;
  const { lamp, fire, swarm } = LOOK.tones;
  const view = grown(camera.view, LAMP_REACH);

  for (const { site, off } of sitesInView) {
    if (BUILDINGS[site.kind].layer !== 'building' || off) continue;
    if (site.planned && !site.ruined) continue;
    const { width, height } = rectOf(site);
    const scale = Math.max(width, height) + 2 * LAMP_REACH;
    const tint = site.ruined ? fire : lamp;
    sketch.picture(glow, centreOf(site), { tint, scale, alpha: 0.62 * darkness });
  }
  for (const { view: unit, pose } of fleet.shown) {
    if (unit.motion.inside || !contains(view, pose)) continue;
    const style = { tint: lamp, scale: 3.5, alpha: 0.6 * darkness };
    sketch.picture(glow, ahead(pose, pose.heading, 0.7), style);
  }
  for (const { hive } of world.directory.hives.values()) {
    const at = tileCentre(world.board.size, hive.tile);
    const scale = 2.6 * hiveLook(hive.size).picture.width;
    if (contains(view, at)) sketch.picture(glow, at, { tint: swarm, scale, alpha: darkness });
  }
  // One glow to a tile, since a heap of creatures needs no more.
  const lit = new Set<number>();
  const style = { tint: swarm, scale: 3.6, alpha: 0.6 * darkness };
  for (const one of crowd.shown.values()) {
    const tile = tileUnder(world.board.size, one);
    if (lit.has(tile) || !contains(view, one)) continue;
    lit.add(tile);
    sketch.picture(glow, one, style);
  }
}
