import { execFileSync } from 'node:child_process';
import { cpSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { SQLITE } from '../launch/install.js';
import { packageOf } from './licenses.js';

const LIST_LOADED = `new (require('${SQLITE}'))(':memory:').close(); JSON.stringify(Object.keys(require.cache))`;

/**
 * The SQLite driver has a binary, so it cannot be bundled. This copies the files that this Node loads of it, which
 * leaves out its C sources and other systems' binaries, and gives their packages' folders.
 */
export function copyDriver(folder) {
  const listed = execFileSync(process.execPath, ['--input-type=commonjs', '--print', LIST_LOADED]);
  const installed = realpathSync('node_modules');
  const files = JSON.parse(listed).map((file) => join('node_modules', relative(installed, file)));
  const packages = files.map(packageOf);
  for (const path of new Set([...files, ...packages.map((each) => join(each, 'package.json'))]))
    cpSync(path, join(folder, path));
  return packages;
}
