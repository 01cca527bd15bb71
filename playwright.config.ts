import { defineConfig } from '@playwright/test';
import { findChromium } from './e2e/support/chromium.ts';

const ownBuild = process.env.HUSHWORKS_DIST;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.{spec,test}.ts',
  globalSetup: './e2e/support/setup.ts',
  outputDir: ownBuild ? `${ownBuild}-results` : 'test-results',
  // WebGL is drawn in software here, and one browser takes all of a small machine.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 1,
    hasTouch: true,
    isMobile: true,
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--enable-unsafe-swiftshader'] },
  },
});
