import { existsSync, statSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { rename } from '../retrying-fs';
import { SET_ASIDE } from '../storage/backups/database-copies';
import { readBackup } from '../storage/backups/read-backup';
import { restore } from '../storage/backups/restore';
import { withScratchFile } from '../storage/backups/scratch-file';
import { backupStoreOf } from '../storage/open-data';
import { codeOf } from '../storage/sql/faults';
import { isNewer, migrationsRun } from '../storage/sql/migrations-run';
import { DATABASE_FILE, isInUse, SIDE_FILES } from '../storage/sql/sqlite-driver';
import { sqliteSource } from '../storage/sql/sqlite-source';
import { dataPlace, explaining, placeName, withDatabase, type DataOptions } from './data-place';
import { CommandRefusal, type Terminal } from './terminal';

export async function restoreCommand(path: string, options: DataOptions, terminal: Terminal): Promise<void> {
  const data = resolve(options.data);
  if (!existsSync(path) || !statSync(path).isFile())
    throw new CommandRefusal(`There is no file ${resolve(path)}.`);
  if (!options.database && isInUse(join(data, DATABASE_FILE))) {
    throw new CommandRefusal(
      `Plunge Console is running on ${data}, so nothing was restored. Stop it first, or restore at the desk, under Backups.`,
    );
  }
  await explaining('Nothing was restored.', async () => {
    const backupStore = await backupStoreOf(dataPlace(options));
    const setAside = options.database ? undefined : await makeWay(data, path);
    const { replaced, contents } = await withDatabase(options, (database) =>
      backupStore.withLock(() => restore(database, backupStore, path)),
    );
    const events = contents.events.map(
      ({ name, teams, results }) =>
        `  ${name.replace(/\p{Cc}/gu, '?')} (teams: ${teams}, results: ${results})\n`,
    );
    terminal.out(`Restored to ${placeName(options)}\n${events.join('') || '  It has no events.\n'}`);
    if (contents.eventId) terminal.out('This file holds one event, so no other was changed.\n');
    if (!replaced) return;
    const kept = options.database
      ? `${replaced.name}, at the desk under Backups`
      : join(backupStore.place, replaced.name);
    terminal.out(`What was there before is in ${setAside ?? kept}\n`);
  });
}

/**
 * A database that is damaged, or from a newer version, cannot be restored into. Its files move, as they are, to a
 * folder beside it. Nothing is moved or made for a backup that would be refused.
 */
async function makeWay(data: string, backup: string): Promise<string | undefined> {
  const isThere = existsSync(join(data, DATABASE_FILE));
  if (isThere && (await isUsable(join(data, DATABASE_FILE)))) return undefined;
  const { eventId } = await withScratchFile(isThere ? data : tmpdir(), (copy) => readBackup(backup, copy));
  if (!isThere) return undefined;
  if (eventId) {
    throw new CommandRefusal(
      `Nothing was restored. The database in ${data} cannot be used, and this file holds only one event. Restore a whole backup first, and then this file.`,
    );
  }
  const folder = await mkdtemp(join(data, SET_ASIDE));
  for (const name of ['', ...SIDE_FILES].map((ending) => DATABASE_FILE + ending))
    if (existsSync(join(data, name))) await rename(join(data, name), join(folder, name));
  return folder;
}

async function isUsable(file: string): Promise<boolean> {
  const source = sqliteSource(file);
  try {
    await source.initialize();
    const [check] = await source.query<{ integrity_check: string }[]>('PRAGMA integrity_check(1)');
    return check?.integrity_check === 'ok' && !isNewer(await migrationsRun(source.createQueryRunner()));
  } catch (error) {
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))) return false;
    throw error;
  } finally {
    if (source.isInitialized) await source.destroy();
  }
}
