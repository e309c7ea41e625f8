import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import type { Backup, BackupContents, BackupReason } from '@plunge/contracts';
import { found } from '@plunge/event';
import { Subject } from 'rxjs';
import { copyFile, rename } from '../../retrying-fs';
import type { Purge } from '../privacy/purge-database';
import { codeOf } from '../sql/faults';
import { backupNamed, nameOf, outdatedBy } from './backup-names';
import { BackupThread } from './backup-thread';
import type { RewriteOutcome } from './purge-file';
import { roomIn, withScratchFile } from './scratch-file';

export type FileWork<Result = unknown> = (file: string) => Promise<Result>;

/** The save of one event holds nothing of any other, so it need not be read. */
export function mayHold(name: string, purges: readonly Purge[]): boolean {
  const eventId = backupNamed(name)?.eventId;
  return !eventId || purges.some(({ record }) => record.id === eventId);
}

/** Where a console keeps its backups. */
export abstract class BackupStore {
  private latest = 0;
  private turn: Promise<unknown> = Promise.resolve();

  /** Follows each change that this server makes to the backups. */
  readonly changed$ = new Subject<void>();

  /** Where the backups are, as it is shown to people. */
  abstract readonly place: string;
  /** Where copies are worked on. */
  abstract readonly scratchFolder: string;
  /** How many daily backups are kept. */
  protected abstract readonly daysKept: number;

  constructor(readonly thread = new BackupThread()) {}

  /** Writes a backup of the database or of one event, as it is at one moment, to a file anywhere. */
  abstract copyTo(file: string, eventId?: string): Promise<void>;
  /** Purges each copy of the database. It deletes those that are beyond repair, and returns how many they were. */
  abstract rewriteAll(purges: readonly Purge[]): Promise<number>;
  protected abstract stored(): Promise<{ name: string; bytes: number }[]>;
  /** Stores the file that `write` makes, whole or not at all, and gives its size. */
  protected abstract store(name: string, write: FileWork): Promise<number>;
  protected abstract withStoredFile<Result>(name: string, use: FileWork<Result>): Promise<Result>;
  protected abstract stream(name: string): Readable;
  protected abstract discard(name: string): Promise<void>;

  /** Every change to the backups holds this lock, so that none is made while names are being erased. It is not reentrant. */
  withLock<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.turn.then(() => this.withLockAcrossServers(work));
    this.turn = done.catch(() => undefined).then(() => this.changed$.next());
    return done;
  }

  protected withLockAcrossServers<Result>(work: () => Promise<Result>): Promise<Result> {
    return work();
  }

  withScratchFile<Result>(work: FileWork<Result>): Promise<Result> {
    return withScratchFile(this.scratchFolder, work);
  }

  /** Newest first. */
  async list(): Promise<Backup[]> {
    const backups = (await this.stored()).flatMap(({ name, bytes }) => {
      const backup = backupNamed(name);
      return backup ? [{ ...backup, bytes }] : [];
    });
    return backups.sort((one, other) => other.at - one.at);
  }

  async take(reason: BackupReason, eventId?: string): Promise<Backup> {
    return this.pruneFor(await this.add(reason, eventId, (file) => this.copyTo(file, eventId)));
  }

  /** Moves a scratch file in, which has been checked. */
  async receive(scratch: string, eventId?: string): Promise<Backup> {
    const move = (file: string): Promise<void> =>
      rename(scratch, file).catch((error: unknown) => {
        if (codeOf(error) !== 'EXDEV') throw error;
        return copyFile(scratch, file);
      });
    return this.pruneFor(await this.add('upload', eventId, move));
  }

  /** Checks a file anywhere, and says what it holds. */
  async check(file: string): Promise<BackupContents> {
    (await roomIn(this.scratchFolder))((await stat(file)).size);
    return this.withScratchFile((copy) => this.thread.run('readBackup', file, copy));
  }

  /** Takes what has been erased or deleted out of a file anywhere. */
  purge(file: string, purges: readonly Purge[]): Promise<RewriteOutcome> {
    return this.withScratchFile((copy) => this.thread.run('purgeFile', file, copy, purges));
  }

  async withFile<Result>(name: string, use: FileWork<Result>): Promise<Result> {
    return this.withStoredFile(await this.listed(name), use);
  }

  async open(name: string): Promise<Readable> {
    return this.stream(await this.listed(name));
  }

  async remove(name: string): Promise<void> {
    await this.discard(await this.listed(name));
  }

  /** Refuses a name that is not in the list, so that no other file can be reached. */
  private async listed(name: string): Promise<string> {
    const backup = (await this.list()).find((each) => each.name === name);
    return found(backup, 'backup').name;
  }

  protected async add(reason: BackupReason, eventId: string | undefined, write: FileWork): Promise<Backup> {
    const at = (this.latest = Math.max(Date.now(), this.latest + 1));
    const name = nameOf(at, reason, eventId);
    return { name, at, reason, ...(eventId && { eventId }), bytes: await this.store(name, write) };
  }

  protected async pruneFor(made: Backup): Promise<Backup> {
    for (const { name } of outdatedBy(made, await this.list(), this.daysKept)) await this.discard(name);
    return made;
  }
}
