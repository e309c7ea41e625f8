import { Controller, type StreamableFile } from '@nestjs/common';
import type {
  AddedSchools,
  LinkedSchools,
  MarkedLink,
  NewSchool,
  NewSchools,
  RequestAnswer,
  SchoolChange,
  SchoolLink,
  SchoolListPreview,
  SchoolListQuery,
  SeenChanges,
  SignUpChange,
  SignUpChanges,
  TeamListPublication,
  TemplateQuery,
} from '@plunge/contracts';
import {
  admitWaitlisted,
  answerRequest,
  changeSchool,
  changeSignUp,
  markChangesSeen,
  publishTeamList,
  removeSchool,
  removeWaitlisted,
  signUpChanges,
  type Actor,
} from '@plunge/event';
import { readSchools } from '@plunge/spreadsheets';
import { SchoolLinksService } from '../../access/school-links.service';
import { templateFile } from '../../spreadsheets/export-file';
import { Database } from '../../storage/database/database';
import type { Organizer } from '../../storage/entities/organizer';
import { download } from '../files';
import { Route } from '../route';

@Controller()
export class SignUpController {
  constructor(
    private readonly database: Database,
    private readonly links: SchoolLinksService,
  ) {}

  @Route('POST ~/schools')
  addSchool(by: Actor, body: NewSchool): Promise<SchoolLink> {
    return this.links.add(by, body);
  }

  @Route('POST ~/schools/list')
  addSchools(by: Actor, body: NewSchools): Promise<AddedSchools> {
    return this.links.addAll(by, body);
  }

  @Route('POST school-lists')
  readSchools(_organizer: Organizer, bytes: Uint8Array, query: SchoolListQuery): Promise<SchoolListPreview> {
    return readSchools(bytes, query);
  }

  @Route('PATCH ~/schools/{schoolId}')
  changeSchool(by: Actor, schoolId: string, body: SchoolChange): Promise<void> {
    return this.database.act(by, changeSchool, schoolId, body);
  }

  @Route('DELETE ~/schools/{schoolId}')
  removeSchool(by: Actor, schoolId: string): Promise<void> {
    return this.database.act(by, removeSchool, schoolId);
  }

  @Route('GET ~/school-links')
  listLinks(by: Actor): Promise<LinkedSchools> {
    return this.links.list(by.eventId);
  }

  @Route('POST ~/schools/{schoolId}/link')
  replaceLink(by: Actor, schoolId: string): Promise<MarkedLink> {
    return this.links.replace(by, schoolId);
  }

  @Route('DELETE ~/schools/{schoolId}/link')
  endLink(by: Actor, schoolId: string): Promise<void> {
    return this.links.end(by, schoolId);
  }

  @Route('GET ~/schools/{schoolId}/template')
  async template(by: Actor, schoolId: string, query: TemplateQuery): Promise<StreamableFile> {
    return download(await this.database.query(by.eventId, templateFile, schoolId, query));
  }

  @Route('PATCH ~/sign-up')
  changeSignUp(by: Actor, body: SignUpChange): Promise<void> {
    return this.database.act(by, changeSignUp, body);
  }

  @Route('GET ~/sign-up/changes')
  changes({ eventId }: Actor): Promise<SignUpChanges> {
    return this.database.query(eventId, signUpChanges, this.database.reader(eventId));
  }

  @Route('PUT ~/sign-up/seen')
  markSeen(by: Actor, body: SeenChanges): Promise<void> {
    return this.database.act(by, markChangesSeen, body);
  }

  @Route('POST ~/sign-up/publish')
  publishTeamList(by: Actor, body: TeamListPublication): Promise<void> {
    return this.database.act(by, publishTeamList, body);
  }

  @Route('POST ~/waitlist/{entryId}/admit')
  admit(by: Actor, entryId: string): Promise<void> {
    return this.database.act(by, admitWaitlisted, entryId);
  }

  @Route('DELETE ~/waitlist/{entryId}')
  removeWaitlisted(by: Actor, entryId: string): Promise<void> {
    return this.database.act(by, removeWaitlisted, entryId);
  }

  @Route('POST ~/requests/{requestId}/answer')
  answerRequest(by: Actor, requestId: string, body: RequestAnswer): Promise<void> {
    return this.database.act(by, answerRequest, requestId, body);
  }
}
