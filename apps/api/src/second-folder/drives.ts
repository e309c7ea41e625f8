// The libraries that list drives either need compiling or run PowerShell, which many schools block.
import { access, constants, readdir, stat, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Drive } from '@plunge/contracts';

const MOUNT_FOLDERS = ['/Volumes', '/media', '/run/media', '/mnt'];

export async function freeBytesIn(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

/** A mount point with nothing mounted is a folder of the hard disk, and has the device of its parent. */
async function mountsIn(folder: string, depth: number): Promise<string[]> {
  const mounts: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    if (!entry.isDirectory() || entry.name.startsWith('.')) continue;
    const path = join(folder, entry.name);
    const device = (await stat(path).catch(() => undefined))?.dev;
    if (device === undefined) continue;
    if (device !== (await stat(dirname(path))).dev) mounts.push(path);
    // Linux mounts a stick in a folder that is named for the user.
    else if (depth > 1) mounts.push(...(await mountsIn(path, depth - 1)));
  }
  return mounts;
}

async function roots(): Promise<string[]> {
  if (process.platform === 'win32')
    return [...'CDEFGHIJKLMNOPQRSTUVWXYZ']
      .filter((letter) => `${letter}:` !== (process.env['SystemDrive'] ?? 'C:').toUpperCase())
      .map((letter) => `${letter}:\\`);
  const mounts: string[] = [];
  for (const folder of MOUNT_FOLDERS) mounts.push(...(await mountsIn(folder, 2)));
  return mounts;
}

async function search(): Promise<Drive[]> {
  const drives: Drive[] = [];
  for (const path of await roots()) {
    try {
      await access(path, constants.W_OK);
      drives.push({ path, freeBytes: await freeBytesIn(path) });
    } catch {
      // There is no such drive, or it cannot be written to.
    }
  }
  return drives;
}

let searching: Promise<Drive[]> | undefined;

/** One call to the disk at a time, as a drive that hangs holds one of Node's four threads for files. */
export function findDrives(): Promise<Drive[]> {
  return (searching ??= search().finally(() => (searching = undefined)));
}
