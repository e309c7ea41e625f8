import { BackupFolder } from '../backups/backup-folder';
import type { BackupShelf } from '../backups/backup-shelf';
import { PrivacyFile } from '../privacy/privacy-file';
import { PrivacyTable } from '../privacy/privacy-records';
import { Database } from './database';
import { openSqlite } from './open-sqlite';
import { SqliteStore } from './sqlite-store';

/** With a URL, the folder is not used at all. */
export interface DataPlace {
  dataFolder: string;
  databaseUrl?: string;
}

/** PostgreSQL's driver is loaded only where it is used. */
export async function shelfOf({ dataFolder, databaseUrl }: DataPlace): Promise<BackupShelf> {
  if (!databaseUrl) return new BackupFolder(dataFolder);
  const { BackupTable } = await import('../backups/backup-table');
  return new BackupTable(databaseUrl);
}

export async function openDatabase({ dataFolder, databaseUrl }: DataPlace): Promise<Database> {
  if (!databaseUrl)
    return new Database(new SqliteStore(await openSqlite(dataFolder)), new PrivacyFile(dataFolder));
  const [{ openPostgres }, { PostgresStore }] = await Promise.all([
    import('./open-postgres'),
    import('./postgres-store'),
  ]);
  return new Database(new PostgresStore(await openPostgres(databaseUrl)), new PrivacyTable());
}
