import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '@plunge/event';
import { verbatim } from '@plunge/i18n';
import { codeOf } from './faults';
import { DATABASE_FILE, LOCK_FILE, sqliteDriver } from './sqlite-driver';

export class FolderInUse extends Refusal {}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/**
 * Locks a data folder for this server, and returns a function that unlocks it. It uses SQLite's lock on an empty
 * file, which the system drops however the process ends, so none is ever left behind.
 */
export function lockFolder(folder: string): () => void {
  let lock: InstanceType<ReturnType<typeof sqliteDriver>> | undefined;
  try {
    for (const path of [folder, join(folder, DATABASE_FILE)])
      accessSync(nearestExisting(path), constants.W_OK);
    mkdirSync(folder, { recursive: true });
    lock = new (sqliteDriver())(join(folder, LOCK_FILE), { fileMustExist: false, timeout: 250 });
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock.close.bind(lock);
  } catch (error) {
    lock?.close();
    if (codeOf(error).startsWith('SQLITE_BUSY')) {
      // Not translated: only the command line shows it, as the console starts.
      throw new FolderInUse(
        'conflict',
        verbatim(
          `Plunge Console is already running on ${folder}: use that one, stop it, or choose another folder with --data.`,
        ),
      );
    }
    if (!/^(EACCES|EPERM|EROFS|SQLITE_READONLY)/.test(codeOf(error))) throw error;
    // Not translated: only the command line shows it, as the console starts.
    throw new Refusal(
      'not-ready',
      verbatim(
        `The folder ${folder} is read-only, so no score could be saved: allow writing to it, or choose another with --data.`,
      ),
    );
  }
}
