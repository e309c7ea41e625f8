import { existsSync } from 'node:fs';
import { findBrowser, namedBrowser } from './find-browser.js';
import { bin, run, Stop } from './run.js';

const DOWNLOAD_LIMIT_MS = 300_000;

/** The path of a browser for the tests: the one set, one found, Playwright's download, or Debian's package. */
export async function ensureBrowser() {
  const setting = process.env.PLUNGE_BROWSER;
  const browser = setting
    ? namedBrowser(setting)
    : (findBrowser() ?? (await fromPlaywright()) ?? (await fromDebian()));
  if (browser) return browser;
  throw new Stop(
    setting
      ? `PLUNGE_BROWSER is "${setting}", which is not a browser that starts.`
      : 'No browser was found, and none could be fetched. Install Chrome or Chromium, or set PLUNGE_BROWSER to its path.',
  );
}

async function fromPlaywright() {
  const path = (await import('@playwright/test')).chromium.executablePath();
  if (!existsSync(path)) {
    console.log('No Chrome or Chromium was found, so Playwright will download one.');
    const install = [...bin('playwright', '@playwright/test'), 'install', 'chromium', '--no-shell'];
    await run(install, { timeout: DOWNLOAD_LIMIT_MS });
  }
  return namedBrowser(path);
}

async function fromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  console.log('Playwright\'s browser is not to be had, so Debian\'s package "chromium" will be installed.');
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  await run(['apt-get', 'update', '-q'], { env });
  await run(['apt-get', 'install', '-qy', '--no-install-recommends', 'chromium', 'fonts-liberation'], {
    env,
  });
  return findBrowser();
}
