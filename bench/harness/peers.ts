import { exec } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { progress } from '.';

const PINNED = /^(?<name>(?:@[\w.-]+\/)?[\w.-]+)@(?<version>\d+\.\d+\.\d+)$/;
const GIVE_UP_MS = 120_000;

/**
 * Installs a package such as `socket.io@4.8.4`, with its scripts off, and gives the folder from which it resolves.
 * The folder is temporary and goes at exit, so a peer is never a dependency, whatever its license.
 */
export async function installPeer(spec: string): Promise<string> {
  const { name, version } = PINNED.exec(spec)?.groups ?? {};
  if (!name) throw new Error(`A peer needs an exact version, as in "socket.io@4.8.4", but got "${spec}".`);
  progress(`Installing ${spec} in a temporary folder`);
  const folder = mkdtempSync(join(tmpdir(), 'plunge-peer-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const manifest = { private: true, dependencies: { [name]: version } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  // Through a shell, since npm is a batch file on Windows.
  await promisify(exec)('npm install --prefix . --ignore-scripts --no-audit --no-fund --prefer-offline', {
    cwd: folder,
    timeout: GIVE_UP_MS,
  });
  return folder;
}
