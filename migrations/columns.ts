// Column types that mean the same in SQLite and PostgreSQL. Released migrations are built from these, so they never change.
import { Table, type TableColumnOptions, type TableForeignKeyOptions, type TableIndexOptions } from 'typeorm';

export const key = (name: string): TableColumnOptions => ({ name, type: 'text', isPrimary: true });
export const text = (name: string): TableColumnOptions => ({ name, type: 'text' });
export const json = text;
export const integer = (name: string): TableColumnOptions => ({ name, type: 'integer' });
export const boolean = (name: string): TableColumnOptions => ({ name, type: 'boolean' });
/** Milliseconds since 1970. PostgreSQL's driver would hand a bigint back as a string. */
export const time = (name: string): TableColumnOptions => ({ name, type: 'double precision' });
export const nullable = (column: TableColumnOptions): TableColumnOptions => ({ ...column, isNullable: true });

export const index = (...columnNames: string[]): TableIndexOptions => ({ columnNames });
export const unique = (...columnNames: string[]): TableIndexOptions => ({ columnNames, isUnique: true });

export function belongsTo(column: string, table: string): TableForeignKeyOptions {
  return {
    columnNames: [column],
    referencedTableName: table,
    referencedColumnNames: ['id'],
    onDelete: 'CASCADE',
  };
}

/** A table whose rows belong to an event, and carry the event's version at their last change. */
export function eventTable(
  name: string,
  columns: TableColumnOptions[],
  indices: TableIndexOptions[] = [],
): Table {
  return new Table({
    name,
    columns: [key('id'), text('eventId'), integer('version'), ...columns],
    indices: [index('eventId', 'version'), ...indices],
    foreignKeys: [belongsTo('eventId', 'events')],
  });
}
