/** The title of each screen of an event, by its path. The routes, the tabs and the browser tests all go by this. */
export const EVENT_SCREENS = {
  round: 'Round',
  'round/paper': 'Paper sheets',
  'round/:number': 'An earlier round',
  review: 'Review',
  teams: 'Teams',
  'teams/check-in': 'Check-in',
  tables: 'Codes',
  'tables/phones': 'Phones',
  'tables/test': 'Test with a phone',
  'tables/room': 'Room and monitors',
  'tables/requests': 'Special requests',
  standings: 'Standings',
  'show/announcements': 'Announcements',
  'show/projectors': 'Projectors',
  'show/public-page': 'Public page',
  awards: 'Winners',
  'awards/paper': 'Ratings from paper',
  'awards/compliments': 'Compliments',
  'awards/ceremony': 'Ceremony',
  'awards/certificates': 'Certificates',
  'print/paper': 'Print',
  files: 'Files',
  settings: 'Settings',
  'settings/plan': 'Plan the day',
  history: 'History',
} as const;

/** The screens that belong to no single event. */
export const HOME_SCREENS = {
  '': 'Your events',
  new: 'New event',
  backups: 'Backups',
  teachers: 'Teachers',
} as const;

/** The screens that a link opens, with no sign-in. */
export const LINK_SCREENS = {
  setup: 'Set up',
  join: 'Join',
  link: 'Signing in',
  password: 'Choose a password',
} as const;

/** The row at the top of an event. A section with `tabs` has a second row, of the screens below its path. */
export const SECTIONS: readonly { path: string; label: string; tabs?: true }[] = [
  { path: 'round', label: 'Round' },
  { path: 'teams', label: 'Teams' },
  { path: 'tables', label: 'Tables', tabs: true },
  { path: 'standings', label: 'Standings' },
  { path: 'show', label: 'Show', tabs: true },
  { path: 'awards', label: 'Awards', tabs: true },
  { path: 'print', label: 'Print' },
  { path: 'files', label: 'Files' },
  { path: 'settings', label: 'Settings' },
];
