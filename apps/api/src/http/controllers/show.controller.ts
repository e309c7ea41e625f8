import { Controller } from '@nestjs/common';
import type {
  CallChange,
  Created,
  NewAnnouncement,
  NewProjector,
  ProjectorChange,
  ShowChange,
} from '@plunge/contracts';
import {
  addProjector,
  announce,
  answerCall,
  changeShow,
  removeProjector,
  steerProjector,
  takeAnnouncementDown,
  type Actor,
} from '@plunge/event';
import { Database } from '../../storage/database/database';
import { Route } from '../route';

@Controller()
export class ShowController {
  constructor(private readonly database: Database) {}

  @Route('PATCH ~/show')
  changeShow(by: Actor, body: ShowChange): Promise<void> {
    return this.database.act(by, changeShow, body);
  }

  @Route('POST ~/projectors')
  addProjector(by: Actor, body: NewProjector): Promise<Created> {
    return this.database.act(by, addProjector, body);
  }

  @Route('PATCH ~/projectors/{projectorId}')
  steerProjector(by: Actor, projectorId: string, body: ProjectorChange): Promise<void> {
    return this.database.act(by, steerProjector, projectorId, body);
  }

  @Route('DELETE ~/projectors/{projectorId}')
  removeProjector(by: Actor, projectorId: string): Promise<void> {
    return this.database.act(by, removeProjector, projectorId);
  }

  @Route('PATCH ~/calls/{callId}')
  answerCall(by: Actor, callId: string, body: CallChange): Promise<void> {
    return this.database.act(by, answerCall, callId, body);
  }

  @Route('POST ~/announcements')
  announce(by: Actor, body: NewAnnouncement): Promise<Created> {
    return this.database.act(by, announce, body);
  }

  @Route('DELETE ~/announcements/{announcementId}')
  takeAnnouncementDown(by: Actor, announcementId: string): Promise<void> {
    return this.database.act(by, takeAnnouncementDown, announcementId);
  }
}
