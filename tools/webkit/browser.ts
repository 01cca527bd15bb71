import { mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Builder, By, error, type WebDriver, type WebElement } from 'selenium-webdriver';
import type * as Remote from 'selenium-webdriver/remote';
import { LOOPBACK } from '../serve/server.ts';

// Its types know this module only as a folder, which `import` cannot load.
const { DriverService }: typeof Remote = createRequire(import.meta.url)(
  'selenium-webdriver/remote',
);

const PATIENCE_MS = 60_000;
const POLL_MS = 50;
const SCREENSHOTS = 'test-results/webkit';

/** The browser's toolbar keeps its window a little wider than this. */
const PHONE = { width: 390, height: 844 };

/** Where to look for each role. WebKit itself then says what each element is called. */
const ROLES = {
  button: 'button',
  dialog: '[role=dialog]',
  img: '[role=img]',
  region: 'section',
  timer: '[role=timer]',
};
type Role = keyof typeof ROLES;

const FIND_SHOWN = `return [...document.querySelectorAll(arguments[0])].filter(
  (element) => element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('[aria-hidden=true], [inert]'))`;

/** One window of WebKitGTK with empty storage. It needs an X display. */
export class Browser {
  readonly driver: WebDriver;

  private constructor(driver: WebDriver) {
    this.driver = driver;
  }

  /** The browser and its driver end when `cleanUp` is disposed of. */
  static async open(cleanUp: AsyncDisposableStack): Promise<Browser> {
    const service = new DriverService.Builder('WebKitWebDriver')
      .setHostname(LOOPBACK)
      // Otherwise GTK starts a message bus and its services, which outlive the browser.
      .setEnvironment({ ...process.env, DBUS_SESSION_BUS_ADDRESS: 'disabled:' })
      .build();
    cleanUp.defer(() => service.kill());
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .forBrowser('MiniBrowser')
      .build();
    cleanUp.defer(() => driver.quit());
    await driver.manage().window().setRect(PHONE);
    return new Browser(driver);
  }

  /** Asks until the answer is truthy. The page may redraw in the middle of a question. */
  async until<T>(awaited: string, ask: () => Promise<T | undefined | false>): Promise<T> {
    const attempt = (): Promise<T | undefined | false> =>
      ask().catch((cause: unknown) => {
        // Asked for the name of an element that has just been hidden, WebKit gives a bare error.
        const isBare = cause instanceof error.WebDriverError && cause.name === 'WebDriverError';
        if (isBare || cause instanceof error.StaleElementReferenceError) return undefined;
        throw cause;
      });
    const message = `Waited in vain for ${awaited}`;
    return (await this.driver.wait(attempt, PATIENCE_MS, message, POLL_MS)) as T;
  }

  find(role: Role, name: string | RegExp): Promise<WebElement> {
    return this.until(`the ${role} "${name}"`, async () => {
      for (const element of await this.driver.executeScript<WebElement[]>(
        FIND_SHOWN,
        ROLES[role],
      )) {
        const found = await element.getAccessibleName();
        if (typeof name === 'string' ? found === name : name.test(found)) return element;
      }
      return undefined;
    });
  }

  /** The driver clicks where a control was a moment ago, so anything sliding in must stop first. */
  async press(name: string | RegExp): Promise<void> {
    const button = await this.find('button', name);
    await this.settle();
    await button.click();
  }

  async untilShown(text: string): Promise<void> {
    const body = await this.driver.findElement(By.css('body'));
    await this.until(`the text "${text}"`, async () => (await body.getText()).includes(text));
  }

  async screenshot(name: string): Promise<void> {
    await this.settle();
    const png = await this.driver.takeScreenshot();
    await mkdir(SCREENSHOTS, { recursive: true });
    await writeFile(join(SCREENSHOTS, `${name}.png`), png, 'base64');
  }

  /** Frames come first: an animation starts on one, and a screenshot shows the last one drawn. */
  private async settle(): Promise<void> {
    await this.until('animations to end', () =>
      this.driver.executeScript<boolean>(`return (async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        return document.getAnimations().every(
          (animation) => animation.playState !== 'running' ||
            animation.effect.getTiming().iterations === Infinity);
      })()`),
    );
  }
}
