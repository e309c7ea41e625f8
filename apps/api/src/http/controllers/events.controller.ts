import { Controller } from '@nestjs/common';
import type {
  Archiving,
  Created,
  DivisionChange,
  Erasure,
  ErasurePreview,
  ErasureRequest,
  EventChange,
  EventList,
  EventSummary,
  NewCopy,
  NewDivision,
  NewEvent,
} from '@plunge/contracts';
import {
  addDivision,
  changeDivision,
  changeEvent,
  removeDivision,
  removeLogo,
  setArchived,
  setLogo,
  type Actor,
} from '@plunge/event';
import { ErasureService } from '../../storage/backups/erasure.service';
import { Database } from '../../storage/database/database';
import { EventsService } from '../../storage/database/events.service';
import type { Organizer } from '../../storage/entities/organizer';
import { EventFilesService } from '../../storage/event-files/event-files.service';
import { Route } from '../route';

@Controller()
export class EventsController {
  constructor(
    private readonly database: Database,
    private readonly erasure: ErasureService,
    private readonly eventFiles: EventFilesService,
    private readonly events: EventsService,
  ) {}

  @Route('GET events')
  list(organizer: Organizer): Promise<EventList> {
    return this.events.ofOrganizer(organizer.id);
  }

  @Route('POST events')
  create(organizer: Organizer, body: NewEvent): Promise<EventSummary> {
    return this.events.create(organizer.id, body);
  }

  @Route('PATCH ~')
  changeEvent(by: Actor, body: EventChange): Promise<void> {
    return this.database.act(by, changeEvent, body);
  }

  @Route('PUT ~/logo')
  setLogo(by: Actor, bytes: Uint8Array): Promise<Created> {
    return this.database.act(by, setLogo, bytes);
  }

  @Route('DELETE ~/logo')
  removeLogo(by: Actor): Promise<void> {
    return this.database.act(by, removeLogo);
  }

  @Route('POST ~/divisions')
  addDivision(by: Actor, body: NewDivision): Promise<Created> {
    return this.database.act(by, addDivision, body);
  }

  @Route('PATCH ~/divisions/{divisionId}')
  changeDivision(by: Actor, divisionId: string, body: DivisionChange): Promise<void> {
    return this.database.act(by, changeDivision, divisionId, body);
  }

  @Route('DELETE ~/divisions/{divisionId}')
  removeDivision(by: Actor, divisionId: string): Promise<void> {
    return this.database.act(by, removeDivision, divisionId);
  }

  @Route('GET ~/erasure')
  previewErasure(by: Actor): Promise<ErasurePreview> {
    return this.erasure.preview(by.eventId);
  }

  @Route('POST ~/erasure')
  erase(by: Actor, body?: ErasureRequest): Promise<Erasure> {
    return this.erasure.erase(by, body?.keep ?? []);
  }

  @Route('DELETE ~')
  remove(by: Actor): Promise<void> {
    return this.erasure.remove(by);
  }

  @Route('POST ~/copies')
  copy(by: Actor, body: NewCopy): Promise<EventSummary> {
    return this.eventFiles.copy(by, body);
  }

  @Route('PUT ~/archived')
  setArchived(by: Actor, body: Archiving): Promise<void> {
    return this.database.act(by, setArchived, body);
  }
}
