// The work on backups that takes time in proportion to their size. Arguments and results must be plain data.
import { open } from '../../retrying-fs';
import { digestOf, verifyChecksum } from './checksum';
import { backUpSqlite, copyRows } from './copy-sqlite';
import { purgeFile } from './purge-file';
import { readBackup } from './read-backup';

/** PostgreSQL's driver is loaded only where it is used. */
async function backUpPostgres(url: string, to: string, eventId?: string): Promise<void> {
  await (await import('./copy-postgres')).backUpPostgres(url, to, eventId);
}

/** Makes a database that is fit to take the live one's place. */
async function rebuild(from: string, to: string): Promise<void> {
  await copyRows(from, to);
  const handle = await open(to, 'r+');
  await handle.sync().finally(() => handle.close());
}

export const JOBS = {
  backUpPostgres,
  backUpSqlite,
  digestOf,
  purgeFile,
  readBackup,
  rebuild,
  verifyChecksum,
};
export type Jobs = typeof JOBS;

export interface JobCall {
  name: keyof Jobs;
  args: unknown[];
}

export function runJob({ name, args }: JobCall): Promise<unknown> {
  return (JOBS[name] as (...args: unknown[]) => Promise<unknown>)(...args);
}
