import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposableSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { play, playUntil, waitUntilCached } from '../support/player.ts';

const CHECKOUT = join(import.meta.dirname, '../..');

function npm(cwd, ...words) {
  execFileSync('npm', [...words, '--no-audit', '--no-fund'], { cwd, stdio: 'pipe' });
}

/** Each installs into an empty folder and returns the command's path. */
const INSTALLS = {
  'npm pack': (folder) => {
    npm(CHECKOUT, 'pack', '--pack-destination', folder);
    npm(folder, 'install', '--global', '--prefix', folder, ...readdirSync(folder));
    return join(folder, 'bin/hushworks');
  },
  // Git hands over the last commit, without any uncommitted changes.
  'a git URL': (folder) => {
    npm(folder, 'install', '--prefix', folder, `git+${pathToFileURL(CHECKOUT).href}`);
    return join(folder, 'node_modules/.bin/hushworks');
  },
};

for (const [source, install] of Object.entries(INSTALLS)) {
  test(`installed from ${source}, hushworks serves a game that plays`, async ({ page }) => {
    using folder = mkdtempDisposableSync(join(tmpdir(), 'hushworks-package-'));
    using server = spawn(install(folder.path), ['--port', '0'], {
      cwd: folder.path,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [line] = await once(createInterface(server.stdout), 'line', {
      signal: AbortSignal.timeout(30_000),
    });
    expect(line).toMatch(/^Hushworks is at http:\/\/127\.0\.0\.1:\d+\/$/);

    await play(page, line.split(' ').at(-1));
    await playUntil(page, 2);
    await waitUntilCached(page);
  });
}
