import type { Game } from '../client/game.ts';
import { Input } from '../client/input.ts';
import { type Explain, Pointer } from '../client/pointer.ts';
import { MapView } from './map-view.ts';
import { sharedStage } from './stage.ts';

const FIRST_FRAME_MS = 16;

/**
 * Shows a game in an element and takes its input, until the signal aborts. Frames are asked for
 * only while something changes. The element's `data-view` tells where the camera has come to rest.
 */
export async function runMap(
  game: Game,
  element: HTMLElement,
  explain: Explain,
  signal: AbortSignal,
): Promise<void> {
  const stage = await sharedStage();
  if (signal.aborted) return;
  const { canvas } = stage.renderer;
  const { camera } = game;
  const map = new MapView(stage, game);
  const input = new Input(game, new Pointer(game, explain), element, signal);
  let request: number | undefined;
  let lastMs: number | undefined;

  function frame(nowMs: number): void {
    const elapsedMs = nowMs - (lastMs ?? nowMs - FIRST_FRAME_MS);
    request = undefined;
    input.advance(elapsedMs);
    const isMoving = game.advance(elapsedMs);
    if (map.draw(elapsedMs) || isMoving) wake();
    lastMs = request === undefined ? undefined : nowMs;
    const view = camera.isMoving ? '' : JSON.stringify(camera.shot);
    if (element.dataset.view !== view) element.dataset.view = view;
  }

  function wake(): void {
    if (camera.width > 0 && !signal.aborted) request ??= requestAnimationFrame(frame);
  }

  const resizes = new ResizeObserver(() => {
    camera.resize(element.clientWidth, element.clientHeight);
    map.resize(camera.width, camera.height);
    // Resizing clears the canvas, and waiting a frame would show it black.
    game.advance(0);
    map.draw(0);
    game.changed();
  });
  const restore = (): void => {
    map.invalidate();
    wake();
  };
  element.append(canvas);
  resizes.observe(element);
  game.listeners.add({ changed: wake });
  canvas.addEventListener('webglcontextrestored', restore, { signal });
  signal.addEventListener('abort', () => {
    if (request !== undefined) cancelAnimationFrame(request);
    resizes.disconnect();
    map.destroy();
  });
}
