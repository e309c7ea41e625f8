// `npm test` installs what is missing, and has Nx run every project's quick checks. `npm test -- lint unit` runs those named.
import { ensureBrowser } from './launch/browser.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { bin, run, Stop } from './launch/run.js';

// Nx starts equal tasks in this order, so the longest come first.
const QUICK = ['build', 'unit', 'lint', 'types', 'browser'];
const ALL = [...QUICK, 'format', 'slow'];

await launch(async () => {
  const targets = process.argv.length > 2 ? process.argv.slice(2) : QUICK;
  // Nx would run nothing for a mistyped name, and pass.
  const unknown = targets.find((name) => !ALL.includes(name));
  if (unknown) throw new Stop(`There is no check "${unknown}". The checks are: ${ALL.join(', ')}.`);
  await ensureInstalled();
  const needsBrowser = targets.includes('browser') || targets.includes('slow');
  const env = needsBrowser ? { PLUNGE_BROWSER: await ensureBrowser() } : {};
  const nx = [...bin('nx'), 'run-many', `--targets=${targets.join()}`, '--output-style=static'];
  if (!(await run(nx, { env })).ok) process.exitCode = 1;
});
