import type { Key } from '@plunge/i18n';

/** The key of the title of each screen of an event, by its path. The routes, the tabs and the browser tests all go by this. */
export const EVENT_SCREENS = {
  round: 'frame.screen.round',
  'round/paper': 'frame.screen.paper',
  'round/scan': 'frame.screen.scan',
  'round/:number': 'frame.screen.earlierRound',
  review: 'frame.screen.review',
  teams: 'frame.screen.teams',
  'teams/check-in': 'frame.screen.checkIn',
  'teams/sign-up': 'frame.screen.signUp',
  'teams/schools': 'frame.screen.schools',
  'teams/waiting': 'frame.screen.waiting',
  'teams/caps': 'frame.screen.caps',
  tables: 'frame.screen.codes',
  'tables/phones': 'frame.screen.phones',
  'tables/test': 'frame.screen.phoneTest',
  'tables/slips': 'frame.screen.slips',
  'tables/room': 'frame.screen.room',
  'tables/requests': 'frame.screen.requests',
  standings: 'frame.screen.standings',
  'show/announcements': 'frame.screen.announcements',
  'show/projectors': 'frame.screen.projectors',
  'show/public-page': 'frame.screen.publicPage',
  awards: 'frame.screen.winners',
  'awards/paper': 'frame.screen.paperRatings',
  'awards/compliments': 'frame.screen.compliments',
  'awards/ceremony': 'frame.screen.ceremony',
  'awards/certificates': 'frame.screen.certificates',
  'awards/packets': 'frame.screen.packets',
  'print/paper': 'frame.screen.print',
  files: 'frame.screen.files',
  'settings/event': 'frame.screen.event',
  'settings/divisions': 'frame.screen.divisions',
  'settings/divisions/games': 'frame.screen.games',
  'settings/divisions/rules': 'frame.screen.houseRules',
  'settings/divisions/points': 'frame.screen.points',
  'settings/divisions/name': 'frame.screen.divisionName',
  'settings/plan': 'frame.screen.schedule',
  'settings/wifi': 'frame.screen.wifi',
  'settings/organizers': 'frame.screen.organizers',
  history: 'frame.screen.history',
} as const;

/** The screens that belong to no single event. */
export const HOME_SCREENS = {
  '': 'home.screen.events',
  new: 'home.screen.newEvent',
  seasons: 'home.screen.seasons',
  'seasons/:seasonId': 'home.screen.season',
  backups: 'home.screen.backups',
  teachers: 'home.screen.teachers',
} as const;

/** The screens that a link opens, with no sign-in. */
export const LINK_SCREENS = {
  setup: 'home.screen.setup',
  join: 'home.screen.join',
  link: 'home.screen.link',
  password: 'home.screen.password',
} as const;

export type Title = Extract<Key, `${'frame' | 'home'}.${'screen' | 'section'}.${string}`>;

export type Screen = keyof (typeof EVENT_SCREENS & typeof HOME_SCREENS & typeof LINK_SCREENS);

/** The row at the top of an event. A section with `tabs` has a second row, of the screens just below its path. */
export const SECTIONS: readonly { path: string; label: Title; tabs?: true }[] = [
  { path: 'round', label: 'frame.screen.round' },
  { path: 'teams', label: 'frame.screen.teams', tabs: true },
  { path: 'tables', label: 'frame.section.tables', tabs: true },
  { path: 'standings', label: 'frame.screen.standings' },
  { path: 'show', label: 'frame.section.show', tabs: true },
  { path: 'awards', label: 'frame.section.awards', tabs: true },
  { path: 'print', label: 'frame.screen.print' },
  { path: 'files', label: 'frame.screen.files' },
  { path: 'settings', label: 'frame.section.settings', tabs: true },
];
