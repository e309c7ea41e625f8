// Not translated: its only text is SQL.
import { MIGRATIONS } from '../../../../../migrations';
import { DECLARED_COLUMNS } from '../entities/entities';
import type { Migrations } from '../sql/migrations-run';
import { sqliteSource } from '../sql/sqlite-source';
import type { DataSource } from 'typeorm';

const LEFT_OUT = ['migrations', 'sqlite_sequence', 'backupParts', 'pulses', 'privacyRecords'];

/** As much of better-sqlite3 as copying uses. Through TypeORM it would take several times as long. */
export interface Connection {
  prepare(sql: string): {
    run(values: unknown[]): unknown;
    iterate(): Iterable<Record<string, unknown>>;
    columns(): { name: string }[];
  };
}

export function connectionOf({ driver }: DataSource): Connection {
  return (driver as unknown as { databaseConnection: Connection }).databaseConnection;
}

/** A table to copy. Its names are quoted for SQL. */
export interface Copied {
  table: string;
  columns: string[];
  only?: { column: string; value: string };
}

interface Filling {
  migrations?: Migrations;
  /** A file that is read as `source`, as it is at one moment. */
  attached?: string;
  /** With this, only that event's tables are filled. */
  eventId?: string;
}

/** Makes the console's tables in an empty file, and has `copy` fill each. The caller syncs the file to disk. */
export async function fillNewDatabase(
  file: string,
  { migrations = MIGRATIONS, attached, eventId }: Filling,
  copy: (connection: Connection, table: Copied) => void | Promise<void>,
): Promise<void> {
  const source = await sqliteSource(file, migrations).initialize();
  try {
    await source.query('PRAGMA synchronous = OFF');
    await source.runMigrations({ transaction: 'all' });
    await source.query('PRAGMA foreign_keys = OFF');
    const all = await source.query<{ name: string }[]>("SELECT name FROM sqlite_schema WHERE type = 'table'");
    const names = (eventId ? [...DECLARED_COLUMNS.keys()] : all).map(({ name }) => name);
    if (attached) await source.query('ATTACH ? AS source', [attached]);
    await source.query('BEGIN');
    const connection = connectionOf(source);
    for (const name of names.filter((each) => !LEFT_OUT.includes(each))) {
      const columns = connection.prepare(`SELECT * FROM main."${name}"`).columns();
      await copy(connection, {
        table: `"${name}"`,
        columns: columns.map((column) => `"${column.name}"`),
        only: eventId ? { column: name === 'events' ? 'id' : '"eventId"', value: eventId } : undefined,
      });
    }
    await source.query('COMMIT');
  } finally {
    await source.destroy();
  }
}
