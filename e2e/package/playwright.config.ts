import { defineConfig } from '@playwright/test';
import game from '../../playwright.config.ts';

export default defineConfig({
  ...game,
  testDir: '.',
  testMatch: '*.check.ts',
  globalSetup: [],
  outputDir: '../../test-results',
  // An install from git fetches every build tool and builds.
  timeout: 600_000,
});
