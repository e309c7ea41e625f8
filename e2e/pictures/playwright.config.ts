import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';
import { launchOptions } from '../testing/browser';

// Apart from the browser tests, since it writes into docs/.
export default defineConfig({
  ...usual,
  projects: undefined,
  testDir: '.',
  testMatch: 'take-pictures.ts',
  tsconfig: '../../tsconfig.base.json',
  outputDir: '../../test-results/pictures',
  timeout: 240_000,
  // Text that is smoothed for one screen's pixels has colored fringes on any other.
  use: {
    ...usual.use,
    launchOptions: { ...launchOptions, args: [...launchOptions.args, '--disable-lcd-text'] },
  },
});
