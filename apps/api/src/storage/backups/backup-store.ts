import type { Readable } from 'node:stream';
import { BACKUP_REASONS, type Backup, type BackupReason } from '@plunge/contracts';
import { found } from '@plunge/event';
import { Subject } from 'rxjs';
import { writeFile } from '../../retrying-fs';

/** How many are kept for each reason. They are counted apart, so that a day of rounds never replaces the backup from before an upgrade. */
const KEPT: Record<BackupReason, number> = { round: 30, asked: 10, restore: 10, upgrade: 5, upload: 5 };
const NAME = /^plunge-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z-([a-z]+)\.sqlite$/;

export type FileWork<Result = unknown> = (file: string) => Promise<Result>;

/** The outcome of erasing data from a backup. A file that is beyond repair still holds that data. */
export type RewriteOutcome = 'unchanged' | 'rewritten' | 'beyond-repair';

/** What a file's name says, if it is that of a backup. */
export function backupNamed(name: string): Omit<Backup, 'bytes'> | undefined {
  const [, day, hour, minute, second, word] = NAME.exec(name) ?? [];
  const reason = BACKUP_REASONS.find((each) => each === word);
  const at = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
  return reason && at ? { name, at, reason } : undefined;
}

/** Where a console keeps its backups. Each one's name says when and why it was made, so nothing else has to be kept. */
export abstract class BackupStore {
  private latest = 0;
  private turn: Promise<unknown> = Promise.resolve();

  /** Follows each change that this server makes to the backups. */
  readonly changed$ = new Subject<void>();

  /** Where the backups are, as it is shown to people. */
  abstract readonly place: string;
  /** Whether each published round is followed by a backup. */
  abstract readonly isAutomatic: boolean;

  /** Writes a backup of the database, as it is at one moment, to a file anywhere. */
  abstract copyTo(file: string): Promise<void>;
  /** Calls `rewrite` on each copy of the database. It deletes those that are beyond repair, and returns how many they were. */
  abstract rewriteAll(rewrite: FileWork<RewriteOutcome>): Promise<number>;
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

  /** Newest first. */
  async list(): Promise<Backup[]> {
    const backups = (await this.stored()).flatMap(({ name, bytes }) => {
      const backup = backupNamed(name);
      return backup ? [{ ...backup, bytes }] : [];
    });
    return backups.sort((one, other) => other.at - one.at);
  }

  take(reason: BackupReason): Promise<Backup> {
    return this.add(reason, (file) => this.copyTo(file));
  }

  /** Keeps a file from elsewhere, unless `check` throws. */
  receive(bytes: Uint8Array, check: FileWork): Promise<Backup> {
    return this.add('upload', async (file) => {
      await writeFile(file, bytes, { mode: 0o600 });
      await check(file);
    });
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

  private async add(reason: BackupReason, write: FileWork): Promise<Backup> {
    const at = (this.latest = Math.max(Date.now(), this.latest + 1));
    const name = `plunge-${new Date(at).toISOString().replaceAll(':', '')}-${reason}.sqlite`;
    const bytes = await this.store(name, write);
    // The one just made always stays, even if the computer's clock has gone back.
    const others = (await this.list()).filter((each) => each.reason === reason && each.name !== name);
    for (const old of others.slice(KEPT[reason] - 1)) await this.discard(old.name);
    return { name, at, reason, bytes };
  }
}
