import { join } from 'node:path';
import { DataSource, type MigrationInterface } from 'typeorm';
import { MIGRATIONS } from '../../../../migrations';
import { BackupFolder } from '../backups/backup-folder';
import { Refusal } from '../refusal';
import { ENTITIES } from './entities';
import { DATABASE_FILE, sqliteDriver } from './sqlite-driver';

type Migrations = (new () => MigrationInterface)[];

export function sqliteSource(file: string, migrations: Migrations = MIGRATIONS): DataSource {
  return new DataSource({
    type: 'better-sqlite3',
    driver: sqliteDriver(),
    database: file,
    entities: ENTITIES,
    migrations,
  });
}

/** The names of the migrations that a database has had. */
export async function migrationsRun(source: DataSource): Promise<string[]> {
  const columns = await source.query<{ name: string }[]>("SELECT name FROM pragma_table_info('migrations')");
  if (!columns.some(({ name }) => name === 'name')) return [];
  return (await source.query<{ name: string }[]>('SELECT name FROM migrations')).map(({ name }) => name);
}

export function isNewer(run: readonly string[], migrations: Migrations = MIGRATIONS): boolean {
  return run.some((name) => !migrations.some((known) => known.name === name));
}

/** Opens the folder's database, making it if need be, and brings its tables up to date after backing them up. */
export async function openSqlite(folder: string, migrations: Migrations = MIGRATIONS): Promise<DataSource> {
  const source = await sqliteSource(join(folder, DATABASE_FILE), migrations).initialize();
  try {
    await source.query('PRAGMA journal_mode = WAL');
    // With WAL the default is NORMAL, which can lose an acknowledged commit when the power goes.
    await source.query('PRAGMA synchronous = FULL');
    const run = await migrationsRun(source);
    if (isNewer(run, migrations)) {
      throw new Refusal(
        'conflict',
        `The database in ${folder} is from a newer version of Plunge Console. Update this one, or restore a backup from before the upgrade.`,
      );
    }
    if (run.length > 0 && run.length < migrations.length) await new BackupFolder(folder).take('upgrade');
    await source.runMigrations({ transaction: 'all' });
    return source;
  } catch (error) {
    await source.destroy();
    throw error;
  }
}
