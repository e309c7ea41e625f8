import { rm } from 'node:fs/promises';
import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import type { Backup, BackupContents, BackupList } from '@plunge/contracts';
import { Database } from '../database/database';
import { BackupFolder } from './backup-folder';
import { readBackup, type Saved } from './read-backup';
import { restore } from './restore';

@Injectable()
export class BackupsService implements OnModuleDestroy {
  private readonly logger = new Logger('Backups');
  private automatic: Promise<void> = Promise.resolve();
  private waiting = false;
  private failure: string | null = null;

  constructor(
    private readonly database: Database,
    private readonly folder: BackupFolder,
  ) {}

  /** Nothing waits for it, and rounds published during one backup share the next. */
  afterPublishing(): void {
    if (this.waiting) return;
    this.waiting = true;
    this.automatic = this.automatic.then(async () => {
      this.waiting = false;
      try {
        await this.folder.take('round');
        this.failure = null;
      } catch (error) {
        this.failure = (error as Error).message;
        this.logger.warn(`The automatic backup failed: ${this.failure}`);
      }
    });
  }

  onModuleDestroy(): Promise<void> {
    return this.automatic;
  }

  async list(): Promise<BackupList> {
    await this.automatic;
    const backups = await this.folder.list().catch(() => []);
    return { folder: this.folder.path, backups, failure: this.failure };
  }

  receive(bytes: Uint8Array): Promise<Backup> {
    return this.folder.receive(bytes, readBackup);
  }

  async contentsOf(name: string): Promise<BackupContents> {
    return (await this.read(name)).contents;
  }

  async restore(name: string): Promise<Backup> {
    return restore(this.database, this.folder, await this.read(name));
  }

  async remove(name: string): Promise<void> {
    await rm(await this.folder.fileOf(name));
  }

  private async read(name: string): Promise<Saved> {
    return readBackup(await this.folder.fileOf(name));
  }
}
