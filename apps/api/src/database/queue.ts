import { setImmediate } from 'node:timers/promises';
import type { DataSource, EntityManager } from 'typeorm';

export type Work<Result> = (manager: EntityManager) => Promise<Result>;

interface Job {
  work: Work<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * Takes turns on SQLite's one connection, where overlapping transactions would interleave and lose commits.
 * Writes that are waiting share one commit, each in its own savepoint, and none is answered before it is on disk.
 * Work must await nothing but the database.
 */
export class Queue {
  private readonly reads: Job[] = [];
  private readonly writes: Job[] = [];
  private draining?: Promise<void>;

  constructor(private readonly source: DataSource) {}

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.add(this.reads, work);
  }

  write<Result>(work: Work<Result>): Promise<Result> {
    return this.add(this.writes, work);
  }

  /** Has the connection to itself, with no transaction open, for as long as it takes. */
  alone<Result>(work: Work<Result>): Promise<Result> {
    return this.add(this.reads, work);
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
      for (const job of this.reads.splice(0)) {
        try {
          job.resolve(await job.work(this.source.manager));
        } catch (error) {
          job.reject(error);
        }
      }
      if (this.writes.length > 0) await this.commit(this.writes.splice(0));
    } while (this.reads.length + this.writes.length > 0);
    this.draining = undefined;
  }

  private async commit(jobs: Job[]): Promise<void> {
    const { manager } = this.source;
    const answers: (() => void)[] = [];
    try {
      await manager.query('BEGIN IMMEDIATE');
      for (const job of jobs) {
        await manager.query('SAVEPOINT job');
        try {
          const result = await job.work(manager);
          answers.push(() => job.resolve(result));
        } catch (error) {
          // After some faults, such as a full disk, SQLite has already undone the whole transaction.
          await manager.query('ROLLBACK TO job').catch(() => {
            throw error;
          });
          answers.push(() => job.reject(error));
        }
        await manager.query('RELEASE job');
      }
      await manager.query('COMMIT');
    } catch (error) {
      await manager.query('ROLLBACK').catch(() => undefined);
      for (const job of jobs) job.reject(error);
      return;
    }
    for (const answer of answers) answer();
  }
}
