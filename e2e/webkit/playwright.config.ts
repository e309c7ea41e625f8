import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

// Apart from the other browser tests, since it needs WebKitGTK and a display.
export default defineConfig({
  ...usual,
  projects: undefined,
  testDir: '.',
  testMatch: 'in-webkit.ts',
  tsconfig: '../../tsconfig.base.json',
  outputDir: '../../test-results/webkit',
  workers: 1,
  globalTimeout: 600_000,
});
