import type { DataSource, EntityManager } from 'typeorm';

/** It must await nothing but the database and the privacy records. */
export type Work<Result> = (manager: EntityManager) => Promise<Result>;

/** Runs reads and writes on SQLite or PostgreSQL, in an order that is safe there. Only `Database` uses it. */
export interface Store {
  readonly source: DataSource;
  /** Whether other servers may be writing to it too. */
  readonly isShared: boolean;
  /** Sees what was committed at one moment. */
  read<Result>(work: Work<Result>): Promise<Result>;
  /** Is kept wholly or not at all, and answers once that is on disk. Writes outside any event take turns with one another. */
  write<Result>(eventId: string | null, work: Work<Result>): Promise<Result>;
  /** A write for which every other write waits. */
  writeAlone<Result>(work: Work<Result>): Promise<Result>;
  /** Clears what was removed out of the database's files, as far as that can be done. */
  shred(): Promise<void>;
  /** Waits for the work in hand. */
  close(): Promise<void>;
}
