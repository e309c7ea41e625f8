import { link, mkdir, readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import type { Backup } from '@plunge/contracts';
import { log, traceOf } from '../../log';
import { copyFile, open, rename, rm } from '../../retrying-fs';
import type { Purge } from '../privacy/purge-database';
import { DATABASE_FILE, SIDE_FILES } from '../sql/sqlite-driver';
import { BackupStore, mayHold, type FileWork } from './backup-store';
import type { BackupThread } from './backup-thread';
import { isSqlite } from './checksum';
import { backUpSqlite } from './copy-sqlite';
import { copiesIn } from './database-copies';
import { piecesOf } from './file-pieces';
import { SCRATCH } from './scratch-file';
import { UNFINISHED } from './write-backup';

const ABANDONED_MS = 60 * 60 * 1000;
/** Up to this, taking a copy's checksum costs less than starting the thread for backups. */
const SMALL_BYTES = 8 * 2 ** 20;

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Windows cannot sync a folder. */
function syncFolder(folder: string): Promise<void> {
  return sync(folder, 'r').catch(() => undefined);
}

/** The backups of an SQLite database, in a folder beside it. */
export class BackupFolder extends BackupStore {
  readonly place: string;
  /** The system's temporary folder may be held in memory, and a file can be renamed only within one disk. */
  readonly scratchFolder: string;
  readonly databaseFile: string;
  protected readonly daysKept = 7;

  constructor(
    private readonly dataFolder: string,
    thread?: BackupThread,
  ) {
    super(thread);
    this.place = join(dataFolder, 'backups');
    this.scratchFolder = dataFolder;
    this.databaseFile = join(dataFolder, DATABASE_FILE);
  }

  async copyTo(file: string, eventId?: string): Promise<void> {
    if (!eventId && (await stat(this.databaseFile)).size <= SMALL_BYTES)
      await backUpSqlite(this.databaseFile, file);
    else await this.thread.run('backUpSqlite', this.databaseFile, file, eventId);
  }

  async rewriteAll(purges: readonly Purge[]): Promise<number> {
    let lost = 0;
    for (const { path, isUnfinished, isOurs } of await copiesIn(this.dataFolder, this.place)) {
      if (!isUnfinished) {
        // Somebody else's file may not even be readable, and must not stop an erasure.
        if (!mayHold(basename(path), purges) || (!isOurs && !(await isSqlite(path).catch(() => false))))
          continue;
        const outcome = await this.purge(path, purges);
        if (outcome === 'beyond-repair' && isOurs) lost++;
        else if (outcome !== 'obsolete') continue;
      }
      for (const ending of [...SIDE_FILES, '']) await rm(path + ending, { force: true });
    }
    return lost;
  }

  /**
   * Puts a file in the place of the closed database, which becomes a backup as it is. That takes a second name and one
   * rename, so it is quick at any size, and after a crash the folder has one whole database or the other.
   */
  async swapIn(next: string): Promise<Backup> {
    const replaced = await this.add('restore', undefined, (file) =>
      link(this.databaseFile, file).catch(async () => {
        // FAT has no links, and none reaches another disk.
        await copyFile(this.databaseFile, file);
        await sync(file, 'r+');
      }),
    );
    await syncFolder(this.place);
    await rename(next, this.databaseFile).catch(async (error: unknown) => {
      await this.discard(replaced.name);
      throw error;
    });
    await syncFolder(this.dataFolder);
    return replaced;
  }

  /** Compacts what `swapIn` replaced, and gives it a checksum. Where that fails it can still be restored, as any plain copy can. */
  async seal(replaced: Backup): Promise<Backup> {
    const file = join(this.place, replaced.name);
    await this.thread
      .run('backUpSqlite', file, file)
      .catch((error: unknown) =>
        log.warn(traceOf(error), 'What a restore replaced is kept without a checksum.'),
      );
    return this.pruneFor({ ...replaced, bytes: (await stat(file)).size });
  }

  /** Removes what a crash left: working copies, which hold children's names, and the second name of a database that was never replaced. */
  async tidy(): Promise<void> {
    for (const name of await readdir(this.dataFolder))
      if (name.startsWith(SCRATCH)) await rm(join(this.dataFolder, name), { recursive: true, force: true });
    const live = await stat(this.databaseFile, { bigint: true });
    for (const { name } of live.nlink > 1 ? await this.list() : []) {
      const { dev, ino } = await stat(join(this.place, name), { bigint: true });
      if (dev === live.dev && ino === live.ino) await this.discard(name);
    }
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
    return Readable.from(piecesOf(join(this.place, name)), { objectMode: false });
  }

  protected discard(name: string): Promise<void> {
    return rm(join(this.place, name), { force: true });
  }
}
