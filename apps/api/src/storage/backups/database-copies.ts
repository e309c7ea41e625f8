// Every copy of the database in a data folder, whether or not the Backups screen lists it.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '../sql/faults';
import { DATABASE_FILE, LOCK_FILE, SIDE_FILES } from '../sql/sqlite-driver';
import { UNFINISHED } from './write-backup';

export const SET_ASIDE = 'set-aside-';
const WRITTEN_BY_A_BACKUP = /\.[0-9a-f-]{36}\.part(-journal)?$/;

export interface DatabaseCopy {
  path: string;
  /** A backup that was never finished, and is of no use. */
  isUnfinished: boolean;
  /** The console made it, and so may delete it. */
  isOurs: boolean;
}

async function namesIn(folder: string, kind: 'isFile' | 'isDirectory'): Promise<string[]> {
  try {
    return (await readdir(folder, { withFileTypes: true }))
      .filter((each) => each[kind]())
      .map(({ name }) => name);
  } catch (error) {
    if (/^(ENOENT|ENOTDIR)$/.test(codeOf(error))) return [];
    throw error;
  }
}

/** It searches no other subfolder, since the data folder may hold unrelated files. A write-ahead log counts as part of its database. */
export async function copiesIn(dataFolder: string, backupFolder: string): Promise<DatabaseCopy[]> {
  const setAside = (await namesIn(dataFolder, 'isDirectory'))
    .filter((name) => name.startsWith(SET_ASIDE))
    .map((name) => join(dataFolder, name));
  const copies: DatabaseCopy[] = [];
  for (const folder of [dataFolder, backupFolder, ...setAside]) {
    const names = await namesIn(folder, 'isFile');
    const logs = new Set(names.flatMap((name) => SIDE_FILES.map((ending) => name + ending)));
    for (const name of names) {
      // Opening and closing one of these files would release the server's own lock on it.
      if (logs.has(name) || (folder === dataFolder && [DATABASE_FILE, LOCK_FILE].includes(name))) continue;
      copies.push({
        path: join(folder, name),
        isUnfinished:
          WRITTEN_BY_A_BACKUP.test(name) || (folder === backupFolder && name.endsWith(UNFINISHED)),
        isOurs: setAside.includes(folder) || /^plunge.*\.sqlite/.test(name),
      });
    }
  }
  return copies;
}
