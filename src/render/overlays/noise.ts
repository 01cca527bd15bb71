import type { SiteView } from '../../client/directory.ts';
import type { Game } from '../../client/game.ts';
import { reachFrom } from '../../client/noise-zone.ts';
import { least } from '../../rules/least.ts';
import { contains, grown } from '../../client/space.ts';
import { BUILDINGS } from '../../rules/content/buildings.ts';
import { UNITS } from '../../rules/content/units.ts';
import { isNight } from '../../rules/daylight.ts';
import type { Point } from '../../rules/geometry.ts';
import { NOISE_CELL, type NoiseSource } from '../../rules/noise.ts';
import { centreOf } from '../../rules/site.ts';
import { LOOK } from '../look/look.ts';
import type { Sketch } from '../sketch.ts';
import type { LegendLine, Overlay } from './overlay.ts';

const LOUD = { tint: LOOK.ground.noiseEdge };
/** Figures that are closer than this would run together. */
const FIGURE_PIXELS = 28;

function isAtWork({ site, machine, turret }: SiteView): boolean {
  if (site.planned) return false;
  return turret ? turret.target !== null : (machine?.endsAt ?? 0) > 0;
}

/** The things in view that are making noise, or from far out, the cells that they are in. */
function loudThings({ world, camera, fleet, clock, sitesInView }: Game): NoiseSource[] {
  const view = grown(camera.view, NOISE_CELL);
  if (!sitesInView) return world.noise.filter((source) => contains(view, source));
  const buildings = sitesInView
    .filter((one) => BUILDINGS[one.site.kind].noise > 0 && isAtWork(one))
    .map(({ site }) => ({ ...centreOf(site), noise: BUILDINGS[site.kind].noise }));
  const units = fleet.shown.flatMap(({ view: { unit, motion, status }, pose }) => {
    const { noise } = UNITS[unit.kind];
    const isLoud =
      noise?.while === 'mining' ? status?.activity === 'mining' : motion.end > clock.time;
    return noise && isLoud && contains(view, pose) ? { ...pose, noise: noise.level } : [];
  });
  return [...buildings, ...units];
}

function drawFigure(sketch: Sketch, at: Point, noise: number): void {
  const radius = (8 + 1.6 * Math.sqrt(Math.min(noise, 25))) * sketch.pixel;
  sketch.picture(LOOK.marks.dot, at, { tint: LOOK.tones.dark, alpha: 0.85, scale: 2 * radius });
  sketch.picture(LOOK.marks.ring, at, { ...LOUD, scale: radius });
  sketch.picture(LOOK.marks.ring, at, { ...LOUD, alpha: 0.4, scale: radius * 1.4 });
  sketch.text(String(Math.ceil(noise)), at, 12, {});
}

/** The zone itself is shaded along with the fog. */
export const NOISE: Overlay = {
  name: 'Noise',

  draw(sketch, game) {
    const hasRoom = game.camera.shot.scale * (game.sitesInView ? 2 : NOISE_CELL) >= FIGURE_PIXELS;
    for (const source of loudThings(game)) {
      if (hasRoom) drawFigure(sketch, source, source.noise);
      else sketch.picture(LOOK.marks.dot, source, { ...LOUD, scale: 7 * sketch.pixel });
    }
  },

  legend({ world }) {
    const loudest = least(world.noise, ({ noise }) => -noise);
    if (!loudest) return [{ text: 'Silent: no hive can hear you' }];
    const night = isNight(world.tick);
    const reach = (atNight: boolean): number => reachFrom(world.noise, loudest, atNight);
    const lines: LegendLine[] = [{ text: `Heard ${reach(night)} m away`, mark: LOUD.tint }];
    if (!night) lines.push({ text: `${reach(true)} m at night`, mark: LOOK.ground.nightEdge });
    return [...lines, { text: 'Rings mark what is loud' }];
  },
};
