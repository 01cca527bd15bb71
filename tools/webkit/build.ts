import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';

const WATCHDOG = 'watchdog.js';

/** A file of its own, so that it runs first, passes the CSP and is cached with the game. */
const addWatchdog: Plugin = {
  name: 'add-watchdog',
  async buildStart() {
    const source = await readFile(join(import.meta.dirname, WATCHDOG));
    this.emitFile({ type: 'asset', fileName: WATCHDOG, source });
  },
  transformIndexHtml: () => [{ tag: 'script', attrs: { src: WATCHDOG } }],
};

/** The players' build, with one more script that notes the page's faults. */
export async function buildWatchedGame(outDir: string): Promise<void> {
  await build({
    logLevel: 'error',
    plugins: [addWatchdog],
    build: { outDir, reportCompressedSize: false },
  });
}
