import type { Readable } from 'node:stream';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Backup, BackupContents, BackupList } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { log, traceOf } from '../../log';
import { Database } from '../database/database';
import { BackupStore } from './backup-store';
import { purgeFile, purgesOf } from './purge-file';
import { readBackup, type Saved } from './read-backup';
import { reapplyPrivacyRecords, restore } from './restore';

@Injectable()
export class BackupsService implements OnModuleInit, OnModuleDestroy {
  private automatic: Promise<void> = Promise.resolve();
  private waiting = false;
  private failure: Message | null = null;

  constructor(
    private readonly database: Database,
    private readonly store: BackupStore,
  ) {}

  /** Nothing waits for it, and rounds published during one backup share the next. */
  afterPublishing(): void {
    if (this.waiting || !this.store.isAutomatic) return;
    this.waiting = true;
    this.automatic = this.automatic.then(async () => {
      this.waiting = false;
      try {
        await this.store.withLock(() => this.store.take('round'));
        this.failure = null;
      } catch (error) {
        this.failure =
          error instanceof Refusal
            ? error.said
            : msg('server.backup.failed', { cause: (error as Error).message });
        log.warn(traceOf(error), 'The automatic backup failed.');
      }
    });
  }

  /** A console that cannot do this still starts, since a day may depend on it. */
  onModuleInit(): Promise<void> {
    return reapplyPrivacyRecords(this.database, this.store).catch((error: unknown) =>
      log.warn(traceOf(error), 'What was erased could not be checked against the database.'),
    );
  }

  onModuleDestroy(): Promise<void> {
    return this.settled();
  }

  /** Waits for the automatic backup that is under way. */
  settled(): Promise<void> {
    return this.automatic;
  }

  async list(): Promise<BackupList> {
    await this.automatic;
    const { place, isAutomatic } = this.store;
    return {
      folder: place,
      automatic: isAutomatic,
      backups: await this.store.list(),
      ...worded('failure', this.failure),
    };
  }

  take(): Promise<Backup> {
    return this.store.withLock(() => this.store.take('asked'));
  }

  open(name: string): Promise<Readable> {
    return this.store.open(name);
  }

  remove(name: string): Promise<void> {
    return this.store.withLock(() => this.store.remove(name));
  }

  receive(bytes: Uint8Array): Promise<Backup> {
    return this.store.withLock(() =>
      this.store.receive(bytes, async (file) => {
        await readBackup(file);
        const records = await this.database.read((manager) => this.database.privacy.all(manager));
        await purgeFile(file, purgesOf(records));
      }),
    );
  }

  async contentsOf(name: string): Promise<BackupContents> {
    return (await this.read(name)).contents;
  }

  async restore(name: string): Promise<Backup> {
    return (await restore(this.database, this.store, await this.read(name))).replaced;
  }

  private read(name: string): Promise<Saved> {
    return this.store.withFile(name, readBackup);
  }
}
