// The routes that are not below an event's address. Each names who may call it.
import { z } from 'zod';
import { accessSchema, joinSchema, setupSchema, signInLinkSchema, signInSchema } from './access';
import { backupContentsSchema, backupListSchema, backupSchema } from './backups';
import { eventListSchema, eventSummarySchema, newEventSchema } from './events';
import { createdSchema, idSchema } from './fields';
import { newImportSchema, openedEventSchema, resultsPreviewSchema, resultsToPreviewSchema } from './files';
import { newCallSchema } from './floor';
import { languageQuerySchema } from './message';
import { healthSchema, publicEventListSchema, ruleSetListSchema, standingsReportSchema } from './public';
import { arrivalSchema, hostingSchema, newArrivalSchema, tableAddressSchema } from './reaching';
import type { RouteTable } from './route';
import { SEASON_ROUTES } from './season-routes';
import { sheetWithSecretSchema } from './sheet';
import { schoolListPreviewSchema, schoolListQuerySchema } from './sign-up';
import { COACH_ROUTES } from './sign-up-routes';
import { STARTER_ROUTES } from './starter-routes';
import { receiptSchema } from './table';
import {
  linkHolderSchema,
  newPasswordSchema,
  newTeacherSchema,
  passwordLinkSchema,
  teacherListSchema,
} from './teachers';
import { rosterPreviewSchema, rosterQuerySchema } from './teams';
import { snapshotMessageSchema, subscriptionSchema, timeAnswerSchema } from './topics';

export const CONSOLE_ROUTES = {
  'GET access': { allow: 'anyone', summary: 'Who is signed in', answer: accessSchema },
  'POST access/setup': {
    allow: 'anyone',
    summary: 'Become the first organizer, with the set-up link',
    body: setupSchema,
  },
  'POST access/sign-in': { allow: 'anyone', summary: 'Sign in with a name and password', body: signInSchema },
  'POST access/link': { allow: 'anyone', summary: 'Sign in with a one-time link', body: signInLinkSchema },
  'POST access/sign-out': { allow: 'anyone', summary: 'Sign out' },
  'POST access/join': {
    allow: 'anyone',
    summary: "Take up an invitation, and get its event's id",
    body: joinSchema,
    answer: createdSchema,
  },
  'POST access/password/preview': {
    allow: 'anyone',
    summary: 'Say whose a password link is',
    body: signInLinkSchema,
    answer: linkHolderSchema,
  },
  'POST access/password': {
    allow: 'anyone',
    summary: 'Choose a password with a one-time link, and sign in',
    body: newPasswordSchema,
  },

  'GET teachers': {
    allow: 'owner',
    summary: 'Every other organizer of the console',
    answer: teacherListSchema,
  },
  'POST teachers': {
    allow: 'owner',
    summary: 'Invite a teacher, who will make events of their own',
    body: newTeacherSchema,
    answer: passwordLinkSchema,
  },
  'POST teachers/{teacherId}/link': {
    allow: 'owner',
    summary: 'Make a link on which a teacher chooses a new password',
    answer: passwordLinkSchema,
  },
  'DELETE teachers/{teacherId}/link': { allow: 'owner', summary: "Cancel a teacher's unused link" },
  'DELETE teachers/{teacherId}': { allow: 'owner', summary: 'Remove a teacher from the console' },

  'GET health': { allow: 'anyone', summary: 'Answers once the server is ready', answer: healthSchema },
  'GET ready': {
    allow: 'anyone',
    summary: 'Answers while the database does, and the server is not stopping',
    answer: healthSchema,
  },
  'GET metrics': { allow: 'collector', summary: 'Figures for Prometheus', answer: 'text/plain' },
  'GET hosting': {
    allow: 'organizer',
    summary: 'The addresses at which phones can reach the server',
    answer: hostingSchema,
  },
  'POST phone-test/arrivals': {
    allow: 'anyone',
    summary: "Say that a device has opened the link of the desk's phone test",
    body: newArrivalSchema,
    answer: arrivalSchema,
  },
  'GET openapi.json': {
    allow: 'anyone',
    summary: 'This description',
    answer: z.looseObject({ openapi: z.string() }),
  },

  'GET live/time': { allow: 'anyone', summary: "The server's time", answer: timeAnswerSchema },
  'GET live/snapshot': {
    // Each topic is authorized as it is on the socket.
    allow: 'anyone',
    summary: "A topic's snapshot, for those who may see it",
    query: subscriptionSchema,
    answer: snapshotMessageSchema,
    conditional: true,
  },

  'GET backups': { allow: 'owner', summary: 'The backups that the console keeps', answer: backupListSchema },
  'POST backups': { allow: 'owner', summary: 'Take a backup now', answer: backupSchema },
  'POST backups/uploads': {
    allow: 'owner',
    summary: 'Check a backup from elsewhere, and add it to the list',
    body: 'application/octet-stream',
    streamed: true,
    answer: backupSchema,
  },
  'GET backups/{name}': {
    allow: 'owner',
    summary: 'Check a backup, and say what it holds',
    answer: backupContentsSchema,
  },
  'GET backups/{name}/file': {
    allow: 'owner',
    summary: 'Download a backup',
    answer: 'application/octet-stream',
  },
  'POST backups/{name}/restore': {
    allow: 'owner',
    summary:
      'Replace everything with a backup, or one event with its save, and give the backup of what was replaced',
    answer: backupSchema,
  },
  'DELETE backups/{name}': { allow: 'owner', summary: 'Delete a backup' },

  ...STARTER_ROUTES,

  'GET rule-sets': {
    allow: 'anyone',
    crossOrigin: true,
    summary: 'Every game that can be scored',
    answer: ruleSetListSchema,
  },
  'GET public/events': {
    allow: 'anyone',
    crossOrigin: true,
    summary: 'The listed events',
    answer: publicEventListSchema,
  },
  'GET public/events/{slug}/standings': {
    allow: 'anyone',
    crossOrigin: true,
    summary: "Each division's standings",
    answer: standingsReportSchema,
  },
  'GET public/events/{slug}/calendar.ics': {
    allow: 'anyone',
    crossOrigin: true,
    summary: 'The event for a calendar, once it has a date',
    answer: 'text/calendar',
  },
  'GET public/events/{slug}/logos/{logoId}': {
    allow: 'anyone',
    summary: "The event's logo. A new one has a new id",
    answer: 'image/*',
  },
  'GET public/events/{slug}/teams.csv': {
    allow: 'anyone',
    crossOrigin: true,
    summary: 'The teams, without players',
    answer: 'text/csv',
  },
  'GET public/events/{slug}/results.csv': {
    allow: 'anyone',
    crossOrigin: true,
    summary: 'The results of finished rounds',
    answer: 'text/csv',
  },
  'GET public/events/{slug}/results.html': {
    allow: 'anyone',
    crossOrigin: true,
    summary: 'The results as one page that needs no server',
    query: languageQuerySchema,
    answer: 'text/html',
  },

  'POST table/addresses': {
    allow: 'monitor',
    summary: 'Say at which address a phone keeps its sheets',
    body: tableAddressSchema,
  },
  'PUT table/calls/{callId}': {
    allow: 'monitor',
    summary: 'Call the desk for help',
    params: { callId: idSchema },
    body: newCallSchema,
  },
  'DELETE table/calls/{callId}': { allow: 'monitor', summary: 'Take a call back' },
  'PUT table/sheets/{sheetId}': {
    allow: 'monitor',
    summary: 'Send a whole sheet',
    body: sheetWithSecretSchema,
    answer: receiptSchema,
  },

  ...COACH_ROUTES,

  ...SEASON_ROUTES,

  'GET events': { allow: 'organizer', summary: "The organizer's events", answer: eventListSchema },
  'POST events': {
    allow: 'organizer',
    summary: 'Make an event from a name and a roster',
    body: newEventSchema,
    answer: eventSummarySchema,
  },

  'POST event-files': {
    allow: 'organizer',
    summary: 'Open an event file',
    body: 'application/octet-stream',
    answer: openedEventSchema,
  },
  'POST imports/preview': {
    allow: 'organizer',
    summary: 'Show how a results file is read, and save nothing',
    body: resultsToPreviewSchema,
    answer: resultsPreviewSchema,
  },
  'POST imports': {
    allow: 'organizer',
    summary: 'Make an event from teams and the results so far',
    body: newImportSchema,
    answer: eventSummarySchema,
  },
  'POST school-lists': {
    allow: 'organizer',
    summary: 'Show how a list of schools and their coaches is read, and save nothing',
    body: 'application/octet-stream',
    query: schoolListQuerySchema,
    answer: schoolListPreviewSchema,
  },
  'POST rosters': {
    allow: 'organizer',
    summary: 'Show how a teams file is read, and save nothing',
    body: 'application/octet-stream',
    query: rosterQuerySchema,
    answer: rosterPreviewSchema,
  },
} satisfies RouteTable;
