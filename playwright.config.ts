import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/testing/browser';

export default defineConfig({
  projects: [
    { name: 'journeys', testDir: 'e2e/journeys' },
    { name: 'slow', testDir: 'e2e/slow', timeout: 300_000 },
    // That needs the PostgreSQL that `npm run test:postgres` starts.
    ...(process.env['PLUNGE_TEST_POSTGRES']
      ? [{ name: 'postgres', testDir: 'e2e', testMatch: 'postgres.spec.ts' }]
      : []),
  ],
  tsconfig: 'tsconfig.base.json',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    // With no graphics card, Chromium would otherwise draw each frame on an emulated one.
    launchOptions: { ...launchOptions, args: [...launchOptions.args, '--disable-gpu'] },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
