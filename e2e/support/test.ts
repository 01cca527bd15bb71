import { test as base, expect } from '@playwright/test';
import { serve, type Serving } from '../../tools/serve/server.ts';
import { DIST } from './build.ts';

interface Fixtures {
  /** Serves the production build at `baseURL`. `close()` stops it, as losing the network would. */
  server: Serving;
  /** Uncaught errors that match this are the test's own doing. */
  expectedErrors: RegExp | null;
  watchdog: void;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  server: async ({}, use) => {
    const server = await serve({ root: DIST });
    await use(server);
    await server.close();
  },
  baseURL: ({ server }, use) => use(server.url),
  expectedErrors: [null, { option: true }],

  // Every test also fails on an uncaught error, a breach of the CSP or a request to another origin.
  watchdog: [
    async ({ context, expectedErrors }, use) => {
      const faults: string[] = [];
      context.on('weberror', (event) => {
        const { message, stack } = event.error();
        if (!expectedErrors?.test(message)) faults.push(stack ?? message);
      });
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        const { origin, protocol } = new URL(request.url());
        const page = context.pages().find((open) => open.url().startsWith('http'));
        if (!page || request.isNavigationRequest() || !protocol.startsWith('http')) return;
        if (origin !== new URL(page.url()).origin) faults.push(`Requested ${request.url()}`);
      });
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
