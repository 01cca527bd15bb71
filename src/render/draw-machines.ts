import type { SiteView } from '../client/directory.ts';
import type { Light } from '../client/unit-condition.ts';
import type { ItemKind } from '../rules/content/items.ts';
import { workedBy } from '../rules/efficiency.ts';
import type { Point } from '../rules/geometry.ts';
import { conditionsOf } from '../rules/machines.ts';
import type { MachineView } from '../rules/view.ts';
import { drawWorks, onRoof } from './draw-sites.ts';
import { LOOK } from './look/look.ts';
import { baysOf } from './look/outline.ts';
import type { Sketch } from './sketch.ts';

const FLASH_MS = 1100;
const LIT_SHARE = 0.65;
export const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');
/** From the middle of the output bay, so that the product there stays in sight. */
const BESIDE_PRODUCT = 0.36;

/** Lights flash by the wall clock, or a fast game would make them strobe. */
export function isFlashLit(): boolean {
  return REDUCED_MOTION.matches || performance.now() % FLASH_MS < FLASH_MS * LIT_SHARE;
}

export function drawLight(sketch: Sketch, light: Light, at: Point, tiles: number): void {
  const pixels = light === 'stuck' || light === 'waiting' ? 11 : 5;
  sketch.picture(LOOK.lights[light].picture, at, { scale: sketch.atLeast(tiles, pixels) });
}

/** An item on a dark disc so many tiles wide. */
export function drawItemBadge(sketch: Sketch, item: ItemKind, at: Point, width: number): void {
  const { lump } = LOOK.items[item];
  sketch.picture(LOOK.marks.dot, at, { tint: LOOK.tones.dark, scale: width });
  sketch.picture(lump, at, { scale: (width * 0.76) / lump.width });
}

/** A standing machine's moving part and lights. */
export function drawMachine(
  sketch: Sketch,
  { site, off }: SiteView,
  machine: MachineView,
  time: number,
  isLit: boolean,
): void {
  const conditions = off ? (['off'] as const) : conditionsOf(machine);
  const isWorking = conditions[0] === 'running';
  drawWorks(sketch, site, workedBy(machine, time), isWorking, off && { tint: LOOK.tones.off });

  const { input, output } = baysOf(site.kind);
  for (const condition of conditions) {
    if (condition === 'blocked') {
      const { x, y } = onRoof(site, output);
      drawLight(sketch, 'stuck', { x: x + BESIDE_PRODUCT, y: y - BESIDE_PRODUCT }, 0.66);
    } else if (condition !== 'starved') {
      drawLight(sketch, isWorking ? 'working' : 'idle', onRoof(site, input), 0.55);
    } else if (isLit) drawLight(sketch, 'waiting', onRoof(site, input), 0.8);
  }
}
