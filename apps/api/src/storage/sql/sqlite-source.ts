import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../../../migrations';
import { ALL_ENTITIES } from '../entities/entities';
import type { Migrations } from './migrations-run';
import { FULL_SYNC, sqliteDriver } from './sqlite-driver';

/** A row that is deleted or rewritten is overwritten with zeros. `Scrubber` clears what that misses. */
const SECURE_DELETE = 'PRAGMA secure_delete = ON';

export function sqliteSource(file: string, migrations: Migrations = MIGRATIONS): DataSource {
  return new DataSource({
    type: 'better-sqlite3',
    driver: sqliteDriver(),
    database: file,
    prepareDatabase: (connection: { exec(sql: string): void }) =>
      void connection.exec(`${FULL_SYNC}; ${SECURE_DELETE}`),
    entities: ALL_ENTITIES,
    migrations,
  });
}
