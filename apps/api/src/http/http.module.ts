import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { RehearsalService } from '../demo/rehearsal.service';
import { LiveModule } from '../live/live.module';
import { DraftingService } from '../pairing/drafting.service';
import { StorageModule } from '../storage/storage.module';
import { AccessController } from './controllers/access.controller';
import { AttendanceController } from './controllers/attendance.controller';
import { AwardsController } from './controllers/awards.controller';
import { BackupsController } from './controllers/backups.controller';
import { CeremonyController } from './controllers/ceremony.controller';
import { ClockController } from './controllers/clock.controller';
import { ErasureController } from './controllers/erasure.controller';
import { EventFilesController } from './controllers/event-files.controller';
import { EventsController } from './controllers/events.controller';
import { ExportsController } from './controllers/exports.controller';
import { FloorController } from './controllers/floor.controller';
import { HistoryController } from './controllers/history.controller';
import { HostingController } from './controllers/hosting.controller';
import { ImportsController } from './controllers/imports.controller';
import { InvitationsController } from './controllers/invitations.controller';
import { MonitorsController } from './controllers/monitors.controller';
import { PagesController } from './controllers/pages.controller';
import { PlanningController } from './controllers/planning.controller';
import { PublicController } from './controllers/public.controller';
import { RatingsController } from './controllers/ratings.controller';
import { RehearsalController } from './controllers/rehearsal.controller';
import { ResultsController } from './controllers/results.controller';
import { RoundsController } from './controllers/rounds.controller';
import { SeatingController } from './controllers/seating.controller';
import { SheetsController } from './controllers/sheets.controller';
import { ShowController } from './controllers/show.controller';
import { StagesController } from './controllers/stages.controller';
import { TeamsController } from './controllers/teams.controller';
import { Guard } from './guard';
import { Metrics } from './metrics';
import { Requests } from './requests';

@Module({
  imports: [AccessModule, LiveModule, StorageModule],
  controllers: [
    AccessController,
    AttendanceController,
    AwardsController,
    BackupsController,
    CeremonyController,
    ClockController,
    ErasureController,
    EventFilesController,
    EventsController,
    ExportsController,
    FloorController,
    HistoryController,
    HostingController,
    ImportsController,
    InvitationsController,
    MonitorsController,
    PagesController,
    PlanningController,
    PublicController,
    RatingsController,
    RehearsalController,
    ResultsController,
    RoundsController,
    SeatingController,
    SheetsController,
    ShowController,
    StagesController,
    TeamsController,
  ],
  providers: [DraftingService, Guard, Metrics, RehearsalService, Requests],
})
export class HttpModule {}
