// `npm run download` makes the archive that a teacher unpacks and double-clicks, for the system and Node that run this.
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';

await launch(async () => {
  await ensureInstalled();
  await ensureBuilt();
  const { writeDownload } = await import('./download/write-download.js');
  await writeDownload();
});
