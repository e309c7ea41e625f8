import {
  provideRouter,
  withComponentInputBinding,
  withInMemoryScrolling,
  type Routes,
} from '@angular/router';
import { JoinScreen } from './access/join-screen';
import { LinkScreen } from './access/link-screen';
import { SetupScreen } from './access/setup-screen';
import { SignedIn } from './access/signed-in';
import { AnnouncementsScreen } from './announcements/announcements-screen';
import { CheckInScreen } from './attendance/check-in-screen';
import { AWARDS_ROUTE } from './awards/awards-frame';
import { BackupsScreen } from './backups/backups-screen';
import { PhonesScreen } from './control/phones-screen';
import { DeskPage } from './desk-page';
import { EventFrame } from './event/event-frame';
import { EventsScreen } from './events/events-screen';
import { NewEventScreen } from './events/new-event-screen';
import { FilesScreen } from './files/files-screen';
import { HistoryScreen } from './history/history-screen';
import { PaperScreen } from './paper-entry/paper-screen';
import { PlanScreen } from './plan/plan-screen';
import { PrintScreen } from './print/print-screen';
import { ReviewScreen } from './review/review-screen';
import { EarlierRoundScreen } from './round/earlier-round-screen';
import { RoundScreen } from './round/round-screen';
import { RequestsScreen } from './seating/requests-screen';
import { RoomScreen } from './seating/room-screen';
import { SettingsScreen } from './settings/settings-screen';
import { ProjectorsScreen } from './show/projectors-screen';
import { PublicPageScreen } from './show/public-page-screen';
import { ShowFrame } from './show/show-frame';
import { StandingsScreen } from './standings/standings-screen';
import { TablesScreen } from './tables/tables-screen';
import { TeamsScreen } from './teams/teams-screen';

const titled = (screen: string): string => `${screen} · Plunge Console`;

const EVENT_SCREENS: Routes = [
  { path: 'round', component: RoundScreen, title: titled('Round') },
  { path: 'round/paper', component: PaperScreen, title: titled('Paper sheets') },
  { path: 'round/:number', component: EarlierRoundScreen, title: titled('An earlier round') },
  { path: 'review', component: ReviewScreen, title: titled('Review') },
  { path: 'teams', component: TeamsScreen, title: titled('Teams') },
  { path: 'teams/check-in', component: CheckInScreen, title: titled('Check-in') },
  { path: 'tables', component: TablesScreen, title: titled('Tables') },
  { path: 'tables/phones', component: PhonesScreen, title: titled('Phones') },
  { path: 'tables/room', component: RoomScreen, title: titled('Room and monitors') },
  { path: 'tables/requests', component: RequestsScreen, title: titled('Special requests') },
  { path: 'settings/plan', component: PlanScreen, title: titled('Plan the day') },
  { path: 'standings', component: StandingsScreen, title: titled('Standings') },
  {
    path: 'show',
    component: ShowFrame,
    children: [
      { path: 'announcements', component: AnnouncementsScreen, title: titled('Announcements') },
      { path: 'projectors', component: ProjectorsScreen, title: titled('Projectors') },
      { path: 'public-page', component: PublicPageScreen, title: titled('Public page') },
      { path: '**', redirectTo: 'announcements' },
    ],
  },
  { path: 'awards', ...AWARDS_ROUTE, title: titled('Awards') },
  { path: 'history', component: HistoryScreen, title: titled('History') },
  { path: 'print', pathMatch: 'full', redirectTo: 'print/paper' },
  { path: 'print/paper', component: PrintScreen, title: titled('Print') },
  { path: 'print/files', component: FilesScreen, title: titled('Files') },
  { path: 'settings', component: SettingsScreen, title: titled('Settings') },
  { path: '**', redirectTo: 'round' },
];

const ROUTES: Routes = [
  { path: 'desk/setup', component: SetupScreen, title: titled('Set up') },
  { path: 'desk/join', component: JoinScreen, title: titled('Join') },
  { path: 'desk/link', component: LinkScreen, title: titled('Signing in') },
  {
    path: 'desk',
    component: SignedIn,
    children: [
      { path: '', component: EventsScreen, title: titled('Desk') },
      { path: 'new', component: NewEventScreen, title: titled('New event') },
      { path: 'backups', component: BackupsScreen, title: titled('Backups') },
      { path: 'events/:eventId', component: EventFrame, children: EVENT_SCREENS },
    ],
  },
  { path: '**', redirectTo: 'desk' },
];

export const deskArea = {
  page: DeskPage,
  providers: [
    provideRouter(
      ROUTES,
      withComponentInputBinding(),
      withInMemoryScrolling({ scrollPositionRestoration: 'top' }),
    ),
  ],
};
