// `npm run test:postgres` runs the server's tests on a PostgreSQL of its own, with those that need several servers.
import { ensureBrowser } from './launch/browser.js';
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { programsFolder, startPostgres } from './launch/postgres.js';
import { bin, run } from './launch/run.js';

await launch(async () => {
  await ensureInstalled();
  const files = process.argv.slice(2);
  const postgres = await startPostgres();
  try {
    const env = { PLUNGE_TEST_POSTGRES: postgres.url, PLUNGE_TEST_POSTGRES_PROGRAMS: programsFolder() };
    const results = [await run([...bin('jest'), ...(files.length > 0 ? files : ['apps/api'])], { env })];
    if (files.length === 0) {
      await ensureBuilt();
      env.PLUNGE_BROWSER = await ensureBrowser();
      results.push(await run([...bin('playwright', '@playwright/test'), 'test', 'postgres.spec'], { env }));
    }
    if (results.some(({ ok }) => !ok)) process.exitCode = 1;
  } finally {
    await postgres.stop();
  }
});
