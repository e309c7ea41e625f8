// The few statements that run for every tap. Building them with TypeORM would cost several times as much as running them.
import type { Client } from 'pg';
import type { DataSource, EntityManager, EntityMetadata } from 'typeorm';
import type { Fields } from './journal';

type Entity<Row> = new () => Row;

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

/** The rows of a statement whose values are marked with "?", each as a list of its columns. */
async function query(manager: EntityManager, sql: string, values: unknown[]): Promise<unknown[][]> {
  if (!isPostgres(manager)) return sqliteStatement(manager.dataSource, sql).raw().all(values);
  let count = 0;
  const client = (await manager.queryRunner?.connect()) as Client;
  const text = sql.replaceAll('?', () => `$${++count}`);
  return (await client.query({ text, values, rowMode: 'array' })).rows;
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

async function select<Row>(manager: EntityManager, entity: Entity<Row>, where: string, values: unknown[]): Promise<Row[]> {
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

/** Writes these columns of each row, found by its id. */
export async function updateRows<Row extends { id: string }>(
  manager: EntityManager,
  entity: Entity<Row>,
  names: readonly (keyof Row & string)[],
  rows: readonly Row[],
): Promise<void> {
  if (rows.length === 0) return;
  const metadata = manager.dataSource.getMetadata(entity);
  const table = `"${metadata.tableName}"`;
  const missing = (): Error => new Error(`A row of ${table} was not there to be updated.`);
  const stored = names.map((name) => {
    const isJson = metadata.findColumnWithPropertyName(name)?.type === 'simple-json';
    return (row: Row): unknown => (isJson && row[name] !== null ? JSON.stringify(row[name]) : row[name]);
  });
  if (isPostgres(manager)) {
    const records = rows.map((row) => ({
      id: row.id,
      ...Object.fromEntries(names.map((name, index) => [name, stored[index]?.(row)])),
    }));
    const [, count] = await manager.query<[unknown, number]>(
      `UPDATE ${table} SET ${names.map((name) => `"${name}" = given."${name}"`).join()}
       FROM json_populate_recordset(NULL::${table}, $1) given WHERE ${table}.id = given.id`,
      [JSON.stringify(records)],
    );
    if (count !== rows.length) throw missing();
    return;
  }
  const sql = `UPDATE ${table} SET ${names.map((name) => `"${name}" = ?`).join()} WHERE id = ?`;
  const statement = sqliteStatement(manager.dataSource, sql);
  stored.push(({ id }) => id);
  for (const row of rows) if (statement.run(stored.map((valueOf) => valueOf(row))).changes === 0) throw missing();
}

/** The event's new version, if there is such an event. */
export async function raiseVersion(manager: EntityManager, eventId: string): Promise<number | undefined> {
  const sql = 'UPDATE events SET version = version + 1 WHERE id = ? RETURNING version';
  return (await query(manager, sql, [eventId]))[0]?.[0] as number | undefined;
}
