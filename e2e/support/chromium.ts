import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Page } from '@playwright/test';

/** `$CHROMIUM`, else one on `PATH`. With neither, Playwright's own is used. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  return process.env.CHROMIUM || onPath.find((path) => existsSync(path));
}

/** A browser that keeps its data in a folder. Close the page's context when done. */
export async function openProfile(folder: string): Promise<Page> {
  const profile = await chromium.launchPersistentContext(folder, {
    executablePath: findChromium(),
  });
  return profile.newPage();
}
