import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../../../migrations';
import { ALL_ENTITIES } from '../entities/entities';
import type { Migrations } from './migrations-run';
import { sqliteDriver } from './sqlite-driver';

export function sqliteSource(file: string, migrations: Migrations = MIGRATIONS): DataSource {
  return new DataSource({
    type: 'better-sqlite3',
    driver: sqliteDriver(),
    database: file,
    entities: ALL_ENTITIES,
    migrations,
  });
}
