import type { BackupContents } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { msg, type Message } from '@plunge/i18n';
import type { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../../../migrations';
import { chmod, copyFile, whileWritable } from '../../retrying-fs';
import { ENTITIES, EVENT_TABLES } from '../entities/entities';
import type { PrivacyRecord } from '../entities/privacy-record';
import { applyRecords } from '../privacy/apply-records';
import { isNewer, migrationsRun } from '../sql/migrations-run';
import { sqliteSource } from '../sql/sqlite-source';
import { scopeOf, verifyChecksum, type Scope } from './checksum';

// Not translated: it is SQL.
const EVENTS = `SELECT id, name,
  (SELECT count(*) FROM teams WHERE "eventId" = events.id) AS teams,
  (SELECT count(result) FROM matches WHERE "eventId" = events.id) AS results FROM events ORDER BY rowid`;
/** An id is part of a backup's name. */
const SAFE_ID = /^[\w-]{1,64}$/;

function damaged(cause: Message): Refusal {
  return new Refusal('bad-file', msg('server.backup.damaged', { cause }));
}

export function deletedEvent(): Refusal {
  return new Refusal('conflict', msg('server.backup.eventDeleted'));
}

/**
 * Checks a backup whole, or refuses it with its cause. It leaves a copy in the current schema and under the privacy
 * records, and says what that holds. The file itself never changes.
 */
export async function readBackup(
  file: string,
  copy: string,
  records: readonly PrivacyRecord[] = [],
): Promise<BackupContents> {
  const source = sqliteSource(copy);
  try {
    // The copy is what is checked, since an erasure may replace the file at any moment.
    await copyFile(file, copy);
    await chmod(copy, 0o600);
    const checksum = await verifyChecksum(copy);
    if (checksum === 'not-sqlite') throw new Refusal('bad-file', msg('server.backup.notSqlite'));
    if (checksum === 'invalid') throw damaged(msg('server.backup.changed'));
    const scope = await scopeOf(copy);
    await upgrade(await whileWritable(copy, () => source.initialize()));
    await checkRows(source);
    await source.query('BEGIN');
    await applyRecords(source.manager, records);
    await source.query('COMMIT');
    return await contentsOf(source, scope);
  } catch (error) {
    // The parser's message would quote the row, which can hold children's names.
    if (error instanceof SyntaxError) throw damaged(msg('server.backup.badRow'));
    const { code, message } = error as NodeJS.ErrnoException;
    throw /^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(code ?? '')
      ? damaged(msg('server.backup.sqlite', { cause: message.replace('SqliteError: ', '') }))
      : error;
  } finally {
    if (source.isInitialized) await source.destroy();
  }
}

async function upgrade(source: DataSource): Promise<void> {
  const run = await migrationsRun(source.createQueryRunner());
  if (!run.includes(MIGRATIONS[0]?.name ?? ''))
    throw new Refusal('bad-file', msg('server.backup.otherProgram'));
  if (isNewer(run)) throw new Refusal('bad-file', msg('server.backup.newer'));
  const [check] = await source.query<{ integrity_check: string }[]>('PRAGMA integrity_check(1)');
  if (check?.integrity_check !== 'ok') throw damaged(msg('server.backup.structure'));
  await source.query('PRAGMA synchronous = OFF');
  await source.runMigrations({ transaction: 'all' });
}

/** In SQL, so that no row comes into memory. */
async function checkRows(source: DataSource): Promise<void> {
  const finds = async (sql: string): Promise<boolean> => (await source.query<unknown[]>(sql)).length > 0;
  // A copy that was made while an event was being deleted still has some of its rows.
  for (const { name } of EVENT_TABLES)
    // Not translated: it is SQL.
    await source.query(
      `DELETE FROM "${name}" WHERE "eventId" IN (SELECT id FROM "lastVersions" EXCEPT SELECT id FROM events)`,
    );
  // Not translated: it is SQL.
  if (await finds('SELECT 1 FROM pragma_foreign_key_check LIMIT 1'))
    throw damaged(msg('server.backup.orphans'));
  for (const entity of ENTITIES) {
    const { tableName, columns } = source.getMetadata(entity);
    const names = columns.map(({ databaseName }) => `"${tableName}"."${databaseName}"`);
    // Not translated: it is SQL.
    const faults = names
      .filter((_, at) => columns[at]?.type === 'simple-json')
      .map((name) => `NOT json_valid(${name})`);
    // Not translated: it is SQL.
    if (await finds(`SELECT ${names.join()} FROM "${tableName}" WHERE ${faults.join(' OR ') || '0'} LIMIT 1`))
      throw damaged(msg('server.backup.badRow'));
  }
}

async function contentsOf(source: DataSource, scope: Scope): Promise<BackupContents> {
  const rows = await source.query<(BackupContents['events'][number] & { id: string })[]>(EVENTS);
  const events = rows.map(({ name, teams, results }) => ({ name, teams, results }));
  if (scope === 'console') {
    // Not translated: it is SQL.
    const organizers = await source.query<{ name: string }[]>('SELECT name FROM organizers ORDER BY rowid');
    return { organizers: organizers.map(({ name }) => name), events };
  }
  const [only, ...more] = rows;
  if (!only) throw deletedEvent();
  if (more.length > 0 || !SAFE_ID.test(only.id)) throw damaged(msg('server.backup.changed'));
  return { organizers: [], events, eventId: only.id };
}
