// `npm run screenshots` takes the pictures in docs/pictures afresh, from the demo.
import { ensureBrowser } from './launch/browser.js';
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { bin, run } from './launch/run.js';

await launch(async () => {
  await ensureInstalled();
  await ensureBuilt();
  const command = [...bin('playwright', '@playwright/test'), 'test', '--config', 'e2e/pictures'];
  if (!(await run(command, { env: { PLUNGE_BROWSER: await ensureBrowser() } })).ok) process.exitCode = 1;
});
