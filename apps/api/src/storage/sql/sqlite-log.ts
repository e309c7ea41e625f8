// Not translated: its only text is SQL.
// SQLite's write-ahead log.
import type { EntityManager } from 'typeorm';

/** Taps change the same few pages over and over, so fewer checkpoints mean less writing. */
export const CHECKPOINT_NOW_AND_THEN = 'PRAGMA wal_autocheckpoint = 4000';
/** A log that one large write has stretched goes back to a little more than those pages take. */
export const LIMIT_LOG = `PRAGMA journal_size_limit = ${20 * 2 ** 20}`;

/** Moves the log into the file and cuts it to nothing. It never waits for another program's read, and says whether it could. */
export async function emptyLog(manager: EntityManager): Promise<boolean> {
  const [patience] = await manager.query<{ timeout: number }[]>('PRAGMA busy_timeout');
  await manager.query('PRAGMA busy_timeout = 0');
  try {
    const [checkpoint] = await manager.query<{ busy: number }[]>('PRAGMA wal_checkpoint(TRUNCATE)');
    return !checkpoint?.busy;
  } finally {
    await manager.query(`PRAGMA busy_timeout = ${patience?.timeout ?? 0}`);
  }
}
