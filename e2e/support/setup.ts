import { execSync } from 'node:child_process';
import { buildInto, DIST } from './build.ts';
import { findChromium } from './chromium.ts';

export default async function setUp(): Promise<void> {
  if (!findChromium()) execSync('npx playwright install chromium', { stdio: 'inherit' });
  await buildInto(DIST);
}
