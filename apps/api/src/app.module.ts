import { Module } from '@nestjs/common';
import { AccessController } from './access/access.controller';
import { Guard } from './access/guard';
import { InvitationsController } from './access/invitations.controller';
import { InvitationsService } from './access/invitations.service';
import { MembersService } from './access/members.service';
import { OrganizersService } from './access/organizers.service';
import { TableCodesService } from './access/table-codes.service';
import { AttendanceController } from './attendance/attendance.controller';
import { AwardsController } from './awards/awards.controller';
import { AwardsService } from './awards/awards.service';
import { CeremonyController } from './awards/ceremony.controller';
import { CeremonyService } from './awards/ceremony.service';
import { RatingsController } from './awards/ratings.controller';
import { RatingsService } from './awards/ratings.service';
import { BackupsController } from './backups/backups.controller';
import { BackupsService } from './backups/backups.service';
import { ClockController } from './clock/clock.controller';
import { ClockService } from './clock/clock.service';
import { Watchdog } from './clock/watchdog';
import { EventFilesController } from './event-files/event-files.controller';
import { EventFilesService } from './event-files/event-files.service';
import { EventsController } from './events/events.controller';
import { EventsService } from './events/events.service';
import { TablesService } from './events/tables.service';
import { ExportsController } from './exports/exports.controller';
import { FloorController } from './floor/floor.controller';
import { FloorService } from './floor/floor.service';
import { HistoryController } from './history/history.controller';
import { HistoryService } from './history/history.service';
import { HostingController } from './hosting/hosting.controller';
import { Metrics } from './hosting/metrics';
import { PagesController } from './hosting/pages.controller';
import { Requests } from './hosting/requests';
import { ImportsController } from './imports/imports.controller';
import { Broadcaster } from './live/broadcaster';
import { Messages } from './live/messages';
import { Presence } from './live/presence';
import { SessionWatch } from './live/session-watch';
import { Sockets } from './live/sockets';
import { TopicsService } from './live/topics';
import { PlanningController } from './planning/planning.controller';
import { PlanningService } from './planning/planning.service';
import { ErasureController } from './privacy/erasure.controller';
import { ErasureService } from './privacy/erasure.service';
import { RehearsalController } from './rehearsal/rehearsal.controller';
import { RehearsalService } from './rehearsal/rehearsal.service';
import { ResultsController } from './results/results.controller';
import { ResultsService } from './results/results.service';
import { DraftingService } from './rounds/drafting.service';
import { RoundsController } from './rounds/rounds.controller';
import { RoundsService } from './rounds/rounds.service';
import { MonitorsController } from './seating/monitors.controller';
import { MonitorsService } from './seating/monitors.service';
import { RequestsService } from './seating/requests.service';
import { SeatingController } from './seating/seating.controller';
import { SeatingService } from './seating/seating.service';
import { TablesInUseService } from './seating/tables-in-use.service';
import { ReviewService } from './sheets/review.service';
import { SheetsController } from './sheets/sheets.controller';
import { SheetsService } from './sheets/sheets.service';
import { ShowController } from './show/show.controller';
import { ShowService } from './show/show.service';
import { StagesController } from './stages/stages.controller';
import { StagesService } from './stages/stages.service';
import { TeamsController } from './teams/teams.controller';
import { TeamsService } from './teams/teams.service';
import { PublicController } from './views/public.controller';

/** Every feature. `createServer` adds what depends on its options. */
@Module({
  controllers: [
    AccessController,
    AttendanceController,
    AwardsController,
    CeremonyController,
    RatingsController,
    BackupsController,
    ClockController,
    ErasureController,
    EventFilesController,
    EventsController,
    ExportsController,
    FloorController,
    HistoryController,
    HostingController,
    InvitationsController,
    MonitorsController,
    ImportsController,
    PagesController,
    PlanningController,
    PublicController,
    RehearsalController,
    ResultsController,
    RoundsController,
    SeatingController,
    SheetsController,
    ShowController,
    StagesController,
    TeamsController,
  ],
  providers: [
    AwardsService,
    CeremonyService,
    RatingsService,
    BackupsService,
    Broadcaster,
    ClockService,
    DraftingService,
    ErasureService,
    EventFilesService,
    EventsService,
    FloorService,
    Guard,
    HistoryService,
    InvitationsService,
    MembersService,
    Messages,
    Metrics,
    MonitorsService,
    OrganizersService,
    PlanningService,
    Presence,
    RehearsalService,
    Requests,
    RequestsService,
    ResultsService,
    ReviewService,
    RoundsService,
    SeatingService,
    SheetsService,
    ShowService,
    SessionWatch,
    Sockets,
    TableCodesService,
    TablesInUseService,
    TablesService,
    StagesService,
    TeamsService,
    TopicsService,
    Watchdog,
  ],
})
export class AppModule {}
