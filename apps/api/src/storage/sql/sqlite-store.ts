// Not translated: its only text is SQL.
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { DataSource } from 'typeorm';
import { Scrubber } from './scrubber';
import { commitTogether, type Job } from './shared-commit';
import { deleteHead, deleteSlice } from './sliced-deletion';
import { emptyLog } from './sqlite-log';
import type { Deletion, Store, Work } from './store';

/** Queues all reads and writes, because overlapping transactions on SQLite's one connection would interleave and lose commits. */
export class SqliteStore implements Store {
  readonly isShared = false;
  /** Each has the connection to itself, with no transaction open. */
  private readonly single: Job[] = [];
  private readonly writes: Job[] = [];
  private draining?: Promise<void>;
  private readonly scrubber: Scrubber;
  private shredding: Promise<unknown> = Promise.resolve();
  /** From the closing of the file for a restore until it has been opened again. */
  private mustReopen = false;

  constructor(
    public source: DataSource,
    private readonly reopen: () => Promise<DataSource>,
  ) {
    this.scrubber = new Scrubber(String(source.options.database), (work) => this.add(this.single, work));
  }

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.add(this.single, work);
  }

  write<Result>(_eventId: string | null, work: Work<Result>): Promise<Result> {
    return this.add(this.writes, work);
  }

  writeAlone<Result>(work: Work<Result>): Promise<Result> {
    return this.add(this.single, async (manager) => {
      const result = await this.commitAlone(work);
      // It may have stretched the log to the size of the database. If this fails, the next checkpoint does it.
      await emptyLog(manager).catch(() => undefined);
      return result;
    });
  }

  deleteEvent(eventId: string, work: Deletion): Promise<void> {
    return this.add(this.single, async (manager) => {
      await manager.query('PRAGMA foreign_keys = OFF');
      await this.commitAlone(() => work(manager, () => deleteHead(manager, eventId))).finally(() =>
        manager.query('PRAGMA foreign_keys = ON'),
      );
    });
  }

  /** The file's `user_version` is 1 from before the removal until the end, so a start can tell that it was cut short. */
  shred(removal?: () => Promise<void>): Promise<void> {
    const shredded = this.shredding.then(async () => {
      await this.write(null, (manager) => manager.query('PRAGMA user_version = 1'));
      await removal?.();
      // Emptying the log after each slice spares the taps a long checkpoint.
      while (await this.write(null, deleteSlice)) await this.add(this.single, emptyLog);
      await this.scrubber.scrub();
      await this.writeAlone((manager) => manager.query('PRAGMA user_version = 0'));
    });
    this.shredding = shredded.catch(() => undefined);
    return shredded;
  }

  async finishShredding(): Promise<void> {
    const [mark] = await this.read((manager) =>
      manager.query<{ user_version: number }[]>('PRAGMA user_version'),
    );
    if (mark?.user_version) await this.shred();
  }

  async replaceFile<Result>(prepare: Work<void>, swap: () => Promise<Result>): Promise<Result> {
    await this.shredding;
    return this.add(this.single, async (manager) => {
      await prepare(manager);
      const log = `${String(this.source.options.database)}-wal`;
      await this.disconnect();
      try {
        // The last connection to close removes the log. Left there, it would be taken for the next file's.
        if (existsSync(log)) throw new Refusal('conflict', msg('server.backup.databaseInUse'));
        return await swap();
      } finally {
        this.mustReopen = true;
        // Whether the swap was made is what the caller must hear. Each later turn tries again, and gives its own cause.
        await this.connect().catch(() => undefined);
      }
    });
  }

  async close(): Promise<void> {
    await this.shredding;
    while (this.draining) await this.draining;
    if (!this.mustReopen) await this.disconnect();
    this.mustReopen = false;
  }

  private async connect(): Promise<void> {
    // Opening would make an empty database in the place of one whose disk has gone.
    await stat(String(this.source.options.database));
    this.source = await this.reopen();
    this.mustReopen = false;
  }

  private async disconnect(): Promise<void> {
    await this.source.destroy();
    await this.scrubber.close();
  }

  private commitAlone<Result>(work: Work<Result>): Promise<Result> {
    return new Promise((resolve, reject) => void this.commit([{ work, resolve, reject }]));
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
      if (this.mustReopen)
        await this.connect().catch((error: unknown) => {
          for (const job of [...this.single.splice(0), ...this.writes.splice(0)]) job.reject(error);
        });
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
