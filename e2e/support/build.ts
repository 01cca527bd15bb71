import { resolve } from 'node:path';
import { build, type PluginOption } from 'vite';

export const DIST = resolve(process.env.HUSHWORKS_DIST ?? 'dist');

/** Makes the same build as `npm run build`, but for what the plugins change. */
export async function buildInto(outDir: string, plugins: PluginOption[] = []): Promise<void> {
  await build({
    logLevel: 'error',
    plugins,
    worker: { plugins: () => plugins },
    build: { outDir, emptyOutDir: true, reportCompressedSize: false },
  });
}
