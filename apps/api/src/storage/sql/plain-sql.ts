// Not translated: its only text is SQL.
// The few statements that run for every tap, or on thousands of rows. Building them with TypeORM would cost several times as much as running them.
import type { Fields } from '@plunge/event';
import type { Client } from 'pg';
import type { DataSource, EntityManager, EntityMetadata } from 'typeorm';
import type { Entity } from '../entities/columns';
import { batches } from './batches';
import { newStamp, STAMPS_LENGTH, type WritePosition } from './lineage';

interface Statement {
  raw(): { all(values: unknown[]): unknown[][] };
  run(values: unknown[]): { changes: number };
}

const prepared = new WeakMap<DataSource, Map<string, Statement>>();

function sqliteStatement(source: DataSource, sql: string): Statement {
  const known = prepared.get(source) ?? new Map<string, Statement>();
  const { databaseConnection } = source.driver as unknown as {
    databaseConnection: { prepare(sql: string): Statement };
  };
  const statement = known.get(sql) ?? databaseConnection.prepare(sql);
  prepared.set(source, known.set(sql, statement));
  return statement;
}

function isPostgres({ dataSource }: EntityManager): boolean {
  return dataSource.options.type === 'postgres';
}

function clientOf({ queryRunner }: EntityManager): Promise<Client> {
  return queryRunner?.connect() as Promise<Client>;
}

/** The rows of a statement whose values are marked with "?", each as a list of its columns. */
export async function query(manager: EntityManager, sql: string, values: unknown[]): Promise<unknown[][]> {
  if (!isPostgres(manager)) return sqliteStatement(manager.dataSource, sql).raw().all(values);
  let count = 0;
  const text = sql.replaceAll('?', () => `$${++count}`);
  return (await (await clientOf(manager)).query({ text, values, rowMode: 'array' })).rows;
}

interface Reader {
  sql: string;
  read(values: unknown[]): Fields;
}

const readers = new WeakMap<EntityMetadata, Reader>();
const DECODERS: Record<string, (stored: unknown) => unknown> = {
  'simple-json': (stored) => JSON.parse(stored as string) as unknown,
  boolean: Boolean,
};

function readerOf({ tableName, columns }: EntityMetadata): Reader {
  const names = columns.map(({ propertyName }) => propertyName);
  const decoders = columns.map(({ type }) => DECODERS[String(type)]);
  const blank = Object.fromEntries(names.map((name) => [name, null]));
  return {
    sql: `SELECT ${names.map((name) => `"${name}"`).join()} FROM "${tableName}" WHERE `,
    read(values) {
      const row: Fields = { ...blank };
      names.forEach((name, index) => {
        const [stored, decode] = [values[index], decoders[index]];
        if (stored !== null) row[name] = decode ? decode(stored) : stored;
      });
      return row;
    },
  };
}

async function select<Row>(
  manager: EntityManager,
  entity: Entity<Row>,
  where: string,
  values: unknown[],
): Promise<Row[]> {
  const metadata = manager.dataSource.getMetadata(entity);
  const reader = readers.get(metadata) ?? readerOf(metadata);
  readers.set(metadata, reader);
  return (await query(manager, reader.sql + where, values)).map((each) => reader.read(each) as Row);
}

export function rowsWith<Row>(
  manager: EntityManager,
  entity: Entity<Row>,
  column: keyof Row & string,
  values: readonly string[],
): Promise<Row[]> {
  if (values.length === 0) return Promise.resolve([]);
  return isPostgres(manager)
    ? select(manager, entity, `"${column}" = ANY(?)`, [values])
    : select(manager, entity, `"${column}" IN (SELECT value FROM json_each(?))`, [JSON.stringify(values)]);
}

export function rowsChangedSince<Row>(
  manager: EntityManager,
  entity: Entity<Row>,
  eventId: string,
  version: number,
): Promise<Row[]> {
  return select(manager, entity, '"eventId" = ? AND version > ?', [eventId, version]);
}

/** Each row's values of these columns, as they are stored. */
function encoded<Row>(metadata: EntityMetadata, names: readonly string[], rows: readonly Row[]): unknown[][] {
  const types = names.map((name) => metadata.findColumnWithPropertyName(name)?.type);
  return rows.map((row) =>
    names.map((name, index) => {
      const value = (row as Fields)[name] ?? null;
      return value !== null && types[index] === 'simple-json' ? JSON.stringify(value) : value;
    }),
  );
}

/** PostgreSQL takes many rows in one statement, as "given". SQLite is quicker with a statement for each. */
async function writeRows<Row>(
  manager: EntityManager,
  entity: Entity<Row>,
  names: readonly string[],
  rows: readonly Row[],
  sql: { postgres(table: string, given: string): string; sqlite(table: string): string },
): Promise<void> {
  if (rows.length === 0) return;
  const metadata = manager.dataSource.getMetadata(entity);
  const [table, lists] = [`"${metadata.tableName}"`, encoded(metadata, names, rows)];
  let written = 0;
  if (isPostgres(manager)) {
    // As parameters, a sheet is neither escaped here nor parsed there, which halves what PostgreSQL spends on a tap.
    const types = names.map((name) => metadata.findColumnWithPropertyName(name)?.type);
    const casts = types.map((type) => (type === 'simple-json' ? 'text' : String(type)));
    for (const batch of batches(lists)) {
      let count = 0;
      const values = batch.map(() => `(${casts.map((cast) => `$${++count}::${cast}`).join()})`);
      const given = `(VALUES ${values.join()}) given (${names.map((name) => `"${name}"`).join()})`;
      written +=
        (await (await clientOf(manager)).query(sql.postgres(table, given), batch.flat())).rowCount ?? 0;
    }
  } else {
    const statement = sqliteStatement(manager.dataSource, sql.sqlite(table));
    for (const values of lists)
      written += statement.run(
        values.map((value) => (typeof value === 'boolean' ? Number(value) : value)),
      ).changes;
  }
  if (written !== rows.length) throw new Error(`A row of ${table} was not there to be written.`);
}

export function insertRows<Row>(
  manager: EntityManager,
  entity: Entity<Row>,
  rows: readonly Row[],
): Promise<void> {
  const names = manager.dataSource.getMetadata(entity).columns.map(({ propertyName }) => propertyName);
  const columns = names.map((name) => `"${name}"`).join();
  return writeRows(manager, entity, names, rows, {
    postgres: (table, given) => `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM ${given}`,
    sqlite: (table) => `INSERT INTO ${table} (${columns}) VALUES (${names.map(() => '?').join()})`,
  });
}

/** Writes these columns of each row, found by its id. */
export function updateRows<Row extends { id: string }>(
  manager: EntityManager,
  entity: Entity<Row>,
  names: readonly string[],
  rows: readonly Row[],
): Promise<void> {
  return writeRows(manager, entity, [...names, 'id'], rows, {
    postgres: (table, given) =>
      `UPDATE ${table} SET ${names.map((name) => `"${name}" = given."${name}"`).join()} FROM ${given} WHERE ${table}.id = given.id`,
    sqlite: (table) => `UPDATE ${table} SET ${names.map((name) => `"${name}" = ?`).join()} WHERE id = ?`,
  });
}

/** Gives the event its next version and a new stamp, if there is such an event. */
export async function raiseVersion(
  manager: EntityManager,
  eventId: string,
): Promise<WritePosition | undefined> {
  const sql = `UPDATE events SET version = version + 1, stamps = substr(? || coalesce(stamps, ''), 1, ${STAMPS_LENGTH})
    WHERE id = ? RETURNING version, stamps`;
  const [row] = await query(manager, sql, [newStamp(), eventId]);
  return row && { version: row[0] as number, stamps: row[1] as string };
}
