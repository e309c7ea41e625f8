import { createRequire } from 'node:module';
import { join } from 'node:path';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../../migrations';
import { ENTITIES } from './entities';

/** Version 13 ships its binaries but crashes a Node that lacks Node-API 10, so the choice comes before loading. */
function sqliteDriver(): unknown {
  const name = Number(process.versions['napi']) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20';
  return createRequire(import.meta.url)(name);
}

/** Opens the folder's database, making it if need be, and brings its tables up to date. */
export async function openSqlite(folder: string): Promise<DataSource> {
  const source = new DataSource({
    type: 'better-sqlite3',
    driver: sqliteDriver(),
    database: join(folder, 'plunge.sqlite'),
    entities: ENTITIES,
    migrations: MIGRATIONS,
  });
  await source.initialize();
  await source.query('PRAGMA journal_mode = WAL');
  // With WAL the default is NORMAL, which can lose an acknowledged commit when the power goes.
  await source.query('PRAGMA synchronous = FULL');
  await source.runMigrations({ transaction: 'all' });
  return source;
}
