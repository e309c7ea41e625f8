import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { MIGRATIONS } from '../../../../../migrations';
import { Unreachable } from '../sql/faults';
import { isNewer } from '../sql/migrations-run';
import { PostgresClient } from '../sql/postgres-client';
import { fillNewDatabase, type Copied, type Connection } from './new-database';
import { writeBackup } from './write-backup';

const ROWS_AT_A_TIME = 200;

export async function connectTo(url: string): Promise<PostgresClient> {
  const client = new PostgresClient({ connectionString: url, connectionTimeoutMillis: 5_000 });
  await client.connect().catch((error: unknown) => {
    throw new Unreachable(error);
  });
  return client;
}

/**
 * Copies a PostgreSQL database or one of its events, as it is at one moment, into an SQLite file: a backup is the same
 * whichever made it. It reads the tables and not the entities, so that it can also copy a database that is about to be upgraded.
 */
export function backUpPostgres(url: string, to: string, eventId?: string): Promise<void> {
  return writeBackup(to, eventId ? 'event' : 'console', async (part) => {
    const client = await connectTo(url);
    try {
      await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
      // Not translated: it is SQL.
      const { rows } = await client.query<{ name: string }>('SELECT name FROM migrations');
      const run = rows.map(({ name }) => name);
      if (isNewer(run)) throw new Refusal('conflict', msg('server.backup.newerDatabase'));
      const migrations = MIGRATIONS.filter(({ name }) => run.includes(name));
      await fillNewDatabase(part, { migrations, eventId }, (copy, table) => copyTable(client, copy, table));
    } finally {
      await client.end();
    }
  });
}

async function copyTable(
  client: PostgresClient,
  copy: Connection,
  { table, columns, only }: Copied,
): Promise<void> {
  // Not translated: it is SQL.
  const where = only ? `WHERE ${only.column} = ${client.escapeLiteral(only.value)}` : '';
  // Not translated: it is SQL.
  await client.query(`DECLARE remaining CURSOR FOR SELECT ${columns.join()} FROM ${table} ${where}`);
  // Not translated: it is SQL.
  const insert = copy.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?').join()})`);
  for (let more = true; more;) {
    const { rows } = await client.query<unknown[]>({
      text: `FETCH ${ROWS_AT_A_TIME} FROM remaining`,
      rowMode: 'array',
    });
    for (const row of rows)
      insert.run(row.map((value) => (typeof value === 'boolean' ? Number(value) : value)));
    more = rows.length === ROWS_AT_A_TIME;
  }
  await client.query('CLOSE remaining');
}
