import { mkdir, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { createReadStream, rm } from '../../retrying-fs';
import { DATABASE_FILE, SIDE_FILES } from '../sql/sqlite-driver';
import { BackupStore, type FileWork, type RewriteOutcome } from './backup-store';
import { verifyChecksum } from './checksum';
import { copySqlite } from './copy-sqlite';
import { copiesIn } from './database-copies';
import { UNFINISHED, writeBackup } from './write-backup';

const ABANDONED_MS = 60 * 60 * 1000;

/** Somebody else's file may not even be readable, and must not stop an erasure. */
async function mayBeDatabase(path: string): Promise<boolean> {
  return (await verifyChecksum(path).catch(() => 'not-sqlite')) !== 'not-sqlite';
}

/** The backups of an SQLite database, in a folder beside it. */
export class BackupFolder extends BackupStore {
  readonly place: string;
  readonly isAutomatic = true;

  constructor(private readonly dataFolder: string) {
    super();
    this.place = join(dataFolder, 'backups');
  }

  copyTo(file: string): Promise<void> {
    return writeBackup(file, (part) => copySqlite(join(this.dataFolder, DATABASE_FILE), part));
  }

  async rewriteAll(rewrite: FileWork<RewriteOutcome>): Promise<number> {
    let lost = 0;
    for (const { path, isUnfinished, isOurs } of await copiesIn(this.dataFolder, this.place)) {
      if (!isUnfinished) {
        if (!isOurs && !(await mayBeDatabase(path))) continue;
        if ((await rewrite(path)) !== 'beyond-repair' || !isOurs) continue;
        lost++;
      }
      for (const ending of [...SIDE_FILES, '']) await rm(path + ending, { force: true });
    }
    return lost;
  }

  protected async stored(): Promise<{ name: string; bytes: number; changedAt: number }[]> {
    const files = [];
    for (const name of await readdir(this.place).catch(() => [])) {
      const file = await stat(join(this.place, name)).catch(() => undefined);
      if (file) files.push({ name, bytes: file.size, changedAt: file.mtimeMs });
    }
    return files;
  }

  protected async store(name: string, write: FileWork): Promise<number> {
    await mkdir(this.place, { recursive: true });
    for (const file of await this.stored())
      if (file.name.endsWith(UNFINISHED) && Date.now() - file.changedAt > ABANDONED_MS)
        await this.discard(file.name);
    try {
      await write(join(this.place, name));
    } catch (error) {
      await this.discard(name);
      throw error;
    }
    return (await stat(join(this.place, name))).size;
  }

  protected withStoredFile<Result>(name: string, use: FileWork<Result>): Promise<Result> {
    return use(join(this.place, name));
  }

  protected stream(name: string): Readable {
    return createReadStream(join(this.place, name));
  }

  protected discard(name: string): Promise<void> {
    return rm(join(this.place, name), { force: true });
  }
}
