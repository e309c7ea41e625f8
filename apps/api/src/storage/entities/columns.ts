// How a table is declared: each column's type in the database, and what it holds.
import type { EventRow, TableName } from '@plunge/event';
import { EntitySchema, type EntitySchemaColumnOptions, type EntitySchemaIndexOptions } from 'typeorm';

export type Kind =
  /** About a child, or able to hold anything that is. Erasure removes it whole. */
  | 'personal'
  /** Typed by a person, who may have named a child. Erasure takes the names out. */
  | 'free text'
  /** What a team, school, division or the like is called. Erasure leaves it, since results go by it. */
  | 'name'
  /** A copy of a name, as it was at the time. Erasure treats one that is no longer in use as free text. */
  | 'copied name'
  /** The console's own sentence, which may quote a name or free text. Erasure changes only what it quotes. */
  | 'sentence'
  /** The id of a row, or a list of ids. */
  | 'reference'
  /** Numbers, settings and the console's own words. */
  | 'plain';

/**
 * JSON is declared by its fields, and a list by its items. A field that is not named is plain. A lone kind covers every field.
 * A message, such as `titleMessage`, is declared plain. Erasure finds it by its name, and treats it as it does `title`.
 */
export type Declared = Kind | { readonly [field: string]: Declared };
export type DeclaredRow = Readonly<Record<string, Declared>>;

/** A table's schema. TypeORM cannot infer a row type from a schema, but does from `type`, which has no value. */
export interface Entity<Row = object> {
  name: string;
  type: Row;
  options: { columns: object };
}

type Column = EntitySchemaColumnOptions & { holds: Declared };

const ofType =
  (type: Column['type']) =>
  (holds: Declared): Column => ({ type, holds });

export const text = ofType('text');
export const integer = ofType('integer');
export const boolean = ofType('boolean');
export const json = ofType('simple-json');
/** Milliseconds since 1970. */
// Not translated: it is SQL.
export const time = ofType('double precision');

export function nullable(column: Column): Column {
  return { ...column, nullable: true };
}

export function primary(column: Column): Column {
  return { ...column, primary: true };
}

/** The row is deleted along with the row of that table that this column names. */
export function ownedBy(target: string, column: Column): Column {
  return { ...column, foreignKey: { target, onDelete: 'CASCADE' } };
}

export function table<Row extends object>(
  name: string,
  columns: Record<keyof Row, Column>,
  indices: EntitySchemaIndexOptions[] = [],
): Entity<Row> {
  const schema = new EntitySchema({ name, tableName: name, columns, indices });
  return Object.assign(schema, { name, type: undefined as unknown as Row });
}

/** A table whose rows each belong to one event. */
export function eventTable<Row extends EventRow>(
  name: TableName,
  columns: Record<Exclude<keyof Row, keyof EventRow>, Column>,
  indices: EntitySchemaIndexOptions[] = [],
): Entity<Row> {
  const shared = {
    id: primary(text('reference')),
    eventId: ownedBy('events', text('reference')),
    version: integer('plain'),
  };
  return table(name, { ...shared, ...columns } as Record<keyof Row, Column>, [
    { columns: ['eventId', 'version'] },
    ...indices,
  ]);
}

/** What each of a table's columns holds. */
export function declaredColumns({ options }: Entity): DeclaredRow {
  return Object.fromEntries(
    Object.entries(options.columns as Record<string, Column>).map(([name, { holds }]) => [name, holds]),
  );
}
