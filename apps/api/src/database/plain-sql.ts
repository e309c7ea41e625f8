// The few statements that run for every tap. Building them with TypeORM would cost several times as much as running them.
import type { DataSource, EntityManager } from 'typeorm';
import type { Fields } from './journal';

type Entity<Row> = new () => Row;

interface Statement {
  all(...values: unknown[]): Fields[];
  run(...values: unknown[]): unknown;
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

/** The rows of a statement whose values are marked with "?". */
async function query(manager: EntityManager, sql: string, values: unknown[]): Promise<Fields[]> {
  if (!isPostgres(manager)) return sqliteStatement(manager.dataSource, sql).all(...values);
  let count = 0;
  return manager.query<Fields[]>(
    sql.replaceAll('?', () => `$${++count}`),
    values,
  );
}

async function select<Row>(
  manager: EntityManager,
  entity: Entity<Row>,
  where: string,
  values: unknown[],
): Promise<Row[]> {
  const { tableName, columns } = manager.dataSource.getMetadata(entity);
  const rows = await query(manager, `SELECT * FROM "${tableName}" WHERE ${where}`, values);
  for (const { propertyName: name, type } of columns) {
    if (type !== 'simple-json' && type !== 'boolean') continue;
    for (const row of rows) {
      if (row[name] !== null)
        row[name] = type === 'boolean' ? Boolean(row[name]) : JSON.parse(row[name] as string);
    }
  }
  return rows as Row[];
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
  const stored = names.map((name) => {
    const isJson = metadata.findColumnWithPropertyName(name)?.type === 'simple-json';
    return (row: Row): unknown => (isJson && row[name] !== null ? JSON.stringify(row[name]) : row[name]);
  });
  if (isPostgres(manager)) {
    const records = rows.map((row) => ({
      id: row.id,
      ...Object.fromEntries(names.map((name, index) => [name, stored[index]?.(row)])),
    }));
    await manager.query(
      `UPDATE ${table} SET ${names.map((name) => `"${name}" = given."${name}"`).join()}
       FROM json_populate_recordset(NULL::${table}, $1) given WHERE ${table}.id = given.id`,
      [JSON.stringify(records)],
    );
    return;
  }
  const sql = `UPDATE ${table} SET ${names.map((name) => `"${name}" = ?`).join()} WHERE id = ?`;
  const statement = sqliteStatement(manager.dataSource, sql);
  for (const row of rows) statement.run(...stored.map((valueOf) => valueOf(row)), row.id);
}

/** The event's new version, if there is such an event. */
export async function raiseVersion(manager: EntityManager, eventId: string): Promise<number | undefined> {
  const sql = 'UPDATE events SET version = version + 1 WHERE id = ? RETURNING version';
  // Of an update, TypeORM hands back its rows and their count.
  const rows = (await query(manager, sql, [eventId])).flat();
  return (rows[0] as { version?: number } | undefined)?.version;
}
