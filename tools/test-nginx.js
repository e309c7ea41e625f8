// `npm run test:nginx` tries deploy/nginx.conf in a browser, before two servers on a PostgreSQL of its own.
import { ensureBrowser } from './launch/browser.js';
import { ensureBuilt } from './launch/build.js';
import { freePort } from './launch/free-port.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { startPostgres } from './launch/postgres.js';
import { bin, run, Stop } from './launch/run.js';

await launch(async () => {
  // Debian keeps nginx off an ordinary user's PATH.
  process.env.PATH += ':/usr/sbin';
  for (const [program, flag] of Object.entries({ nginx: '-v', openssl: 'version' }))
    if (!(await run([program, flag])).ok)
      throw new Stop(`${program} was not found. Install it ("apt-get install ${program}").`);
  await ensureInstalled();
  await ensureBuilt();
  const browser = await ensureBrowser();
  const postgres = await startPostgres();
  try {
    const env = {
      PLUNGE_BROWSER: browser,
      PLUNGE_NGINX_DATABASE: postgres.url,
      PLUNGE_NGINX_PORTS: (await Promise.all([freePort(), freePort()])).join(),
    };
    const tests = [...bin('playwright', '@playwright/test'), 'test', '--config', 'e2e/nginx'];
    if (!(await run(tests, { env })).ok) process.exitCode = 1;
  } finally {
    await postgres.stop();
  }
});
