import type { Readable } from 'node:stream';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Backup, BackupContents, BackupList } from '@plunge/contracts';
import { found, Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { log, traceOf } from '../../log';
import { writeFile } from '../../retrying-fs';
import { Database } from '../database/database';
import { EventEntity } from '../entities/event-tables';
import { AutomaticBackups } from './automatic-backups';
import { BackupFolder } from './backup-folder';
import { BackupStore } from './backup-store';
import { purgesOf } from './purge-file';
import { deletedEvent } from './read-backup';
import { reapplyPrivacyRecords, restore } from './restore';
import { roomIn } from './scratch-file';

/** A request's body, which has not been read yet. */
export interface Upload {
  body: Readable;
  /** 0 if the sender has not said. */
  declaredBytes: number;
}

/** An upload needs room for itself and for the copy that is checked. */
async function* whileRoom({ body, declaredBytes }: Upload, folder: string): AsyncGenerator<Buffer> {
  const checkRoom = await roomIn(folder);
  checkRoom(2 * declaredBytes);
  let bytes = 0;
  // The request must outlast a refusal, or its sender would never see that.
  const pieces = body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
  try {
    for await (const piece of pieces) {
      checkRoom(2 * (bytes += piece.length));
      yield piece;
    }
  } catch (error) {
    throw body.readableAborted ? new Refusal('bad-input', msg('server.backup.brokenOff')) : error;
  }
}

@Injectable()
export class BackupsService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly store: BackupStore,
    private readonly automatic: AutomaticBackups,
  ) {}

  /** A console that cannot do these still starts, since a day may depend on it. */
  async onModuleInit(): Promise<void> {
    if (this.store instanceof BackupFolder)
      await this.store
        .tidy()
        .catch((error: unknown) =>
          log.warn(traceOf(error), 'The working copies of backups could not be removed.'),
        );
    await reapplyPrivacyRecords(this.database, this.store).catch((error: unknown) =>
      log.warn(traceOf(error), 'What was erased could not be checked against the database.'),
    );
  }

  async list(): Promise<BackupList> {
    await this.automatic.settled();
    const events = await this.database.read((manager) =>
      manager.find(EventEntity, { select: { id: true, name: true } }),
    );
    const names = new Map<string | undefined, string>(events.map(({ id, name }) => [id, name]));
    return {
      folder: this.store.place,
      automatic: true,
      eventsAlone: await this.automatic.savesEventsAlone(),
      backups: (await this.store.list()).map((backup) => ({
        ...backup,
        eventName: names.get(backup.eventId),
      })),
      ...worded('failure', this.automatic.failure),
    };
  }

  take(): Promise<Backup> {
    return this.store.withLock(async () => {
      await this.automatic.checkRoom();
      return this.store.take('asked');
    });
  }

  open(name: string): Promise<Readable> {
    return this.store.open(name);
  }

  remove(name: string): Promise<void> {
    return this.store.withLock(() => this.store.remove(name));
  }

  /** It takes the lock only once the file is here, so a slow sender holds up no round's backup and no erasure. */
  receive(upload: Upload): Promise<Backup> {
    const { store, database } = this;
    return store.withScratchFile(async (file) => {
      await writeFile(file, whileRoom(upload, store.scratchFolder), { mode: 0o600, flush: true }).finally(
        () => upload.body.resume(),
      );
      const { eventId } = await store.check(file);
      return store.withLock(async () => {
        const records = await database.read((manager) => database.privacy.all(manager));
        if ((await store.purge(file, purgesOf(records))) === 'obsolete') throw deletedEvent();
        return store.receive(file, eventId);
      });
    });
  }

  contentsOf(name: string): Promise<BackupContents> {
    return this.store.withFile(name, (file) => this.store.check(file));
  }

  /** Gives the backup of what was replaced or, if nothing was, the one that was restored. */
  restore(name: string): Promise<Backup> {
    const { store, database } = this;
    return store.withLock(async () => {
      const backup = found(
        (await store.list()).find((each) => each.name === name),
        'backup',
      );
      return (await store.withFile(name, (file) => restore(database, store, file))).replaced ?? backup;
    });
  }
}
