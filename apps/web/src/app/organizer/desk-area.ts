import type { Type } from '@angular/core';
import {
  provideRouter,
  withComponentInputBinding,
  withInMemoryScrolling,
  type Route,
  type Routes,
} from '@angular/router';
import { JoinScreen } from './sign-in/join-screen';
import { LinkScreen } from './sign-in/link-screen';
import { SetupScreen } from './sign-in/setup-screen';
import { SignedIn } from './sign-in/signed-in';
import { AnnouncementsScreen } from './show/announcements-screen';
import { CheckInScreen } from './teams/attendance/check-in-screen';
import { AwardsFrame } from './awards/awards-frame';
import { AwardsScreen } from './awards/awards-screen';
import { CeremonyScreen } from './awards/ceremony/ceremony-screen';
import { CertificatesScreen } from './awards/certificates/certificates-screen';
import { ComplimentsScreen } from './awards/certificates/compliments-screen';
import { PaperRatingsScreen } from './awards/paper/paper-ratings-screen';
import { BackupsScreen } from './home/backups-screen';
import { PhonesScreen } from './tables/phones-screen';
import { DeskPage } from './desk-page';
import { EventFrame } from './frame/event-frame';
import { EventsScreen } from './home/events-screen';
import { NewEventScreen } from './home/new-event-screen';
import { FilesScreen } from './files/files-screen';
import { HistoryScreen } from './history/history-screen';
import { PaperScreen } from './results/paper-entry/paper-screen';
import { PlanScreen } from './schedule/plan-screen';
import { PrintScreen } from './print/print-screen';
import { ReviewScreen } from './results/review/review-screen';
import { EarlierRoundScreen } from './round/earlier-round-screen';
import { RoundScreen } from './round/round-screen';
import { EVENT_SCREENS, HOME_SCREENS, LINK_SCREENS } from './state/screens';
import { RequestsScreen } from './tables/requests-screen';
import { RoomScreen } from './tables/room-screen';
import { SettingsScreen } from './settings/settings-screen';
import { ProjectorsScreen } from './show/projectors-screen';
import { PublicPageScreen } from './show/public-page-screen';
import { StandingsScreen } from './results/standings/standings-screen';
import { TablesScreen } from './tables/tables-screen';
import { TeamsScreen } from './teams/teams-screen';

/** The compiler sees to it that every title has its screen, and every screen its title. */
function routesOf<Path extends string>(
  titles: Record<Path, string>,
  screens: Record<NoInfer<Path>, Type<unknown>>,
): Routes {
  return (Object.keys(titles) as Path[]).map((path) => ({
    path,
    component: screens[path],
    title: `${titles[path]} · Plunge Console`,
  }));
}

const OF_AN_EVENT = routesOf(EVENT_SCREENS, {
  round: RoundScreen,
  'round/paper': PaperScreen,
  'round/:number': EarlierRoundScreen,
  review: ReviewScreen,
  teams: TeamsScreen,
  'teams/check-in': CheckInScreen,
  tables: TablesScreen,
  'tables/phones': PhonesScreen,
  'tables/room': RoomScreen,
  'tables/requests': RequestsScreen,
  standings: StandingsScreen,
  'show/announcements': AnnouncementsScreen,
  'show/projectors': ProjectorsScreen,
  'show/public-page': PublicPageScreen,
  awards: AwardsScreen,
  'awards/paper': PaperRatingsScreen,
  'awards/compliments': ComplimentsScreen,
  'awards/ceremony': CeremonyScreen,
  'awards/certificates': CertificatesScreen,
  'print/paper': PrintScreen,
  files: FilesScreen,
  settings: SettingsScreen,
  'settings/plan': PlanScreen,
  history: HistoryScreen,
});

const isAboutAwards = ({ path = '' }: Route): boolean => path.startsWith('awards');

const EVENT_ROUTES: Routes = [
  { path: '', pathMatch: 'full', redirectTo: 'round' },
  ...OF_AN_EVENT.filter((route) => !isAboutAwards(route)),
  { path: '', component: AwardsFrame, children: OF_AN_EVENT.filter(isAboutAwards) },
  { path: 'show', pathMatch: 'full', redirectTo: 'show/announcements' },
  { path: 'print', pathMatch: 'full', redirectTo: 'print/paper' },
  { path: 'print/files', redirectTo: 'files' },
  { path: '**', redirectTo: 'round' },
];

const ROUTES: Routes = [
  {
    path: 'desk',
    children: [
      ...routesOf(LINK_SCREENS, { setup: SetupScreen, join: JoinScreen, link: LinkScreen }),
      {
        path: '',
        component: SignedIn,
        children: [
          ...routesOf(HOME_SCREENS, { '': EventsScreen, new: NewEventScreen, backups: BackupsScreen }),
          { path: 'events/:eventId', component: EventFrame, children: EVENT_ROUTES },
        ],
      },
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
