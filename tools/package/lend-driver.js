import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEEDS_OLD_SQLITE, SQLITE } from '../launch/install.js';

/**
 * On Node 20 the driver's install script downloads a binary or spends minutes compiling one, for each install. This
 * gives the settings under which that same script takes the checkout's binary as its download.
 */
export function lendDriver(folder) {
  if (!NEEDS_OLD_SQLITE) return {};
  const driver = join('node_modules', SQLITE);
  const { name, version } = JSON.parse(readFileSync(join(driver, 'package.json'), 'utf8'));
  const download = `${name}-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  execFileSync('tar', ['-czf', join(folder, download), '-C', driver, 'build/Release/better_sqlite3.node']);
  console.log("The database driver's script will take this checkout's binary in place of a download.");
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}
