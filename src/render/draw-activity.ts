import { ahead } from '../client/bearings.ts';
import { progressOf } from '../client/clock.ts';
import type { SiteView } from '../client/directory.ts';
import { bayOf, type ShownUnit } from '../client/fleet.ts';
import type { Game } from '../client/game.ts';
import { isMachine, machineOf } from '../client/machines.ts';
import { Inspector } from '../client/site-condition.ts';
import { contains, grown } from '../client/space.ts';
import { berthCondition } from '../client/unit-condition.ts';
import { BUILDINGS } from '../rules/content/buildings.ts';
import { UNITS } from '../rules/content/units.ts';
import type { Point } from '../rules/geometry.ts';
import { type JobType, typeOfJob } from '../rules/health.ts';
import type { Site } from '../rules/records.ts';
import { centreOf, rectOf } from '../rules/site.ts';
import { drawDamage, drawHealth } from './draw-damage.ts';
import { drawLight, drawMachine, isFlashLit } from './draw-machines.ts';
import { drawBody } from './draw-sites.ts';
import { LOOK } from './look/look.ts';
import type { Sketch } from './sketch.ts';
import type { Turrets } from './turrets.ts';

const FLYING_SHADOW = { x: 0.22, y: 0.34 };
const DRILL_SHAKE = 0.035;
const JOB_TONES: Readonly<Record<JobType, string>> = {
  build: LOOK.tones.accent,
  repair: LOOK.tones.plan,
  demolish: LOOK.tones.bad,
};

/** A corner that the units resting along the front leave free. */
function backCornerOf(site: Site): Point {
  const { x, y, width, height } = grown(rectOf(site), -0.25);
  return { x: site.facing === 'right' ? x : x + width, y: site.facing === 'up' ? y + height : y };
}

/** What changes on buildings and plans: progress, lights, guns, health and units still being made. */
export function drawSiteActivity(
  sketch: Sketch,
  game: Game,
  sites: readonly SiteView[],
  turrets: Turrets,
): void {
  const { time } = game.clock;
  const isLit = game.paused || isFlashLit();
  const inspector = new Inspector(game.world);
  for (const view of sites) {
    const { site, job } = view;
    if (job?.work) {
      const share = progressOf(job.work, time);
      const { width, height, y } = rectOf(site);
      if (site.planned) drawBody(sketch, site, { alpha: share, scale: 0.85 + 0.15 * share });
      const tint = JOB_TONES[typeOfJob(site, job)];
      sketch.bar({ x: centreOf(site).x, y: y + height - 0.2 }, width * 0.8, share, tint);
    }
    if (BUILDINGS[site.kind].layer !== 'building' || (site.ruined && !job)) continue;
    const machine = isMachine(site.kind) && !site.planned ? machineOf(view) : undefined;
    const hasOwnLights = machine !== undefined || (view.turret !== undefined && !site.planned);
    const light = hasOwnLights ? undefined : inspector.conditionOf(view)?.light;
    if (machine) drawMachine(sketch, view, machine, time, isLit);
    if (light) drawLight(sketch, light, backCornerOf(site), 0.55);
    if (job && job.rank > 0 && job.crew === null) {
      const style = { tint: LOOK.tones.accent, turn: -Math.PI / 2, scale: 1.8 };
      sketch.picture(LOOK.marks.arrow, centreOf(site), style);
    }
    if (!site.ruined) drawUnitsBeingMade(sketch, game, view.id);
  }
  turrets.draw(sketch, sites, isLit);
  for (const view of sites) drawDamage(sketch, view, isLit);
}

function drawUnitsBeingMade(sketch: Sketch, { world, clock }: Game, id: number): void {
  const home = world.directory.homes.get(id);
  home?.home.berths.forEach(({ kind, unit, making }, index) => {
    if (kind === null || unit !== null) return;
    const bay = bayOf(home, index);
    const share = making ? progressOf(making, clock.time) : 0;
    const style = { turn: bay.heading, scale: bay.width, alpha: 0.3 + 0.5 * share };
    sketch.picture(LOOK.units[kind].picture, bay, style);
    sketch.bar({ x: bay.x, y: bay.y + 0.34 }, bay.width * 0.7, share, LOOK.tones.plan);
  });
}

/** Ground units first, then flyers over them. From far out each is a dot. */
export function drawUnits(sketch: Sketch, game: Game, isFar: boolean): void {
  const view = grown(game.camera.view, 1);
  const inView = game.fleet.shown.filter(({ pose }) => contains(view, pose));
  for (const flies of [false, true]) {
    for (const shown of inView) {
      const { unit, motion } = shown.view;
      if (UNITS[unit.kind].flies !== flies) continue;
      if (!isFar) drawUnit(sketch, game, shown);
      else {
        const tint = motion.held === 'noPath' ? LOOK.tones.bad : LOOK.units[unit.kind].colour;
        sketch.picture(LOOK.marks.dot, shown.pose, { tint, scale: sketch.atLeast(0.9, 4) });
      }
    }
  }
}

function drawUnit(sketch: Sketch, { world, clock }: Game, { view, pose }: ShownUnit): void {
  const { unit, motion, status, storage, damage } = view;
  const { picture } = LOOK.units[unit.kind];
  const home = world.directory.homes.get(unit.home);
  const scale = home && motion.inside ? bayOf(home, unit.berth).width : sketch.atLeast(1, 12);
  const shake =
    status?.activity === 'mining' ? Math.sin(clock.time * 1.3 + view.id) * DRILL_SHAKE : 0;
  const style = { turn: pose.heading, scale };
  if (UNITS[unit.kind].flies && !motion.inside) {
    const below = { x: pose.x + FLYING_SHADOW.x, y: pose.y + FLYING_SHADOW.y };
    sketch.picture(picture, below, { ...style, tint: LOOK.tones.dark, alpha: 0.4 });
  }
  sketch.picture(picture, ahead(pose, pose.heading, shake), style);

  const [cargo] = storage?.stacks ?? [];
  if (cargo)
    sketch.picture(LOOK.items[cargo.item].lump, ahead(pose, pose.heading, -0.15 * scale), {
      scale: 0.5 * scale,
    });
  if (status?.activity === 'mining' && status.progress) {
    const tint = LOOK.items[status.item ?? 'basalite'].colour;
    sketch.bar({ x: pose.x, y: pose.y + 0.48 }, 0.7, progressOf(status.progress, clock.time), tint);
  }

  const health = 1 - (damage?.lost ?? 0) / UNITS[unit.kind].health;
  drawHealth(sketch, { x: pose.x, y: pose.y - 0.55 * scale }, 0.7 * scale, health);

  const berth = home?.home.berths[unit.berth];
  const light = home && berth && berthCondition(world, home, berth).light;
  if (light === 'stuck' || light === 'waiting') {
    drawLight(sketch, light, { x: pose.x + 0.3, y: pose.y - 0.35 }, 0.45);
  }
}
