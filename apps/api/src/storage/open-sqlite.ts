import { join } from 'node:path';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../../migrations';
import { whileWritable } from '../retrying-fs';
import { BackupFolder } from './backups/backup-folder';
import { needsUpgrade, type Migrations } from './sql/migrations-run';
import { DATABASE_FILE } from './sql/sqlite-driver';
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
    // Taps change the same few pages over and over, so fewer checkpoints mean less writing.
    await source.query('PRAGMA wal_autocheckpoint = 4000');
    if (await needsUpgrade(source.createQueryRunner(), migrations, folder))
      await new BackupFolder(folder).take('upgrade');
    await source.runMigrations({ transaction: 'all' });
    return source;
  } catch (error) {
    await source.destroy();
    throw error;
  }
}
