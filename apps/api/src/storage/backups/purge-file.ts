import { existsSync } from 'node:fs';
import type { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../../../migrations';
import { chmod, copyFile, createReadStream, rm, whileWritable } from '../../retrying-fs';
import { anyOf } from '../privacy/eraser';
import { purgeDatabase, type Purge } from '../privacy/purge-database';
import { codeOf } from '../sql/faults';
import { isNewer, migrationsRun } from '../sql/migrations-run';
import { SIDE_FILES } from '../sql/sqlite-driver';
import { sqliteSource } from '../sql/sqlite-source';
import { scopeOf, verifyChecksum, type Scope } from './checksum';
import { copySqlite } from './copy-sqlite';
import { writeBackup } from './write-backup';

/** A file that is beyond repair still holds what was erased. One that is obsolete holds only a deleted event. */
export type RewriteOutcome = 'unchanged' | 'rewritten' | 'obsolete' | 'beyond-repair';

/** A shorter name would be found in any file by chance. */
const SHORTEST_NAME_SOUGHT = 5;
/** More than the bytes of any name, so that none is missed where two pieces of a file meet. */
const OVERLAP = 1024;

/** Searches the bytes of a database and of its log, so it works however damaged they are. */
async function holdsAny(file: string, texts: readonly string[]): Promise<boolean> {
  const sought = new RegExp(anyOf(texts.map((text) => Buffer.from(text).toString('latin1'))));
  for (const path of ['', ...SIDE_FILES].map((ending) => file + ending).filter(existsSync)) {
    let text = '';
    for await (const piece of createReadStream(path, { encoding: 'latin1' }) as AsyncIterable<string>)
      if (sought.test((text = text.slice(-OVERLAP) + piece))) return true;
  }
  return false;
}

type Found = 'untouched' | 'purged' | 'purged-newer' | 'emptied' | 'damaged';

async function purgeOpened(
  source: DataSource,
  purges: readonly Purge[],
  hasChecksum: boolean,
  scope: Scope,
): Promise<Found> {
  const run = await migrationsRun(source.createQueryRunner());
  if (!run.includes(MIGRATIONS[0]?.name ?? '')) return 'untouched';
  if (!hasChecksum) {
    const [check] = await source.query<{ integrity_check: string }[]>('PRAGMA integrity_check(1)');
    if (check?.integrity_check !== 'ok') return 'damaged';
  }
  // A plain copy of a database also holds deleted rows, in its unused pages.
  let isChanged = !hasChecksum;
  await source.query('PRAGMA synchronous = OFF');
  await source.query('BEGIN');
  for (const purge of purges) isChanged = (await purgeDatabase(source, purge)) || isChanged;
  await source.query('COMMIT');
  if (!isChanged) return 'untouched';
  // Not translated: it is SQL.
  if (scope === 'event' && (await source.query<unknown[]>('SELECT 1 FROM events')).length === 0)
    return 'emptied';
  return isNewer(run) ? 'purged-newer' : 'purged';
}

/** Works on a copy, so that the file is replaced whole or not at all. */
async function rewrite(
  file: string,
  copy: string,
  purges: readonly Purge[],
  hasChecksum: boolean,
): Promise<Found> {
  const scope = await scopeOf(file);
  for (const ending of ['', ...SIDE_FILES].filter((each) => existsSync(file + each))) {
    await copyFile(file + ending, copy + ending);
    await chmod(copy + ending, 0o600);
  }
  const source = sqliteSource(copy);
  let found: Found;
  try {
    found = await purgeOpened(
      await whileWritable(copy, () => source.initialize()),
      purges,
      hasChecksum,
      scope,
    );
  } catch (error) {
    if (
      error instanceof SyntaxError ||
      (!hasChecksum && /^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(codeOf(error)))
    )
      return 'damaged';
    throw error;
  } finally {
    if (source.isInitialized) await source.destroy();
  }
  if (found !== 'purged' && found !== 'purged-newer') return found;
  await writeBackup(file, scope, (part) => copySqlite(copy, part));
  for (const ending of SIDE_FILES) await rm(file + ending, { force: true });
  return found;
}

/** Takes what has been erased or deleted out of a backup, or any other copy of the database, and leaves the rest. */
export async function purgeFile(
  file: string,
  scratch: string,
  purges: readonly Purge[],
): Promise<RewriteOutcome> {
  if (purges.length === 0) return 'unchanged';
  const eventIds = purges.map(({ record }) => record.id);
  const names = purges
    .flatMap(({ present }) => [...(present?.survey.players ?? [])])
    .filter((name) => name.length >= SHORTEST_NAME_SOUGHT);
  const checksum = await verifyChecksum(file);
  const holdsEvent = await holdsAny(file, eventIds);
  if (checksum === 'valid' && !holdsEvent) return 'unchanged';
  if (!holdsEvent && !(await holdsAny(file, names))) return 'unchanged';

  const found =
    checksum === 'valid' || checksum === 'none'
      ? await rewrite(file, scratch, purges, checksum === 'valid')
      : 'damaged';
  // A newer version may keep names in columns that this one does not know.
  if (found === 'damaged' || (found === 'purged-newer' && (await holdsAny(file, names))))
    return 'beyond-repair';
  if (found === 'emptied') return 'obsolete';
  return found === 'untouched' ? 'unchanged' : 'rewritten';
}

/** What the privacy records require to be removed from an older file. */
export function purgesOf(records: readonly Purge['record'][]): Purge[] {
  return records.filter(({ erasedAt }) => erasedAt !== null).map((record) => ({ record }));
}
