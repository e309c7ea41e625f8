// The routes of a console that was started with `plunge open`. Any other console refuses them.
import type { RouteTable } from './route';
import {
  backupPlaceSchema,
  driveListSchema,
  newStarterLinkSchema,
  starterFoldersSchema,
  starterLinkSchema,
  starterNoticesSchema,
} from './starter';

export const STARTER_ROUTES = {
  'POST starter/links': {
    allow: 'starter',
    summary: 'Make the link that a double click opens',
    body: newStarterLinkSchema,
    answer: starterLinkSchema,
  },
  'POST starter/stop': { allow: 'owner', summary: 'Stop the console' },
  'GET starter/notices': {
    allow: 'organizer',
    summary: 'Whether the second folder needs attention',
    answer: starterNoticesSchema,
  },
  'GET starter/folders': {
    allow: 'owner',
    summary: 'Where the data is, and where backups are copied to',
    answer: starterFoldersSchema,
  },
  'GET starter/drives': {
    allow: 'owner',
    summary: 'The drives that are plugged in',
    answer: driveListSchema,
  },
  'PUT starter/second-folder': {
    allow: 'owner',
    summary: 'Choose where backups are copied to, and take one',
    body: backupPlaceSchema,
  },
  'DELETE starter/second-folder': { allow: 'owner', summary: 'Stop copying backups' },
  'DELETE starter/earlier-folders/{name}': {
    allow: 'owner',
    summary: 'Forget an earlier second folder, and leave its copies as they are',
  },
} satisfies RouteTable;
