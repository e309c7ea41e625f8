import { Module } from '@nestjs/common';
import { AutomaticBackups } from './backups/automatic-backups';
import { BackupsService } from './backups/backups.service';
import { ErasureService } from './backups/erasure.service';
import { EventsService } from './database/events.service';
import { SheetsService } from './database/sheets.service';
import { EventFilesService } from './event-files/event-files.service';
import { SeasonsService } from './seasons/seasons.service';

@Module({
  providers: [
    AutomaticBackups,
    BackupsService,
    ErasureService,
    EventFilesService,
    EventsService,
    SeasonsService,
    SheetsService,
  ],
  exports: [
    AutomaticBackups,
    BackupsService,
    ErasureService,
    EventFilesService,
    EventsService,
    SeasonsService,
    SheetsService,
  ],
})
export class StorageModule {}
