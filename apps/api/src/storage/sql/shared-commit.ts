import type { EntityManager } from 'typeorm';
import type { Work } from './store';

export interface Job {
  work: Work<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * Runs writes inside an open transaction, each in its own savepoint, and commits them together. None is answered
 * before that. If this throws, the caller rolls back and rejects them all.
 */
export async function commitTogether(manager: EntityManager, jobs: readonly Job[]): Promise<void> {
  const answers: (() => void)[] = [];
  for (const job of jobs) {
    // A lone write needs no savepoint, which on PostgreSQL costs two round trips.
    if (jobs.length === 1) {
      const result = await job.work(manager);
      answers.push(() => job.resolve(result));
      break;
    }
    await manager.query('SAVEPOINT job');
    try {
      const result = await job.work(manager);
      answers.push(() => job.resolve(result));
    } catch (error) {
      // After some faults, such as a full disk, the whole transaction is gone already.
      await manager.query('ROLLBACK TO job').catch(() => {
        throw error;
      });
      answers.push(() => job.reject(error));
    }
    await manager.query('RELEASE job');
  }
  await manager.query('COMMIT');
  for (const answer of answers) answer();
}
