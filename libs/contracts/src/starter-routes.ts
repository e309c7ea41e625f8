// The routes of a console that was started with `plunge open`. Any other console refuses them.
import { setupSchema, signInLinkSchema } from './access';
import type { RouteTable } from './route';
import { newStarterLinkSchema, organizerNamesSchema, starterLinkSchema } from './starter';

export const STARTER_ROUTES = {
  'POST starter/links': {
    allow: 'starter',
    summary: 'Make the link that a double click opens',
    body: newStarterLinkSchema,
    answer: starterLinkSchema,
  },
  'POST access/new-password/names': {
    allow: 'anyone',
    summary: "The organizers' names, for the holder of a new-password link",
    body: signInLinkSchema,
    answer: organizerNamesSchema,
  },
  'POST access/new-password': {
    allow: 'anyone',
    summary: 'Choose a new password with a new-password link, and sign in',
    body: setupSchema,
  },
  'POST starter/stop': { allow: 'owner', summary: 'Stop the console' },
} satisfies RouteTable;
