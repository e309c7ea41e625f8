import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

// Apart from the other browser tests, since it needs nginx and PostgreSQL.
export default defineConfig({
  ...usual,
  projects: undefined,
  testDir: '.',
  testMatch: 'behind-nginx.ts',
  tsconfig: '../../tsconfig.base.json',
  outputDir: '../../test-results/nginx',
  workers: 1,
  globalTimeout: 300_000,
});
