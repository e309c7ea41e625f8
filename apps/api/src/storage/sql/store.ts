import type { DataSource, EntityManager } from 'typeorm';

/** It must await nothing but the database and the privacy records. */
export type Work<Result> = (manager: EntityManager) => Promise<Result>;

/** Runs each piece of work as a read of its own. */
export type Reading = <Result>(work: Work<Result>) => Promise<Result>;

export type Deletion = (manager: EntityManager, removeRows: () => Promise<unknown>) => Promise<void>;

/** Runs reads and writes on SQLite or PostgreSQL, in an order that is safe there. Only `Database` uses it. */
export interface Store {
  readonly source: DataSource;
  /** Whether other servers may be writing to it too. */
  readonly isShared: boolean;
  /** Sees what was committed at one moment. */
  read<Result>(work: Work<Result>): Promise<Result>;
  /** Atomic, and resolves once the commit is on disk. Writes outside any event run one at a time. */
  write<Result>(eventId: string | null, work: Work<Result>): Promise<Result>;
  /** An exclusive write. All others wait for it. */
  writeAlone<Result>(work: Work<Result>): Promise<Result>;
  /** A write that calls `removeRows` to delete its event. Rows that no reader can then reach may be left for `shred`. */
  deleteEvent(eventId: string, work: Deletion): Promise<void>;
  /** Runs `removal`, and then clears all that has been removed out of the database's files, as far as that can be done. */
  shred(removal?: () => Promise<void>): Promise<void>;
  /** Finishes a `shred` that was cut short, if there was one. */
  finishShredding(): Promise<void>;
  /** Where the database is one file: runs `prepare` alone, and `swap` while the file is closed, and opens it again. */
  replaceFile?<Result>(prepare: Work<void>, swap: () => Promise<Result>): Promise<Result>;
  /** Waits for queued work first. */
  close(): Promise<void>;
}
