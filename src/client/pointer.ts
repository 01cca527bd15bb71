import type { Point } from '../rules/geometry.ts';
import type { Game } from './game.ts';
import { type Contact, type Drag, Gestures, type GestureTarget } from './gestures.ts';
import { pick, type Press, rectOfSelection, type Selection } from './selection.ts';
import { around, clamp, grown } from './space.ts';

const FINGER_REACH_PIXELS = 22;
const MOUSE_REACH_PIXELS = 8;
const EDGE_PIXELS = 28;
const EDGE_PIXELS_PER_MS = 0.45;

export type Explain = (subject: { selection: Selection; at: Point } | null) => void;

/** Gives gestures their meaning in a game. */
export class Pointer implements GestureTarget {
  readonly gestures = new Gestures(this);
  private readonly game: Game;
  private readonly show: Explain;
  private mouse: Contact | undefined;

  constructor(game: Game, explain: Explain) {
    this.game = game;
    this.show = explain;
  }

  grab(at: Contact): Drag<Contact> | undefined {
    const { game } = this;
    const { tool } = game;
    this.mouse = undefined;
    game.camera.stop();
    game.keepInView(undefined);
    const drag = tool?.grab?.(this.pressAt(at));
    return (
      drag && {
        move: (to) => drag.move(this.pressAt(to)),
        // A key may have put the tool away in mid-drag.
        end: (to, moved) =>
          game.tool === tool ? drag.end(this.pressAt(to), moved) : drag.cancel(),
        cancel: () => drag.cancel(),
      }
    );
  }

  tap(at: Contact): void {
    const { game } = this;
    if (at.secondary) return game.back();
    if (game.tool) return game.tool.tap?.(this.pressAt(at));
    const press = this.pressAt(at);
    game.select(pick(game.world, game.fleet.shown, press));
    const isUnit = game.selection?.type === 'site' && game.selection.berth !== null;
    const rect = isUnit ? around(press, 1) : rectOfSelection(game.world, game.selection);
    game.keepInView(rect && grown(rect, 1));
  }

  hover(at: Contact): void {
    this.mouse = at;
    this.game.tool?.hover?.(this.pressAt(at));
  }

  /** Reads a resting mouse again, after Shift, the tool or the view has changed under it. */
  hoverAgain(shift = this.mouse?.shift ?? false): void {
    if (this.mouse) this.hover({ ...this.mouse, shift });
  }

  leave(): void {
    this.mouse = undefined;
    this.gestures.cancel();
  }

  explain(at: Contact | null): boolean {
    const { world, fleet, tool } = this.game;
    const selection = at && !tool ? pick(world, fleet.shown, this.pressAt(at)) : null;
    this.show(at && selection && { selection, at });
    return selection !== null;
  }

  pan(by: Point): void {
    this.game.camera.stop();
    this.game.camera.pan(by);
    this.game.keepInView(undefined);
  }

  fling(velocity: Point): void {
    this.game.camera.fling(velocity);
    this.game.changed();
  }

  zoom(about: Point, factor: number): void {
    this.game.camera.zoom(about, factor);
    this.game.keepInView(undefined);
  }

  /** Scrolls while a drag is held at the edge of the clearing. */
  scrollAtEdge(elapsedMs: number): void {
    const at = this.gestures.dragged;
    if (!at) return;
    const { x, y, width, height } = grown(this.game.camera.clearing, -EDGE_PIXELS);
    const push = (value: number, low: number, high: number): number =>
      clamp((clamp(value, low, high) - value) / EDGE_PIXELS, -1, 1) *
      EDGE_PIXELS_PER_MS *
      elapsedMs;
    const by = { x: push(at.x, x, x + width), y: push(at.y, y, y + height) };
    if (by.x === 0 && by.y === 0) return;
    this.pan(by);
    this.gestures.move(at);
  }

  private pressAt(at: Contact): Press {
    const { camera } = this.game;
    const reach = (at.touch ? FINGER_REACH_PIXELS : MOUSE_REACH_PIXELS) / camera.shot.scale;
    return { ...camera.toMap(at), touch: at.touch, shift: at.shift, reach };
  }
}
