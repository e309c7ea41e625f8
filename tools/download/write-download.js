import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Stop } from '../launch/run.js';
import { archive, filesIn } from './archive.js';
import { bundleServer } from './bundle-server.js';
import { copyDriver } from './copy-driver.js';
import { downloadPath, folderNameOf } from './download-path.js';
import { licensesOf } from './licenses.js';
import { ownNode } from './own-node.js';
import { scriptsFor } from './scripts.js';

const MOST_MB = 60;

/** Writes the download, from what is built in `dist`. */
export async function writeDownload() {
  const file = downloadPath();
  const scratch = mkdtempSync(join(tmpdir(), 'plunge-download-'));
  console.log(`Packing the download, with Node.js ${process.versions.node}...`);
  try {
    const folder = join(scratch, folderNameOf(file));
    await fill(folder);
    mkdirSync(dirname(file), { recursive: true });
    await archive(folder, file);
    const mb = statSync(file).size / 1e6;
    if (mb > MOST_MB) throw new Stop(`${file} is ${mb.toFixed(1)} MB, and may be ${MOST_MB} at most.`);
    console.log(`  ${file} is ${mb.toFixed(1)} MB, and holds ${filesIn(folder).length} files`);
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  }
}

async function fill(folder) {
  const node = ownNode();
  const [program, licenses] = [join(folder, 'program'), join(folder, 'licenses')];
  const packages = [...(await bundleServer(join(program, 'api'))), ...copyDriver(program)];
  // The package that opens the browser looks beside itself for this script, which not every Linux has.
  if (process.platform === 'linux') cpSync('node_modules/open/xdg-open', join(program, 'api/xdg-open'));
  cpSync('dist/web', join(program, 'web'), { recursive: true });
  writeFileSync(join(program, 'package.json'), '{ "type": "module" }\n');
  const binary = join(program, process.platform === 'win32' ? 'node.exe' : 'node');
  cpSync(node.binary, binary);
  chmodSync(binary, 0o755);

  cpSync('LICENSE', join(licenses, 'plunge-console.txt'));
  cpSync(node.license, join(licenses, 'node.txt'), { dereference: true });
  cpSync('dist/web/3rdpartylicenses.txt', join(licenses, 'page-packages.txt'));
  cpSync('dist/web/OFL.txt', join(licenses, 'font.txt'));
  writeFileSync(join(licenses, 'server-packages.txt'), `${licensesOf(packages)}\n`);

  for (const [name, text] of Object.entries(scriptsFor(process.platform)))
    writeFileSync(join(folder, name), text, { mode: name.endsWith('.txt') ? 0o644 : 0o755 });
}
