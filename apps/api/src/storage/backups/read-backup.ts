import type { BackupContents } from '@plunge/contracts';
import { Refusal, type Fields } from '@plunge/event';
import { msg, type Message } from '@plunge/i18n';
import type { DataSource, EntityManager } from 'typeorm';
import { MIGRATIONS } from '../../../../../migrations';
import { chmod, copyFile, whileWritable } from '../../retrying-fs';
import type { Entity } from '../entities/columns';
import { ENTITIES } from '../entities/entities';
import { EventEntity, MatchEntity, TeamEntity } from '../entities/event-tables';
import { OrganizerEntity } from '../entities/organizer';
import type { PrivacyRecord } from '../entities/privacy-record';
import { underRecords } from '../privacy/apply-records';
import type { Tables } from '../privacy/declared-values';
import { isNewer, migrationsRun } from '../sql/migrations-run';
import { sqliteSource } from '../sql/sqlite-source';
import { verifyChecksum } from './checksum';
import { withScratchFile } from './scratch-file';

/** Every row of a backup, in the current schema. */
export class Saved {
  private constructor(private readonly tables: Tables) {}

  static async from(manager: EntityManager, entities: readonly Entity[] = ENTITIES): Promise<Saved> {
    const tables = new Map<Entity, Fields[]>();
    for (const entity of entities) tables.set(entity, await manager.find(entity as Entity<Fields>));
    return new Saved(tables);
  }

  under(records: readonly PrivacyRecord[]): Saved {
    return new Saved(underRecords(this.tables, records));
  }

  rows<Row extends object>(entity: Entity<Row>): Row[] {
    return (this.tables.get(entity) ?? []) as Row[];
  }

  get contents(): BackupContents {
    return {
      organizers: this.rows(OrganizerEntity).map(({ name }) => name),
      events: this.rows(EventEntity).map(({ id, name }) => ({
        name,
        teams: this.rows(TeamEntity).filter(({ eventId }) => eventId === id).length,
        results: this.rows(MatchEntity).filter(({ eventId, result }) => eventId === id && result).length,
      })),
    };
  }
}

function damaged(cause: Message): Refusal {
  return new Refusal('bad-file', msg('server.backup.damaged', { cause }));
}

/** Reads a backup whole, or refuses it with its cause. An older one is upgraded in a copy, so the file itself never changes. */
export async function readBackup(file: string): Promise<Saved> {
  const checksum = await verifyChecksum(file);
  if (checksum === 'not-sqlite') {
    throw new Refusal('bad-file', msg('server.backup.notSqlite'));
  }
  if (checksum === 'invalid') throw damaged(msg('server.backup.changed'));

  return withScratchFile((copy) => readCopy(file, copy));
}

async function readCopy(file: string, copy: string): Promise<Saved> {
  const source = sqliteSource(copy);
  try {
    await copyFile(file, copy);
    await chmod(copy, 0o600);
    return await load(await whileWritable(copy, () => source.initialize()));
  } catch (error) {
    // The parser's message would quote the row, which can hold children's names.
    if (error instanceof SyntaxError) throw damaged(msg('server.backup.badRow'));
    const { code, message } = error as NodeJS.ErrnoException;
    throw /^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(code ?? '')
      ? damaged(msg('server.backup.sqlite', { cause: message.replace('SqliteError: ', '') }))
      : error;
  } finally {
    if (source.isInitialized) await source.destroy();
  }
}

async function load(source: DataSource): Promise<Saved> {
  const run = await migrationsRun(source.createQueryRunner());
  if (!run.includes(MIGRATIONS[0]?.name ?? ''))
    throw new Refusal('bad-file', msg('server.backup.otherProgram'));
  if (isNewer(run)) {
    throw new Refusal('bad-file', msg('server.backup.newer'));
  }
  const [check] = await source.query<{ integrity_check: string }[]>('PRAGMA integrity_check(1)');
  if (check?.integrity_check !== 'ok') throw damaged(msg('server.backup.structure'));
  if ((await source.query<unknown[]>('PRAGMA foreign_key_check')).length > 0)
    throw damaged(msg('server.backup.orphans'));
  await source.runMigrations({ transaction: 'all' });
  return Saved.from(source.manager);
}
