import type { Screen } from './screens';

/** The guide in docs/organizers that covers each screen, and the heading to open it at. */
export const HELP_PAGES: Record<Screen | 'sign-in', string> = {
  round: 'running-an-event#a-round',
  'round/paper': 'when-things-go-wrong#paper-sheets',
  'round/:number': 'when-things-go-wrong#corrections',
  review: 'running-an-event#what-needs-you',
  teams: 'teams',
  'teams/check-in': 'when-things-go-wrong#check-in',
  tables: 'printouts#table-tents',
  'tables/phones': 'when-things-go-wrong#getting-phones-on',
  'tables/test': 'connecting-phones#test-with-a-phone',
  'tables/room': 'planning#tables-and-waves',
  'tables/requests': 'planning#special-requests',
  standings: 'pairing#standings',
  'show/announcements': 'spectators',
  'show/projectors': 'spectators#projectors',
  'show/public-page': 'spectators#the-public-page',
  awards: 'awards#choosing-winners',
  'awards/paper': 'awards#ratings',
  'awards/compliments': 'awards#compliments-and-certificates',
  'awards/ceremony': 'awards#the-ceremony',
  'awards/certificates': 'awards#compliments-and-certificates',
  'print/paper': 'printouts',
  files: 'backups#after-the-event',
  'settings/event': 'running-an-event#settings',
  'settings/divisions': 'formats',
  'settings/divisions/games': 'games',
  'settings/divisions/rules': 'games#house-rules',
  'settings/divisions/points': 'pairing#standings',
  'settings/plan': 'planning',
  'settings/wifi': 'connecting-phones',
  'settings/organizers': 'when-things-go-wrong#more-organizers',
  history: 'when-things-go-wrong#history-and-undo',
  '': 'running-an-event',
  new: 'running-an-event#set-up',
  backups: 'backups',
  teachers: 'when-things-go-wrong#more-organizers',
  setup: 'starting',
  join: 'when-things-go-wrong#more-organizers',
  link: 'starting',
  password: 'starting#a-forgotten-password',
  'sign-in': 'starting#a-forgotten-password',
};

export function helpAddress(screen: Screen | 'sign-in'): string {
  return `/help/${HELP_PAGES[screen]}`;
}
