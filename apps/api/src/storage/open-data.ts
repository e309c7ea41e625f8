import { BackupFolder } from './backups/backup-folder';
import type { BackupStore } from './backups/backup-store';
import type { BackupThread } from './backups/backup-thread';
import { Database } from './database/database';
import { PrivacyFile } from './database/privacy-file';
import { PrivacyTable } from './database/privacy-records';
import { openSqlite } from './open-sqlite';
import { SqliteStore } from './sql/sqlite-store';

/** With a URL, the folder is not used at all. */
export interface DataPlace {
  dataFolder: string;
  databaseUrl?: string;
}

/** PostgreSQL's driver is loaded only where it is used. */
export async function backupStoreOf(
  { dataFolder, databaseUrl }: DataPlace,
  thread?: BackupThread,
): Promise<BackupStore> {
  if (!databaseUrl) return new BackupFolder(dataFolder, thread);
  const { BackupTable } = await import('./backups/backup-table');
  return new BackupTable(databaseUrl, thread);
}

export async function openDatabase({ dataFolder, databaseUrl }: DataPlace): Promise<Database> {
  if (!databaseUrl) {
    const open = (): ReturnType<typeof openSqlite> => openSqlite(dataFolder);
    return new Database(new SqliteStore(await open(), open), new PrivacyFile(dataFolder));
  }
  const [{ openPostgres }, { PostgresStore }] = await Promise.all([
    import('./open-postgres'),
    import('./sql/postgres-store'),
  ]);
  return new Database(new PostgresStore(await openPostgres(databaseUrl)), new PrivacyTable());
}
