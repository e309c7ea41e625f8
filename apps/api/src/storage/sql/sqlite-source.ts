import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../../../migrations';
import { ALL_ENTITIES } from '../entities/entities';
import type { Migrations } from './migrations-run';
import { FULL_SYNC, sqliteDriver } from './sqlite-driver';

export function sqliteSource(file: string, migrations: Migrations = MIGRATIONS): DataSource {
  return new DataSource({
    type: 'better-sqlite3',
    driver: sqliteDriver(),
    database: file,
    prepareDatabase: (connection: { exec(sql: string): void }) => void connection.exec(FULL_SYNC),
    entities: ALL_ENTITIES,
    migrations,
  });
}
