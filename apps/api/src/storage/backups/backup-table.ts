// Not translated: its only text is SQL.
import { tmpdir } from 'node:os';
import { Readable } from 'node:stream';
import { copyFile, createReadStream, writeFile } from '../../retrying-fs';
import type { Purge } from '../privacy/purge-database';
import type { PostgresClient } from '../sql/postgres-client';
import { placeOf } from '../sql/postgres-url';
import { BackupStore, mayHold, type FileWork } from './backup-store';
import type { BackupThread } from './backup-thread';
import { connectTo } from './copy-postgres';

const PART_BYTES = 1024 * 1024;
/** The number is one more than that of the console's own lock. */
const TAKE_BACKUPS_LOCK = "BEGIN; SET LOCAL lock_timeout = '2min'; SELECT pg_advisory_xact_lock(1349283432)";

/**
 * The backups of a PostgreSQL database, in a table of that database, since any of its servers may be asked for one
 * that another made. They use separate connections, because a restore makes a backup while it blocks every write.
 */
export class BackupTable extends BackupStore {
  readonly place: string;
  readonly scratchFolder = tmpdir();
  /** Each makes the database itself larger. */
  protected readonly daysKept = 3;

  constructor(
    private readonly url: string,
    thread?: BackupThread,
  ) {
    super(thread);
    this.place = placeOf(url);
  }

  copyTo(file: string, eventId?: string): Promise<void> {
    return this.thread.run('backUpPostgres', this.url, file, eventId);
  }

  async rewriteAll(purges: readonly Purge[]): Promise<number> {
    let lost = 0;
    for (const { name } of await this.stored()) {
      if (!mayHold(name, purges)) continue;
      await this.withStoredFile(name, async (file) => {
        const revised = await this.purge(file, purges);
        if (revised === 'rewritten') await this.store(name, (to) => copyFile(file, to));
        if (revised === 'obsolete' || revised === 'beyond-repair') await this.discard(name);
        if (revised === 'beyond-repair') lost++;
      });
    }
    return lost;
  }

  protected override withLockAcrossServers<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.connected((client) => client.query(TAKE_BACKUPS_LOCK).then(work));
  }

  protected async stored(): Promise<{ name: string; bytes: number }[]> {
    const sql = 'SELECT name, sum(bytes)::float8 AS bytes FROM "backupParts" GROUP BY name';
    return (await this.connected((client) => client.query<{ name: string; bytes: number }>(sql))).rows;
  }

  protected store(name: string, write: FileWork): Promise<number> {
    return this.withScratchFile(async (file) => {
      await write(file);
      return this.connected(async (client) => {
        let [number, bytes] = [0, 0];
        await client.query('BEGIN');
        await client.query('DELETE FROM "backupParts" WHERE name = $1', [name]);
        for await (const part of createReadStream(file, {
          highWaterMark: PART_BYTES,
        }) as AsyncIterable<Buffer>) {
          await client.query(
            'INSERT INTO "backupParts" (id, name, number, bytes, base64) VALUES ($1, $2, $3, $4, $5)',
            [`${name}/${number}`, name, number++, part.length, part.toString('base64')],
          );
          bytes += part.length;
        }
        await client.query('COMMIT');
        return bytes;
      });
    });
  }

  protected withStoredFile<Result>(name: string, use: FileWork<Result>): Promise<Result> {
    return this.withScratchFile(async (file) => {
      await writeFile(file, this.partsOf(name));
      return use(file);
    });
  }

  protected stream(name: string): Readable {
    return Readable.from(this.partsOf(name), { objectMode: false });
  }

  protected async discard(name: string): Promise<void> {
    await this.connected((client) => client.query('DELETE FROM "backupParts" WHERE name = $1', [name]));
  }

  /** A backup that is deleted meanwhile comes out truncated, which its checksum reveals. */
  private async *partsOf(name: string): AsyncGenerator<Buffer> {
    const client = await connectTo(this.url);
    try {
      for (let number = 0; ; number++) {
        const sql = 'SELECT base64 FROM "backupParts" WHERE name = $1 AND number = $2';
        const [part] = (await client.query<{ base64: string }>(sql, [name, number])).rows;
        if (!part) return;
        yield Buffer.from(part.base64, 'base64');
      }
    } finally {
      await client.end();
    }
  }

  private async connected<Result>(work: (client: PostgresClient) => Promise<Result>): Promise<Result> {
    const client = await connectTo(this.url);
    return work(client).finally(() => client.end());
  }
}
