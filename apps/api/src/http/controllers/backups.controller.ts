import { Controller, Param, Res, type StreamableFile } from '@nestjs/common';
import {
  backupContentsSchema,
  backupListSchema,
  backupSchema,
  type Backup,
  type BackupContents,
  type BackupList,
} from '@plunge/contracts';
import type { FastifyReply } from 'fastify';
import { BackupStore } from '../../storage/backups/backup-store';
import { BackupsService } from '../../storage/backups/backups.service';
import { download, FileBytes, TakesFile } from '../files';
import { Route } from '../route';

@Controller('api/backups')
export class BackupsController {
  constructor(
    private readonly backups: BackupsService,
    private readonly shelf: BackupStore,
  ) {}

  @Route('GET', '', {
    allow: 'owner',
    summary: 'The backups that the console keeps',
    answer: backupListSchema,
  })
  list(): Promise<BackupList> {
    return this.backups.list();
  }

  @Route('POST', '', { allow: 'owner', summary: 'Take a backup now', answer: backupSchema })
  take(): Promise<Backup> {
    return this.shelf.inTurn(() => this.shelf.take('asked'));
  }

  @Route('POST', 'uploads', {
    allow: 'owner',
    summary: 'Check a backup from elsewhere, and add it to the list',
    answer: backupSchema,
  })
  @TakesFile()
  upload(@FileBytes() bytes: Uint8Array): Promise<Backup> {
    return this.backups.receive(bytes);
  }

  @Route('GET', ':name', {
    allow: 'owner',
    summary: 'Check a backup, and say what it holds',
    answer: backupContentsSchema,
  })
  contents(@Param('name') name: string): Promise<BackupContents> {
    return this.backups.contentsOf(name);
  }

  @Route('GET', ':name/file', {
    allow: 'owner',
    summary: 'Download a backup',
    answer: 'application/octet-stream',
  })
  async file(
    @Param('name') name: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    return download(reply, name, 'application/vnd.sqlite3', await this.shelf.open(name));
  }

  @Route('POST', ':name/restore', {
    allow: 'owner',
    summary: 'Replace everything with a backup, and give the backup of what was replaced',
    answer: backupSchema,
  })
  restore(@Param('name') name: string): Promise<Backup> {
    return this.backups.restore(name);
  }

  @Route('DELETE', ':name', { allow: 'owner', summary: 'Delete a backup' })
  remove(@Param('name') name: string): Promise<void> {
    return this.shelf.inTurn(() => this.shelf.remove(name));
  }
}
