// `npm run test:webkit` tries the monitor's page and the public page in WebKitGTK, which shares its engine with Safari.
import { spawnSync } from 'node:child_process';
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { bin, run, Stop } from './launch/run.js';

await launch(async () => {
  for (const program of ['WebKitWebDriver', 'xvfb-run'])
    if (spawnSync(program, ['--help']).error)
      throw new Stop(
        `${program} was not found. Install it ("apt-get install webkit2gtk-driver xvfb xauth").`,
      );
  await ensureInstalled();
  await ensureBuilt();
  const tests = [...bin('playwright', '@playwright/test'), 'test', '--config', 'e2e/webkit'];
  if (!(await run(['xvfb-run', '--auto-servernum', ...tests, ...process.argv.slice(2)])).ok)
    process.exitCode = 1;
});
