// npm runs this before it packs the project, and on an install from a git URL, where nothing else would build it.
import { Console } from 'node:console';
import { ensureBuilt } from './launch/build.js';
import { ensureBuildTools } from './launch/install.js';
import { launch } from './launch/launcher.js';

// Scripts read the tarball's name from what `npm pack` prints.
globalThis.console = new Console(process.stderr);

await launch(async () => {
  await ensureBuildTools();
  await ensureBuilt();
});
