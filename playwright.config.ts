import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/testing/browser';

export default defineConfig({
  testDir: 'e2e',
  // That needs the PostgreSQL that `npm run test:postgres` starts.
  testIgnore: process.env['PLUNGE_TEST_POSTGRES'] ? [] : ['postgres.spec.ts'],
  tsconfig: 'tsconfig.base.json',
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions, actionTimeout: 15_000, screenshot: 'only-on-failure' },
});
