import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/testing/browser';

export default defineConfig({
  testDir: 'e2e',
  tsconfig: 'tsconfig.base.json',
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions, actionTimeout: 15_000, screenshot: 'only-on-failure' },
});
