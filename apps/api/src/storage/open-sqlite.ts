import { join } from 'node:path';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../../migrations';
import { whileWritable } from '../retrying-fs';
import { BackupFolder } from './backups/backup-folder';
import { needsUpgrade, type Migrations } from './sql/migrations-run';
import { vacuum } from './sql/scrubber';
import { DATABASE_FILE } from './sql/sqlite-driver';
import { CHECKPOINT_NOW_AND_THEN, LIMIT_LOG } from './sql/sqlite-log';
import { sqliteSource } from './sql/sqlite-source';

/** Opens the folder's database, making it if need be, and brings its tables up to date after backing them up. */
export async function openSqlite(folder: string, migrations: Migrations = MIGRATIONS): Promise<DataSource> {
  const file = join(folder, DATABASE_FILE);
  const source = await whileWritable(file, () => sqliteSource(file, migrations).initialize());
  try {
    await source.query('PRAGMA journal_mode = WAL');
    // With WAL the default is NORMAL, which can lose an acknowledged commit when the power goes.
    await source.query('PRAGMA synchronous = FULL');
    // A savepoint's copies of pages would otherwise spill into a temporary file.
    await source.query('PRAGMA temp_store = MEMORY');
    await source.query(CHECKPOINT_NOW_AND_THEN);
    await source.query(LIMIT_LOG);
    if (await needsUpgrade(source.createQueryRunner(), migrations, folder)) {
      await new BackupFolder(folder).take('upgrade');
      // An earlier release left old text behind the ends of long rows, where no later erasure would find it.
      await vacuum(source.manager);
    }
    await source.runMigrations({ transaction: 'all' });
    return source;
  } catch (error) {
    await source.destroy();
    throw error;
  }
}
