import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { Client } from 'pg';
import type { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../../../migrations';
import { isNewer } from '../sql/migrations-run';
import { sqliteSource } from '../sql/sqlite-source';

const LEFT_OUT = ['migrations', 'sqlite_sequence', 'backupParts', 'pulses', 'privacyRecords'];
const ROWS_AT_A_TIME = 200;

/**
 * Copies a PostgreSQL database, as it is at one moment, into an SQLite file: a backup is the same whichever made it.
 * It reads the tables and not the entities, so that it can also copy a database that is about to be upgraded.
 */
export async function copyPostgres(client: Client, to: string): Promise<void> {
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  // Not translated: it is SQL.
  const run = (await client.query<{ name: string }>('SELECT name FROM migrations')).rows.map(
    ({ name }) => name,
  );
  if (isNewer(run)) throw new Refusal('conflict', msg('server.backup.newerDatabase'));
  const copy = await sqliteSource(
    to,
    MIGRATIONS.filter(({ name }) => run.includes(name)),
  ).initialize();
  try {
    // Writing the checksum syncs the whole file to disk at the end.
    await copy.query('PRAGMA synchronous = OFF');
    await copy.runMigrations({ transaction: 'all' });
    await copy.query('PRAGMA foreign_keys = OFF');
    await copy.query('BEGIN');
    // Not translated: it is SQL.
    const tables = await copy.query<{ name: string }[]>(
      "SELECT name FROM sqlite_schema WHERE type = 'table'",
    );
    for (const { name } of tables) if (!LEFT_OUT.includes(name)) await copyTable(client, copy, name);
    await copy.query('COMMIT');
  } finally {
    await copy.destroy();
  }
  await client.query('COMMIT');
}

async function copyTable(client: Client, copy: DataSource, table: string): Promise<void> {
  // Not translated: it is SQL.
  await client.query(`DECLARE remaining CURSOR FOR SELECT * FROM "${table}"`);
  for (let more = true; more;) {
    const { rows, fields } = await client.query({
      text: `FETCH ${ROWS_AT_A_TIME} FROM remaining`,
      rowMode: 'array',
    });
    const insert = `INSERT INTO "${table}" (${fields.map(({ name }) => `"${name}"`).join()}) VALUES (${fields.map(() => '?').join()})`;
    for (const row of rows) await copy.query(insert, row);
    more = rows.length > 0;
  }
  await client.query('CLOSE remaining');
}
