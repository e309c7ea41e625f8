import { createRequire } from 'node:module';
import { Refusal } from '@plunge/event';
import { verbatim } from '@plunge/i18n';
import { codeOf } from './faults';

export const DATABASE_FILE = 'plunge.sqlite';
export const LOCK_FILE = 'plunge.lock';
/** The endings of the files that SQLite keeps beside a database. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'];
/** For every connection. On macOS a plain sync leaves a commit in the drive's cache. Other systems ignore these. */
export const FULL_SYNC = 'PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON';

/** As much of better-sqlite3 as is used without TypeORM. */
interface Driver {
  new (
    file: string,
    options: { fileMustExist: boolean; timeout: number },
  ): { exec(sql: string): void; close(): void };
}

const require = createRequire(import.meta.url);

/** Version 13 ships its binaries but crashes a Node that lacks Node-API 10, so the choice comes before loading. */
export function driverPath(): string {
  return require.resolve(Number(process.versions['napi']) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20');
}

export function sqliteDriver(): Driver {
  try {
    return require(driverPath()) as Driver;
  } catch (error) {
    if (codeOf(error) !== 'MODULE_NOT_FOUND') throw error;
    // Not translated: only the command line shows it, as the console starts.
    throw new Refusal(
      'not-ready',
      verbatim(
        'The database driver for this version of Node.js is not installed. Run "npm run build" to install it.',
      ),
    );
  }
}

/** With a write-ahead log, every connection holds a shared lock on the file for as long as it is open. */
export function isInUse(file: string): boolean {
  let connection: InstanceType<Driver> | undefined;
  try {
    connection = new (sqliteDriver())(file, { fileMustExist: true, timeout: 0 });
    // Closing it can move a crashed server's log into the file.
    connection.exec(FULL_SYNC);
    connection.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK');
    return false;
  } catch (error) {
    return codeOf(error).startsWith('SQLITE_BUSY');
  } finally {
    connection?.close();
  }
}
