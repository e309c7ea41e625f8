// Installs and builds whatever is missing, then runs `plunge` with the arguments, if there are any.
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';

await launch(async () => {
  await ensureInstalled();
  await ensureBuilt();
  // In this same process, so that signals and the exit code are the program's own.
  if (process.argv.length > 2) await import('./plunge.js');
});
