import type { Point } from '../rules/geometry.ts';
import { SPEEDS } from '../rules/play.ts';
import { goToShip, toggleBuilding, toggleDemolish, turnSite } from './actions.ts';
import { onBuildBar, showNextTab } from './build-tabs.ts';
import type { Game } from './game.ts';
import type { Contact } from './gestures.ts';
import { placeAnother } from './machine-orders.ts';
import { isMachine } from './machines.ts';
import type { Pointer } from './pointer.ts';
import { rectCentre } from './space.ts';

const WHEEL_PIXELS_TO_DOUBLE = 320;
/** A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps. */
const PINCH_PIXELS_TO_DOUBLE = 70;
const KEY_PAN_PIXELS_PER_MS = 0.7;
const KEY_ZOOM = 1.4;

/** By position, so that the four keys stay together on any layout. */
const PAN_KEYS: Readonly<Record<string, Point>> = {
  KeyW: { x: 0, y: 1 },
  KeyA: { x: 1, y: 0 },
  KeyS: { x: 0, y: -1 },
  KeyD: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowLeft: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
  ArrowRight: { x: -1, y: 0 },
};

function contactOf(event: PointerEvent): Contact {
  return {
    id: event.pointerId,
    x: event.clientX,
    y: event.clientY,
    timeMs: event.timeStamp,
    touch: event.pointerType !== 'mouse',
    shift: event.shiftKey,
    secondary: event.button > 0,
  };
}

/** Connects the browser's pointer and key events to a game. The map fills the window. */
export class Input {
  private readonly game: Game;
  private readonly pointer: Pointer;
  private readonly heldKeys = new Map<string, Point>();

  constructor(game: Game, pointer: Pointer, map: HTMLElement, signal: AbortSignal) {
    this.game = game;
    this.pointer = pointer;
    const { gestures } = pointer;
    const options = { signal, passive: false };
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handle: (event: HTMLElementEventMap[Type]) => void,
    ): void => map.addEventListener(type, handle, options);

    on('pointerdown', (event) => {
      map.setPointerCapture(event.pointerId);
      gestures.down(contactOf(event));
    });
    on('pointermove', (event) => {
      gestures.move(contactOf(event));
      if (gestures.dragged) game.changed();
    });
    on('pointerup', (event) => gestures.up(contactOf(event)));
    on('pointercancel', () => gestures.cancel());
    on('mouseleave', () => pointer.leave());
    on('contextmenu', (event) => event.preventDefault());
    // Otherwise the click that follows a tap lands on the panel that the tap has just opened.
    on('touchend', (event) => event.cancelable && event.preventDefault());
    on('wheel', (event) => {
      event.preventDefault();
      const toDouble = event.ctrlKey ? PINCH_PIXELS_TO_DOUBLE : WHEEL_PIXELS_TO_DOUBLE;
      pointer.zoom({ x: event.clientX, y: event.clientY }, 2 ** (-event.deltaY / toDouble));
      pointer.explain(null);
      pointer.hoverAgain();
    });
    // First in line, or the Escape that closes a dialog would find it gone and act here too.
    addEventListener('keydown', (event) => this.keyDown(event), { signal, capture: true });
    addEventListener('keyup', (event) => this.keyUp(event), options);
    addEventListener('blur', () => this.letGo(), options);
    signal.addEventListener('abort', () => this.letGo());
  }

  /** Carries on whatever is being held, for one frame. */
  advance(elapsedMs: number): void {
    const pixels = elapsedMs * KEY_PAN_PIXELS_PER_MS;
    for (const { x, y } of this.heldKeys.values())
      this.pointer.pan({ x: x * pixels, y: y * pixels });
    if (this.heldKeys.size > 0) this.pointer.hoverAgain();
    this.pointer.scrollAtEdge(elapsedMs);
  }

  private letGo(): void {
    this.heldKeys.clear();
    this.pointer.leave();
  }

  private keyUp(event: KeyboardEvent): void {
    this.heldKeys.delete(event.code);
    this.pointer.hoverAgain(event.shiftKey);
  }

  private keyDown(event: KeyboardEvent): void {
    const isOurs = !event.ctrlKey && !event.metaKey && !event.altKey;
    const isTyping = event.target instanceof Element && event.target.matches('input, select');
    if (!isOurs || isTyping || document.querySelector('[role="dialog"]')) return;
    const direction = PAN_KEYS[event.code];
    if (direction) this.heldKeys.set(event.code, direction);
    else if (!event.repeat || event.key === '.') this.press(event);
    this.pointer.hoverAgain(event.shiftKey);
    this.game.changed();
  }

  private press({ key, code }: KeyboardEvent): void {
    const { game, pointer } = this;
    const { tool, selection, camera, world } = game;
    const kind = onBuildBar(game).find((_, index) => code === `Digit${index + 1}`);
    if (kind) return toggleBuilding(game, kind);
    const selected = selection?.type === 'site' ? world.siteView(selection.id) : undefined;
    const shiftSpeed = (by: number): void =>
      game.setSpeed(SPEEDS[SPEEDS.indexOf(game.speed) + by] ?? game.speed);

    switch (key.toLowerCase()) {
      case 'escape':
        return game.back();
      case 'p':
        return game.setPaused(!game.paused);
      case '.':
        return game.paused ? game.step() : undefined;
      case '[':
        return shiftSpeed(-1);
      case ']':
        return shiftSpeed(1);
      case 'h':
        return goToShip(game);
      case 'q':
        return selected && isMachine(selected.site.kind) ? placeAnother(game, selected) : undefined;
      case 't':
        return showNextTab(game);
      case 'o':
        return game.showOverlay(!game.showsOverlay);
      case 'x':
        return toggleDemolish(game);
      case 'r':
        if (tool?.type === 'place') return tool.turn();
        return selected && turnSite(game, selected);
      case 'b':
        if (tool?.type === 'lay') tool.setShape(tool.shape === 'line' ? 'block' : 'line');
        return;
      case '+':
      case '=':
        return pointer.zoom(rectCentre(camera.clearing), KEY_ZOOM);
      case '-':
        return pointer.zoom(rectCentre(camera.clearing), 1 / KEY_ZOOM);
    }
  }
}
