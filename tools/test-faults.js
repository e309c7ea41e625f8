// `npm run test:faults` kills, starves and cuts off the built program under load. `npm run test:faults NAME` runs those named.
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { bin, run } from './launch/run.js';

await launch(async () => {
  await ensureInstalled();
  await ensureBuilt();
  const options = [
    '--runInBand',
    '--verbose',
    '--selectProjects=node',
    '--roots=<rootDir>/e2e/faults',
    '--testMatch=**/*.fault.ts',
  ];
  if (!(await run([...bin('jest'), ...process.argv.slice(2), ...options])).ok) process.exitCode = 1;
});
