import { Controller, type StreamableFile } from '@nestjs/common';
import type { Backup, BackupContents, BackupList } from '@plunge/contracts';
import { BackupsService, type Upload } from '../../storage/backups/backups.service';
import { download } from '../files';
import { Route } from '../route';

@Controller()
export class BackupsController {
  constructor(private readonly backups: BackupsService) {}

  @Route('GET backups')
  list(): Promise<BackupList> {
    return this.backups.list();
  }

  @Route('POST backups')
  take(): Promise<Backup> {
    return this.backups.take();
  }

  @Route('POST backups/uploads')
  upload(upload: Upload): Promise<Backup> {
    return this.backups.receive(upload);
  }

  @Route('GET backups/{name}')
  contents(name: string): Promise<BackupContents> {
    return this.backups.contentsOf(name);
  }

  @Route('GET backups/{name}/file')
  async file(name: string): Promise<StreamableFile> {
    return download({ name, type: 'application/vnd.sqlite3', content: await this.backups.open(name) });
  }

  @Route('POST backups/{name}/restore')
  restore(name: string): Promise<Backup> {
    return this.backups.restore(name);
  }

  @Route('DELETE backups/{name}')
  remove(name: string): Promise<void> {
    return this.backups.remove(name);
  }
}
