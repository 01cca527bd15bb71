import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** `$CHROMIUM`, else one on `PATH`. With neither, Playwright's own is used. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  return process.env.CHROMIUM || onPath.find((path) => existsSync(path));
}
