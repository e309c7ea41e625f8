import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { filesIn } from '../download/archive.js';
import { downloadPath, folderNameOf } from '../download/download-path.js';
import { startPostgres } from '../launch/postgres.js';
import { run, Stop } from '../launch/run.js';
import { nodeBundle } from '../node-bundle.js';

const MOST_FILES = 1000;
/** Git's `tar`, which may come first on a Windows PATH, reads no zip file. */
const TAR = process.platform === 'win32' ? join(process.env.SystemRoot, 'System32', 'tar.exe') : 'tar';

/** Unpacks what `npm run download` has made with the system's own tool, under an awkward name, and uses it. */
export async function tryDownload(scratch) {
  const [unpacked, home] = [join(scratch, 'Mes téléchargements (1)'), join(scratch, 'Zoë Brontë')];
  for (const each of [unpacked, home]) mkdirSync(each);
  execFileSync(TAR, ['-xf', join(process.cwd(), downloadPath())], { cwd: unpacked });
  const name = folderNameOf(downloadPath());
  if (readdirSync(unpacked).join() !== name) throw new Stop(`The download is not one folder named ${name}.`);
  const folder = join(unpacked, name);
  checkFiles(folder);

  const outfile = 'tmp/try-download.js';
  await build({ ...nodeBundle(), entryPoints: ['e2e/testing/try-download.ts'], outfile });
  // The driver is plain JavaScript, so one system is enough.
  const postgres = process.platform === 'linux' ? await startPostgres() : undefined;
  const command = [process.execPath, outfile, folder, home, postgres?.url ?? ''];
  const { ok } = await run(command, { timeout: 300_000 }).finally(() => postgres?.dispose());
  if (!ok) throw new Stop('The download does not work. The cause is above.');
}

function checkFiles(folder) {
  const files = filesIn(folder);
  const read = (path) => readFileSync(join(folder, path), 'latin1');
  const faults = [];
  if (files.length > MOST_FILES) faults.push(`It has ${files.length} files.`);
  const binaries = files.filter((path) => path.endsWith('.node'));
  if (binaries.length !== 1) faults.push(`Its drivers are ${binaries.join(', ')}.`);
  for (const path of files.filter((each) => /\.(js|json|txt|map)$/.test(each))) {
    if (path.endsWith('.map')) faults.push(`It holds ${path}.`);
    if (read(path).includes(`${process.cwd()}/`)) faults.push(`${path} names ${process.cwd()}.`);
  }
  const licenses = files.flatMap((path) => (path.startsWith('licenses/') ? read(path) : [])).join('\n');
  for (const text of ['Node.js is licensed', '\ntypeorm ', '\nbetter-sqlite3 ', '@angular/core', 'Open Font'])
    if (!licenses.includes(text)) faults.push(`Its licenses do not say "${text.trim()}".`);
  if (faults.length > 0) throw new Stop(`The download is not as it should be.\n${faults.join('\n')}`);
  console.log(`The download is one folder of ${files.length} files, with one driver and the licenses.`);
}
