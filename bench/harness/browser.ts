import { chromium } from '@playwright/test';
import { launchOptions } from '../../e2e/testing/browser';
import { ensureBrowser } from '../../tools/launch/browser.js';

/** The browser that `npm test` would use. */
export async function launchBrowser() {
  return chromium.launch({ ...launchOptions, executablePath: await ensureBrowser() });
}
