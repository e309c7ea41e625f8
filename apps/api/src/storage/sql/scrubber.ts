// Not translated: its only text is SQL.
import { fstatSync, readSync, writeSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { EntityManager } from 'typeorm';
import { open } from '../../retrying-fs';
import { CHECKPOINT_NOW_AND_THEN, emptyLog } from './sqlite-log';
import type { Reading } from './store';
import { freePagesOf, layoutOf, pagesInLog, unusedIn, type Layout, type Span } from './unused-bytes';

/** Another program, such as `plunge backup`, may be reading. It is waited for this long. */
const [TRIES, RETRY_MS] = [100, 100];
/** SQLite stores nothing in the page at this place, and Windows lets nobody write to it. */
const LOCK_BYTE = 2 ** 30;
const ZEROS = Buffer.alloc(65_536);

function bytesAt({ fd }: FileHandle, at: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  if (readSync(fd, bytes, 0, length, at) !== length) throw new Error('The database is cut short.');
  return bytes;
}

/**
 * Overwrites the bytes of the database's file that hold nothing. `secure_delete` clears a row where it is, but not the
 * copies that moving rows between pages left behind, nor a page that a rolled-back write used. SQL reaches those only
 * by a VACUUM, which stops every event. So this writes to the file itself, a slice at a time, each while the log is
 * empty and the write lock is held. It changes no byte that SQLite reads, so a crash at any point harms nothing.
 */
export class Scrubber {
  /** It stays open as long as SQLite's connection, since closing it would release that one's locks on the file. */
  private file?: FileHandle;

  constructor(
    private readonly path: string,
    /** Gives work the connection to itself, with no transaction open. */
    private readonly alone: Reading,
    private readonly pagesASlice = 1024,
  ) {}

  async scrub(): Promise<void> {
    // The log must keep every page that is written between two slices.
    await this.alone((manager) => manager.query('PRAGMA wal_autocheckpoint = 0'));
    try {
      for (let next: number | null = 2, tries = 0; next !== null;) {
        const first: number = next;
        next = await this.alone((manager) => this.slice(manager, first));
        tries = next === first ? tries + 1 : 0;
        if (tries === TRIES) throw new Refusal('conflict', msg('server.namesInLog'));
        await (tries > 0 ? sleep(RETRY_MS) : this.file?.datasync());
      }
    } finally {
      await this.alone((manager) => manager.query(CHECKPOINT_NOW_AND_THEN));
    }
  }

  /** Only once SQLite's connection is closed. */
  async close(): Promise<void> {
    await this.file?.close();
    this.file = undefined;
  }

  /** Gives the first page of the next slice, which is this one's if another program was in the way. */
  private async slice(manager: EntityManager, first: number): Promise<number | null> {
    const file = (this.file ??= await open(this.path, 'r+'));
    const log = await open(`${this.path}-wal`, 'r');
    try {
      // A write can give a page another's number, and so carry old bytes back into the part that is done.
      const written = pagesInLog(fstatSync(log.fd).size, (at, length) => bytesAt(log, at, length));
      if (!(await emptyLog(manager))) return first;
      if (!layoutOf(bytesAt(file, 0, 100))) return (await vacuum(manager)) ? null : first;

      await manager.query('BEGIN IMMEDIATE');
      try {
        const layout = layoutOf(bytesAt(file, 0, 100));
        // Another program has just written, so which pages changed is not known.
        if (!layout || fstatSync(log.fd).size > 0) return 2;
        const end = Math.min(first + this.pagesASlice, layout.pages + 1);
        const numbers = new Set(written.filter((number) => number > 1 && number < first));
        for (let number = first; number < end; number++) numbers.add(number);
        clearPages(file, layout, numbers);
        return end > layout.pages ? null : end;
      } finally {
        await manager.query('ROLLBACK');
        // SQLite would write its own copies of the pages back, old bytes and all.
        await manager.query('PRAGMA shrink_memory');
      }
    } finally {
      await log.close();
    }
  }
}

function clearPages(file: FileHandle, layout: Layout, numbers: ReadonlySet<number>): void {
  const { pageSize, pages } = layout;
  const read = (number: number): Buffer => bytesAt(file, (number - 1) * pageSize, pageSize);
  const free = freePagesOf(layout, read, (number) => numbers.has(number));
  for (const number of numbers) {
    const at = (number - 1) * pageSize;
    if (at === LOCK_BYTE || number > pages) continue;
    const [page, inUse] = [read(number), free.get(number)];
    const spans: Span[] = inUse === undefined ? unusedIn(page) : [[inUse, pageSize]];
    for (const [start, end] of spans)
      if (ZEROS.compare(page, start, end, 0, end - start) !== 0)
        writeSync(file.fd, ZEROS, 0, end - start, at + start);
  }
}

/** Writes the whole file afresh, which nothing else can do meanwhile. It says whether the log could be emptied too. */
export async function vacuum(manager: EntityManager): Promise<boolean> {
  // Its working copy is the whole database, which is too much for memory.
  await manager.query('PRAGMA temp_store = FILE');
  await manager.query('VACUUM').finally(() => manager.query('PRAGMA temp_store = MEMORY'));
  return emptyLog(manager);
}
