import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { RehearsalService } from '../demo/rehearsal.service';
import { FinalsService } from '../finals/finals.service';
import { LiveModule } from '../live/live.module';
import { MeetingsService } from '../meetings/meetings.service';
import { DraftingService } from '../pairing/drafting.service';
import { ImportsService } from '../spreadsheets/imports.service';
import { SecondFolderService } from '../second-folder/second-folder.service';
import { StarterLinksService } from '../starter/starter-links.service';
import { StorageModule } from '../storage/storage.module';
import { AccessController } from './controllers/access.controller';
import { AwardsController } from './controllers/awards.controller';
import { BackupsController } from './controllers/backups.controller';
import { CoachController } from './controllers/coach.controller';
import { EventsController } from './controllers/events.controller';
import { FilesController } from './controllers/files.controller';
import { FinalsController } from './controllers/finals.controller';
import { HistoryController } from './controllers/history.controller';
import { HostingController } from './controllers/hosting.controller';
import { LiveController } from './controllers/live.controller';
import { MeetingsController } from './controllers/meetings.controller';
import { PagesController } from './controllers/pages.controller';
import { PublicController } from './controllers/public.controller';
import { ReachingController } from './controllers/reaching.controller';
import { RehearsalController } from './controllers/rehearsal.controller';
import { ResultsController } from './controllers/results.controller';
import { RoundsController } from './controllers/rounds.controller';
import { SeasonsController } from './controllers/seasons.controller';
import { SeatingController } from './controllers/seating.controller';
import { ShowController } from './controllers/show.controller';
import { SignUpController } from './controllers/sign-up.controller';
import { StagesController } from './controllers/stages.controller';
import { StarterController } from './controllers/starter.controller';
import { TableController } from './controllers/table.controller';
import { TeachersController } from './controllers/teachers.controller';
import { TeamsController } from './controllers/teams.controller';
import { Guard } from './guard';
import { Metrics } from './metrics';
import { Requests } from './requests';

@Module({
  imports: [AccessModule, LiveModule, StorageModule],
  controllers: [
    AccessController,
    AwardsController,
    BackupsController,
    CoachController,
    EventsController,
    FilesController,
    FinalsController,
    HistoryController,
    HostingController,
    LiveController,
    MeetingsController,
    PagesController,
    PublicController,
    ReachingController,
    RehearsalController,
    ResultsController,
    RoundsController,
    SeasonsController,
    SeatingController,
    ShowController,
    SignUpController,
    StagesController,
    StarterController,
    TableController,
    TeachersController,
    TeamsController,
  ],
  providers: [
    DraftingService,
    FinalsService,
    Guard,
    ImportsService,
    MeetingsService,
    Metrics,
    RehearsalService,
    Requests,
    SecondFolderService,
    StarterLinksService,
  ],
})
export class HttpModule {}
