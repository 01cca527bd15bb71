import { type CDPSession, expect, type Locator, type Page } from '@playwright/test';
import { OPENING } from '../../src/rules/setup.ts';

// Spots on the map are given in tiles from the ship's entrance.

export type Spot = readonly [number, number];
type Pixel = { x: number; y: number };

export function mapOf(page: Page): Locator {
  return page.getByRole('img', { name: 'Map' });
}

export function toolBar(page: Page): Locator {
  return page.getByRole('region', { name: 'Tool' });
}

export function buildButton(page: Page, name: string): Locator {
  return page.getByRole('group', { name: 'Build' }).getByRole('button', { name });
}

export function panel(page: Page, name: string): Locator {
  return page.getByRole('region', { name, exact: true });
}

async function nextFrames(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** The camera's centre and zoom, once it has come to rest. */
export async function restingView(page: Page): Promise<Pixel & { scale: number }> {
  // A panel that has just opened moves the camera on the frame after it is laid out.
  await nextFrames(page);
  await expect(mapOf(page)).toHaveAttribute('data-view', /scale/);
  return JSON.parse((await mapOf(page).getAttribute('data-view')) ?? '');
}

export async function pixelOf(page: Page, [x, y]: Spot): Promise<Pixel> {
  const view = await restingView(page);
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  const entrance = OPENING.size / 2 + 0.5;
  return {
    x: width / 2 + (entrance + x - view.x) * view.scale,
    y: height / 2 + (entrance + y - view.y) * view.scale,
  };
}

/** Real touches, which Playwright's own touchscreen has only for taps. */
export class Fingers {
  private readonly page: Page;
  private readonly session: CDPSession;
  /** Touches carry their own times, so that a slow machine cannot turn a tap into a long press. */
  private seconds = 0;

  private constructor(page: Page, session: CDPSession) {
    this.page = page;
    this.session = session;
  }

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  down(...pixels: Pixel[]): Promise<void> {
    this.seconds = Math.max(this.seconds, Date.now() / 1000);
    return this.send('touchStart', pixels);
  }

  move(...pixels: Pixel[]): Promise<void> {
    return this.send('touchMove', pixels);
  }

  /** Resting before the lift leaves a pan with no momentum. */
  up(restSeconds = 0.15): Promise<void> {
    this.seconds += restSeconds;
    return this.send('touchEnd', []);
  }

  cancel(): Promise<void> {
    return this.send('touchCancel', []);
  }

  async tap(spot: Spot): Promise<void> {
    await this.down(await pixelOf(this.page, spot));
    await this.up(0);
  }

  /** Leaves the finger down. */
  async draw(from: Spot, to: Spot): Promise<void> {
    const [start, end] = [await pixelOf(this.page, from), await pixelOf(this.page, to)];
    await this.down(start);
    await this.move(end);
  }

  async panBy(tilesX: number, tilesY: number): Promise<void> {
    const { scale } = await restingView(this.page);
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    const [x, y] = [(tilesX * scale) / 2, (tilesY * scale) / 2];
    await this.down({ x: width / 2 + x, y: height / 3 + y });
    await this.move({ x: width / 2 - x, y: height / 3 - y });
    await this.up();
  }

  private async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    pixels: Pixel[],
  ): Promise<void> {
    this.seconds += 0.016;
    const touchPoints = pixels.map((pixel, id) => ({ ...pixel, id }));
    await this.session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: this.seconds,
    });
  }
}
