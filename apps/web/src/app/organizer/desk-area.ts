import { makeEnvironmentProviders, type Type } from '@angular/core';
import {
  provideRouter,
  TitleStrategy,
  withComponentInputBinding,
  withInMemoryScrolling,
  withPreloading,
  type Route,
  type Routes,
} from '@angular/router';
import { SignedIn } from './sign-in/signed-in';
import { DeskPage } from './desk-page';
import { OpenScreen } from './open-screen';
import { DelayedPreloading, withMessages } from './screen-loading';
import { EVENT_SCREENS, HOME_SCREENS, LINK_SCREENS, type Title } from './state/screens';

/** The compiler sees to it that every title has its screen, and every screen its title. */
function routesOf<Path extends string>(
  titles: Record<Path, Title>,
  screens: Record<NoInfer<Path>, () => Promise<Type<unknown>>>,
): Routes {
  return (Object.keys(titles) as Path[]).map((path) => ({
    path,
    loadComponent: screens[path],
    data: { screen: path },
  }));
}

const OF_AN_EVENT = routesOf(EVENT_SCREENS, {
  round: async () => (await import('./round/round-screen')).RoundScreen,
  'round/paper': async () => (await import('./results/paper-entry/paper-screen')).PaperScreen,
  'round/scan': async () => (await import('./results/scanning/scan-screen')).ScanScreen,
  'round/:number': async () => (await import('./round/earlier-round-screen')).EarlierRoundScreen,
  review: async () => (await import('./results/review/review-screen')).ReviewScreen,
  teams: async () => (await import('./teams/teams-screen')).TeamsScreen,
  'teams/check-in': async () => (await import('./teams/attendance/check-in-screen')).CheckInScreen,
  'teams/sign-up': async () => (await import('./sign-up/sign-up-screen')).SignUpScreen,
  'teams/schools': async () => (await import('./sign-up/schools-screen')).SchoolsScreen,
  'teams/waiting': async () => (await import('./sign-up/waiting-screen')).WaitingScreen,
  'teams/caps': async () => (await import('./sign-up/caps-screen')).CapsScreen,
  tables: async () => (await import('./tables/tables-screen')).TablesScreen,
  'tables/phones': async () => (await import('./tables/phones-screen')).PhonesScreen,
  'tables/test': async () => (await import('./tables/phone-test/phone-test-screen')).PhoneTestScreen,
  'tables/slips': async () => (await import('./tables/slips-screen')).SlipsScreen,
  'tables/room': async () => (await import('./tables/room-screen')).RoomScreen,
  'tables/requests': async () => (await import('./tables/requests-screen')).RequestsScreen,
  standings: async () => (await import('./results/standings/standings-screen')).StandingsScreen,
  'show/announcements': async () => (await import('./show/announcements-screen')).AnnouncementsScreen,
  'show/projectors': async () => (await import('./show/projectors-screen')).ProjectorsScreen,
  'show/public-page': async () => (await import('./show/public-page-screen')).PublicPageScreen,
  awards: async () => (await import('./awards/awards-screen')).AwardsScreen,
  'awards/paper': async () => (await import('./awards/paper/paper-ratings-screen')).PaperRatingsScreen,
  'awards/compliments': async () =>
    (await import('./awards/certificates/compliments-screen')).ComplimentsScreen,
  'awards/ceremony': async () => (await import('./awards/ceremony/ceremony-screen')).CeremonyScreen,
  'awards/certificates': async () =>
    (await import('./awards/certificates/certificates-screen')).CertificatesScreen,
  'awards/packets': async () => (await import('./awards/packets/packets-screen')).PacketsScreen,
  'print/paper': async () => (await import('./print/print-screen')).PrintScreen,
  files: async () => (await import('./files/files-screen')).FilesScreen,
  'settings/event': async () => (await import('./settings/event-screen')).EventScreen,
  'settings/divisions': async () => (await import('./settings/divisions/stages-screen')).StagesScreen,
  'settings/divisions/games': async () => (await import('./settings/divisions/games-screen')).GamesScreen,
  'settings/divisions/rules': async () =>
    (await import('./settings/divisions/house-rules-screen')).HouseRulesScreen,
  'settings/divisions/points': async () => (await import('./settings/divisions/points-screen')).PointsScreen,
  'settings/divisions/name': async () => (await import('./settings/divisions/name-screen')).NameScreen,
  'settings/plan': async () => (await import('./schedule/plan-screen')).PlanScreen,
  'settings/wifi': async () => (await import('./settings/wifi-screen')).WifiScreen,
  'settings/organizers': async () => (await import('./settings/organizers-screen')).OrganizersScreen,
  history: async () => (await import('./history/history-screen')).HistoryScreen,
});

const isAboutAwards = ({ path = '' }: Route): boolean => path.startsWith('awards');
const isAboutDivisions = ({ path = '' }: Route): boolean => path.startsWith('settings/divisions');

const EVENT_ROUTES: Routes = [
  { path: '', pathMatch: 'full', redirectTo: 'round' },
  ...OF_AN_EVENT.filter((route) => !isAboutAwards(route) && !isAboutDivisions(route)),
  {
    path: '',
    loadComponent: async () => (await import('./awards/awards-frame')).AwardsFrame,
    children: OF_AN_EVENT.filter(isAboutAwards),
  },
  {
    path: '',
    loadComponent: async () => (await import('./settings/divisions/divisions-frame')).DivisionsFrame,
    children: OF_AN_EVENT.filter(isAboutDivisions),
  },
  { path: 'show', pathMatch: 'full', redirectTo: 'show/announcements' },
  { path: 'print', pathMatch: 'full', redirectTo: 'print/paper' },
  { path: 'settings', pathMatch: 'full', redirectTo: 'settings/event' },
  { path: '**', redirectTo: 'round' },
];

const ROUTES: Routes = [
  {
    path: 'desk',
    children: [
      ...routesOf(LINK_SCREENS, {
        setup: async () => (await import('./sign-in/setup-screen')).SetupScreen,
        join: async () => (await import('./sign-in/join-screen')).JoinScreen,
        link: async () => (await import('./sign-in/link-screen')).LinkScreen,
        password: async () => (await import('./sign-in/password-screen')).PasswordScreen,
      }),
      {
        path: '',
        component: SignedIn,
        children: [
          ...routesOf(HOME_SCREENS, {
            '': async () => (await import('./home/events-screen')).EventsScreen,
            new: async () => (await withMessages(import('./home/new-event-screen'))).NewEventScreen,
            seasons: async () => (await withMessages(import('./seasons/seasons-screen'))).SeasonsScreen,
            'seasons/:seasonId': async () =>
              (await withMessages(import('./seasons/season-screen'))).SeasonScreen,
            backups: async () => (await withMessages(import('./home/backups-screen'))).BackupsScreen,
            teachers: async () => (await withMessages(import('./home/teachers-screen'))).TeachersScreen,
          }),
          {
            path: 'events/:eventId',
            loadComponent: async () => (await withMessages(import('./frame/event-frame'))).EventFrame,
            children: EVENT_ROUTES,
          },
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
      withPreloading(DelayedPreloading),
    ),
    makeEnvironmentProviders([{ provide: TitleStrategy, useExisting: OpenScreen }]),
  ],
};
