import { Refusal } from '@plunge/event';
import { verbatim } from '@plunge/i18n';
import pg from 'pg';
import { DataSource, MigrationExecutor } from 'typeorm';
import { MIGRATIONS } from '../../../../migrations';
import { log } from '../log';
import { BackupTable } from './backups/backup-table';
import { ALL_ENTITIES } from './entities/entities';
import { causeOf } from './sql/faults';
import { needsUpgrade, type Migrations } from './sql/migrations-run';
import { adviceFor } from './sql/postgres-advice';
import { PostgresClient } from './sql/postgres-client';
import { TAKE_CONSOLE_LOCK } from './sql/postgres-store';
import { placeOf } from './sql/postgres-url';

const CONNECTIONS = 10;
const CONNECT_WITHIN_MS = 5_000;
const ANSWER_WITHIN_MS = 60_000;

function postgresSource(url: string, migrations: Migrations, extra: pg.PoolConfig = {}): DataSource {
  return new DataSource({
    type: 'postgres',
    driver: pg,
    applicationName: 'plunge',
    poolSize: CONNECTIONS,
    connectTimeoutMS: CONNECT_WITHIN_MS,
    installExtensions: false,
    poolErrorHandler: (error) =>
      log.debug({ cause: causeOf(error) }, 'An idle database connection was lost.'),
    extra: { Client: PostgresClient, connectionString: url, keepAlive: true, ...extra },
    entities: ALL_ENTITIES,
    migrations,
  });
}

/** Connects, and brings the tables up to date after backing them up. Of servers that start together, one does so while the rest wait. */
export async function openPostgres(url: string, migrations: Migrations = MIGRATIONS): Promise<DataSource> {
  const place = placeOf(url);
  try {
    await migrate(url, migrations);
    return await postgresSource(url, migrations, { query_timeout: ANSWER_WITHIN_MS }).initialize();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // Not translated: only the command line shows it, as the console starts.
    throw new Refusal(
      'not-ready',
      verbatim(`${place} cannot be used (${causeOf(error)}): ${adviceFor(error)}`),
    );
  }
}

/** On a connection of its own, which waits for as long as an upgrade takes. */
async function migrate(url: string, migrations: Migrations): Promise<void> {
  const source = await postgresSource(url, migrations).initialize();
  const runner = source.createQueryRunner();
  try {
    await runner.startTransaction('READ COMMITTED');
    await runner.query(TAKE_CONSOLE_LOCK);
    if (await needsUpgrade(runner, migrations, placeOf(url))) await new BackupTable(url).take('upgrade');
    await new MigrationExecutor(source, runner).executePendingMigrations();
    await runner.commitTransaction();
  } finally {
    await source.destroy();
  }
}
