import { Controller, type StreamableFile } from '@nestjs/common';
import type {
  EventSummary,
  ExportQuery,
  NewImport,
  OpenedEvent,
  ResultsPreview,
  ResultsToPreview,
  RosterPreview,
  RosterQuery,
} from '@plunge/contracts';
import { stemOf, type Actor } from '@plunge/event';
import { readTeams } from '@plunge/spreadsheets';
import { exportFile } from '../../spreadsheets/export-file';
import { ImportsService } from '../../spreadsheets/imports.service';
import { Database } from '../../storage/database/database';
import type { Organizer } from '../../storage/entities/organizer';
import { EventFilesService } from '../../storage/event-files/event-files.service';
import { download } from '../files';
import { Route } from '../route';

@Controller()
export class FilesController {
  constructor(
    private readonly database: Database,
    private readonly eventFiles: EventFilesService,
    private readonly imports: ImportsService,
  ) {}

  @Route('GET ~/file')
  async saveEvent(by: Actor): Promise<StreamableFile> {
    const { name, bytes } = await this.eventFiles.save(by.eventId);
    return download({ name: `${stemOf(name)}.plunge`, type: 'application/octet-stream', content: bytes });
  }

  @Route('POST event-files')
  openEvent(organizer: Organizer, bytes: Uint8Array): Promise<OpenedEvent> {
    return this.eventFiles.open(organizer.id, bytes);
  }

  @Route('GET ~/exports/{name}')
  async export(by: Actor, name: string, query: ExportQuery): Promise<StreamableFile> {
    return download(await this.database.query(by.eventId, exportFile, name, query));
  }

  @Route('POST imports/preview')
  previewImport(_organizer: Organizer, body: ResultsToPreview): Promise<ResultsPreview> {
    return this.imports.preview(body);
  }

  @Route('POST imports')
  import(organizer: Organizer, body: NewImport): Promise<EventSummary> {
    return this.imports.create(organizer.id, body);
  }

  @Route('POST rosters')
  readRoster(_organizer: Organizer, bytes: Uint8Array, query: RosterQuery): Promise<RosterPreview> {
    return readTeams(bytes, query);
  }
}
