import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_REASONS, type Backup, type BackupReason } from '@plunge/contracts';
import { DATABASE_FILE } from '../database/sqlite-driver';
import { found } from '../refusal';
import { UNFINISHED, writeBackup } from './write-backup';

/** Counted apart, so that a day of rounds never pushes out the copy from before an upgrade. */
const KEPT: Record<BackupReason, number> = { round: 30, asked: 10, restore: 10, upgrade: 5, upload: 5 };
const NAME = /^plunge-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z-([a-z]+)\.sqlite$/;
const ABANDONED_MS = 60 * 60 * 1000;

/** The backups in a data folder. Each file's name says when and why it was made, so nothing else has to be kept. */
export class BackupFolder {
  readonly path: string;
  private latest = 0;

  constructor(private readonly dataFolder: string) {
    this.path = join(dataFolder, 'backups');
  }

  /** Newest first. */
  async list(): Promise<Backup[]> {
    await mkdir(this.path, { recursive: true });
    const backups: Backup[] = [];
    for (const name of await readdir(this.path)) {
      const [, day, hour, minute, second, word] = NAME.exec(name) ?? [];
      const reason = BACKUP_REASONS.find((each) => each === word);
      const at = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
      const file = await stat(join(this.path, name)).catch(() => undefined);
      if (file && reason && at) backups.push({ name, at, reason, bytes: file.size });
    }
    return backups.sort((one, other) => other.at - one.at);
  }

  /** Only a name on the list leads to a file. */
  async fileOf(name: string): Promise<string> {
    const backup = (await this.list()).find((each) => each.name === name);
    return join(this.path, found(backup, 'backup').name);
  }

  take(reason: BackupReason): Promise<Backup> {
    return this.add(reason, (file) => writeBackup(join(this.dataFolder, DATABASE_FILE), file));
  }

  /** Keeps a file from elsewhere, unless `check` throws. */
  receive(bytes: Uint8Array, check: (file: string) => Promise<unknown>): Promise<Backup> {
    return this.add('upload', async (file) => {
      await writeFile(file, bytes, { mode: 0o600 });
      await check(file);
    });
  }

  private async add(reason: BackupReason, write: (file: string) => Promise<void>): Promise<Backup> {
    await mkdir(this.path, { recursive: true });
    const at = (this.latest = Math.max(Date.now(), this.latest + 1));
    const name = `plunge-${new Date(at).toISOString().replaceAll(':', '')}-${reason}.sqlite`;
    const file = join(this.path, name);
    try {
      await write(file);
    } catch (error) {
      await rm(file, { force: true });
      throw error;
    }
    const backup = { name, at, reason, bytes: (await stat(file)).size };
    await this.prune(backup);
    return backup;
  }

  /** The one just made always stays, even if the computer's clock has gone back. */
  private async prune({ name, reason }: Backup): Promise<void> {
    const others = (await this.list()).filter((each) => each.reason === reason && each.name !== name);
    for (const old of others.slice(KEPT[reason] - 1)) await rm(join(this.path, old.name), { force: true });
    for (const part of (await readdir(this.path)).filter((each) => each.endsWith(UNFINISHED))) {
      const file = await stat(join(this.path, part)).catch(() => undefined);
      if (file && Date.now() - file.mtimeMs > ABANDONED_MS) await rm(join(this.path, part), { force: true });
    }
  }
}
