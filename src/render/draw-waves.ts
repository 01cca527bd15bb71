import { ahead } from '../client/bearings.ts';
import type { Camera } from '../client/camera.ts';
import type { Game } from '../client/game.ts';
import { contains, grown, rectCentre, tileCentre } from '../client/space.ts';
import type { Point } from '../rules/geometry.ts';
import { isFlashLit } from './draw-machines.ts';
import { LOOK } from './look/look.ts';
import type { Sketch } from './sketch.ts';

const RED = { tint: LOOK.tones.bad };
const DARK = { tint: LOOK.tones.dark, alpha: 0.8 };
const ARROW_INSET_PIXELS = 52;

/** Each wave's way in, under whatever walks along it. */
export function drawWaveRoutes(sketch: Sketch, { world, camera }: Game): void {
  const view = grown(camera.view, 1);
  const scale = sketch.atLeast(0.34, 4);
  for (const { state, dots } of world.threat.waves) {
    for (const tile of state === 'returning' ? [] : dots) {
      const at = tileCentre(world.board.size, tile);
      if (!contains(view, at)) continue;
      sketch.picture(LOOK.marks.dot, at, { ...DARK, scale: scale * 1.4 });
      sketch.picture(LOOK.marks.dot, at, { ...RED, scale });
    }
  }
}

/** Where each wave comes from, what it makes for and where it has struck. */
export function drawWaveWarnings(sketch: Sketch, { world, camera, paused }: Game): void {
  const style = { ...RED, alpha: paused || isFlashLit() ? 1 : 0.25 };
  for (const { state, isGuard, from, target, struck, lossAt } of world.threat.waves) {
    if (state === 'returning') continue;
    if (state === 'gathering') drawEdgeArrow(sketch, camera, from, style.alpha);
    if (!isGuard) {
      const at = tileCentre(world.board.size, target);
      const radius = sketch.atLeast(1, 12);
      sketch.arc(at, radius, 1, style);
      for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 2) {
        sketch.line(ahead(at, turn, radius * 0.65), ahead(at, turn, radius * 1.35), style, 3);
      }
    }
    const blow = lossAt ?? struck;
    if (blow === null) continue;
    const at = tileCentre(world.board.size, blow);
    sketch.picture(LOOK.marks.warning, at, { ...style, scale: sketch.atLeast(0.8, 20) });
  }
}

/** It keeps to the part of the screen that no control covers, and points the way that they come. */
function drawEdgeArrow(sketch: Sketch, camera: Camera, from: Point, alpha: number): void {
  const room = grown(camera.clearing, -ARROW_INSET_PIXELS);
  const { x, y } = rectCentre(room);
  const at = camera.toMap({ x: x + (from.x * room.width) / 2, y: y + (from.y * room.height) / 2 });
  const turn = Math.atan2(from.y, from.x);
  const { pixel } = sketch;
  const { picture } = LOOK.creatures.skitter;
  sketch.picture(LOOK.marks.dot, at, { ...DARK, scale: 42 * pixel });
  sketch.picture(LOOK.marks.ring, at, { ...RED, scale: 21 * pixel });
  sketch.picture(picture, at, { turn: turn + Math.PI, scale: (32 * pixel) / picture.width });
  const tip = ahead(at, turn, 31 * pixel);
  sketch.picture(LOOK.marks.arrow, tip, { ...RED, alpha, turn, scale: 50 * pixel });
}
