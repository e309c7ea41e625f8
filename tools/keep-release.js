// `node tools/keep-release.js` keeps what this version stores, for later ones to open. A built checkout of another may be named.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ensureBrowser } from './launch/browser.js';
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { run, Stop } from './launch/run.js';

const named = process.argv[2] && resolve(process.argv[2]);

await launch(async () => {
  const checkout = named ?? '.';
  const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
  const folder = resolve('apps/api/test/releases', version);
  if (existsSync(folder))
    throw new Stop(`Version ${version} is kept already. Raise it in package.json first.`);
  await ensureInstalled();
  if (!named) await ensureBuilt();

  const [{ build }, { nodeBundle }] = await Promise.all([import('esbuild'), import('./node-bundle.js')]);
  const outfile = resolve('tmp/keep-release.js');
  await build({ ...nodeBundle(), entryPoints: ['e2e/testing/keep-release.ts'], outfile });
  const env = { PLUNGE_BROWSER: await ensureBrowser(), DATABASE_URL: undefined };
  if (!(await run([process.execPath, outfile, folder], { cwd: checkout, env })).ok)
    throw new Stop('Nothing was kept. The cause is above.');
});
