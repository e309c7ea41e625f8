import { setImmediate } from 'node:timers/promises';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { DataSource } from 'typeorm';
import { commitTogether, type Job } from './shared-commit';
import type { Store, Work } from './store';

/** Queues all reads and writes, because overlapping transactions on SQLite's one connection would interleave and lose commits. */
export class SqliteStore implements Store {
  readonly isShared = false;
  /** Each has the connection to itself, with no transaction open. */
  private readonly single: Job[] = [];
  private readonly writes: Job[] = [];
  private draining?: Promise<void>;

  constructor(readonly source: DataSource) {}

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.add(this.single, work);
  }

  write<Result>(_eventId: string | null, work: Work<Result>): Promise<Result> {
    return this.add(this.writes, work);
  }

  writeAlone<Result>(work: Work<Result>): Promise<Result> {
    return this.add(
      this.single,
      () => new Promise((resolve, reject) => void this.commit([{ work, resolve, reject }])),
    );
  }

  /** What was removed stays in unused parts of the file and in the log. This writes both afresh. */
  shred(): Promise<void> {
    return this.add(this.single, async (manager) => {
      // Its working copy is the whole database, which is too much for memory.
      await manager.query('PRAGMA temp_store = FILE');
      await manager.query('VACUUM').finally(() => manager.query('PRAGMA temp_store = MEMORY'));
      const [checkpoint] = await manager.query<{ busy: number }[]>('PRAGMA wal_checkpoint(TRUNCATE)');
      if (checkpoint?.busy) throw new Refusal('conflict', msg('server.namesInLog'));
    });
  }

  async close(): Promise<void> {
    while (this.draining) await this.draining;
    await this.source.destroy();
  }

  private add<Result>(jobs: Job[], work: Work<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      jobs.push({ work, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  private async drain(): Promise<void> {
    do {
      // Lets the requests that have already arrived join this turn.
      await setImmediate();
      const single = this.single.splice(0);
      for (const job of single) {
        try {
          job.resolve(await job.work(this.source.manager));
        } catch (error) {
          job.reject(error);
        }
      }
      // Most reads are the guard checking a table code. One more turn lets the writes that follow them share this commit.
      if (single.length > 0 && this.writes.length > 0) await setImmediate();
      if (this.writes.length > 0) await this.commit(this.writes.splice(0));
    } while (this.single.length + this.writes.length > 0);
    this.draining = undefined;
  }

  private async commit(jobs: Job[]): Promise<void> {
    const { manager } = this.source;
    try {
      await manager.query('BEGIN IMMEDIATE');
      await commitTogether(manager, jobs);
    } catch (error) {
      await manager.query('ROLLBACK').catch(() => undefined);
      for (const job of jobs) job.reject(error);
    }
  }
}
