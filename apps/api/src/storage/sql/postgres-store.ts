import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { Client, QueryResult } from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import { EVENT_TABLES } from '../entities/entities';
import { EventEntity } from '../entities/event-tables';
import { Unreachable } from './faults';
import { commitTogether, type Job } from './shared-commit';
import type { Deletion, Store, Work } from './store';

/** The advisory lock for migrations, and for writes that belong to no event. The number spells "Plng". */
export const TAKE_CONSOLE_LOCK = 'SELECT pg_advisory_xact_lock(1349283431)';

const BEGIN_READ = 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY';
/** Whatever the host's defaults, a write sees what was committed while it waited for its lock, and its answer waits for the disk. */
const BEGIN_WRITE = `BEGIN ISOLATION LEVEL READ COMMITTED;
  SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`;
/** A server that has frozen, or lost its network, must not keep an event from the others. */
const GIVE_UP_IF_SILENT = "SET LOCAL idle_in_transaction_session_timeout = '15s'";
/** A sheet is compressed again at each tap, and the default method is the slow one. Not every PostgreSQL has this one. */
const COMPRESS_QUICKLY = 'SET LOCAL default_toast_compression = lz4';
// Not translated: it is SQL.
const FIND_LZ4 =
  "SELECT 1 FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)";
/** A dump drops the foreign keys before anything else, and adds them again once every row is in. */
// Not translated: it is SQL.
const COUNT_KEYS = "SELECT count(*)::int AS keys FROM pg_constraint WHERE confrelid = to_regclass('events')";

/**
 * Each event's writes run in order on one connection, and those that are waiting share a commit. A transaction thus
 * locks one event at most, so servers cannot deadlock over events, and a slow write holds up no other event.
 */
export class PostgresStore implements Store {
  readonly isShared = true;
  private readonly waiting = new Map<string | null, Job[]>();
  private readonly inFlight = new Set<Promise<unknown>>();
  private hasLz4?: boolean;

  constructor(readonly source: DataSource) {}

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.connected(async (manager) => {
      await beginIfWhole(manager, BEGIN_READ);
      const result = await work(manager);
      await manager.query('COMMIT');
      return result;
    });
  }

  write<Result>(eventId: string | null, work: Work<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const job = { work, resolve, reject };
      if (!this.waiting.get(eventId)?.push(job)) void this.drain(eventId, [job]);
    });
  }

  /** Every write to an event begins in the table of events, so locking that one holds them all back. */
  writeAlone<Result>(work: Work<Result>): Promise<Result> {
    // Not translated: it is SQL.
    const begin = `${BEGIN_WRITE}; ${TAKE_CONSOLE_LOCK}; LOCK TABLE events IN EXCLUSIVE MODE`;
    return new Promise((resolve, reject) => void this.commit(begin, [{ work, resolve, reject }]));
  }

  /** However long it takes, it holds no other event's lock or connection. */
  deleteEvent(eventId: string, work: Deletion): Promise<void> {
    return this.write(eventId, (manager) =>
      work(manager, () => manager.delete(EventEntity, { id: eventId })),
    );
  }

  /** Rewriting the files would stop every event, and old values would still be in the host's logs and backups. */
  async shred(removal?: () => Promise<void>): Promise<void> {
    await removal?.();
  }

  async finishShredding(): Promise<void> {}

  async close(): Promise<void> {
    while (this.inFlight.size + this.waiting.size > 0) await Promise.allSettled(this.inFlight);
    await this.source.destroy();
  }

  private async drain(eventId: string | null, jobs: Job[]): Promise<void> {
    const begin = [BEGIN_WRITE, GIVE_UP_IF_SILENT, ...(eventId === null ? [TAKE_CONSOLE_LOCK] : [])].join(
      ';',
    );
    this.waiting.set(eventId, jobs);
    while (jobs.length > 0) await this.commit(begin, jobs.splice(0));
    this.waiting.delete(eventId);
  }

  private async commit(begin: string, jobs: readonly Job[]): Promise<void> {
    try {
      await this.connected(async (manager) => {
        this.hasLz4 ??= (await manager.query<unknown[]>(FIND_LZ4)).length > 0;
        await beginIfWhole(manager, this.hasLz4 ? `${begin}; ${COMPRESS_QUICKLY}` : begin);
        await commitTogether(manager, jobs);
      });
    } catch (error) {
      for (const job of jobs) job.reject(error);
    }
  }

  private connected<Result>(work: Work<Result>): Promise<Result> {
    const done = onOneConnection(this.source, work).finally(() => this.inFlight.delete(done));
    this.inFlight.add(done);
    return done;
  }
}

/** While a dump is being restored, an event has its version and stamps before it has all its rows. */
async function beginIfWhole({ queryRunner }: EntityManager, begin: string): Promise<void> {
  const client = (await queryRunner?.connect()) as Client;
  const results = (await client.query(`${begin}; ${COUNT_KEYS}`)) as unknown as QueryResult<{
    keys: number;
  }>[];
  if ((results.at(-1)?.rows[0]?.keys ?? 0) < EVENT_TABLES.length)
    throw new Refusal('not-ready', msg('public-refusals.storage.restoring'));
}

/** A lost connection fails in many ways, but in each of them the rollback fails too. */
async function onOneConnection<Result>(source: DataSource, work: Work<Result>): Promise<Result> {
  const runner = source.createQueryRunner();
  let client: Client | undefined;
  try {
    client = (await runner.connect()) as Client;
    return await work(runner.manager);
  } catch (error) {
    await runner.query('ROLLBACK').catch(async () => {
      await client?.end().catch(() => undefined);
      throw new Unreachable(error);
    });
    throw error;
  } finally {
    await runner.release();
  }
}
