import { Controller } from '@nestjs/common';
import type {
  CoachCheckIn,
  CoachOutcome,
  CoachTeamChange,
  CoachView,
  Created,
  NewCoachTeam,
  PacketList,
  RosterPreview,
  RosterQuery,
  Volunteer,
} from '@plunge/contracts';
import {
  addVolunteer,
  checkInOwnTeams,
  coachPacket,
  coachView,
  confirmEntry,
  dropRequest,
  editOwnTeam,
  enterTeam,
  Refusal,
  removeVolunteer,
  withdrawOwnTeam,
} from '@plunge/event';
import { msg } from '@plunge/i18n';
import { isArchive, readTeams } from '@plunge/spreadsheets';
import { Database } from '../../storage/database/database';
import type { Coach } from '../../storage/database/school-links';
import { Route } from '../route';

@Controller()
export class CoachController {
  constructor(private readonly database: Database) {}

  @Route('GET coach')
  entry({ eventId, schoolId }: Coach): Promise<CoachView> {
    return this.database.query(eventId, coachView, schoolId, Date.now());
  }

  @Route('GET coach/packet')
  packet({ eventId, schoolId }: Coach): Promise<PacketList> {
    return this.database.query(eventId, coachPacket, schoolId);
  }

  @Route('POST coach/teams')
  enterTeam(coach: Coach, body: NewCoachTeam): Promise<CoachOutcome> {
    return this.database.actAsCoach(coach, enterTeam, body);
  }

  @Route('PATCH coach/teams/{teamId}')
  editTeam(coach: Coach, teamId: string, body: CoachTeamChange): Promise<CoachOutcome> {
    return this.database.actAsCoach(coach, editOwnTeam, teamId, body);
  }

  @Route('DELETE coach/teams/{teamId}')
  withdrawTeam(coach: Coach, teamId: string): Promise<CoachOutcome> {
    return this.database.actAsCoach(coach, withdrawOwnTeam, teamId);
  }

  @Route('DELETE coach/requests/{requestId}')
  dropRequest(coach: Coach, requestId: string): Promise<void> {
    return this.database.actAsCoach(coach, dropRequest, requestId);
  }

  @Route('POST coach/confirm')
  confirm(coach: Coach): Promise<void> {
    return this.database.actAsCoach(coach, confirmEntry);
  }

  @Route('POST coach/check-in')
  checkIn(coach: Coach, body: CoachCheckIn): Promise<void> {
    return this.database.actAsCoach(coach, checkInOwnTeams, body);
  }

  @Route('POST coach/monitors')
  addVolunteer(coach: Coach, body: Volunteer): Promise<Created> {
    return this.database.actAsCoach(coach, addVolunteer, body);
  }

  @Route('DELETE coach/monitors/{monitorId}')
  removeVolunteer(coach: Coach, monitorId: string): Promise<void> {
    return this.database.actAsCoach(coach, removeVolunteer, monitorId);
  }

  @Route('POST coach/class-list')
  readClassList(_coach: Coach, bytes: Uint8Array, query: RosterQuery): Promise<RosterPreview> {
    // A workbook within a link's limit on size can unpack to a thousand times that.
    if (isArchive(bytes)) throw new Refusal('bad-file', msg('coach-links.pasteOnly'));
    return readTeams(bytes, query);
  }
}
