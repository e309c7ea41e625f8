// The routes that make, copy and remove an event, and those of its teams and its history.
import { checkInSchema, excuseSchema } from './attendance';
import {
  divisionChangeSchema,
  eventChangeSchema,
  eventListSchema,
  eventSummarySchema,
  newEventSchema,
} from './events';
import {
  archivingSchema,
  erasurePreviewSchema,
  erasureRequestSchema,
  erasureSchema,
  exportQuerySchema,
  newCopySchema,
  newImportSchema,
  openedEventSchema,
  resultsPreviewSchema,
  resultsToPreviewSchema,
} from './files';
import { historyQuerySchema, historySchema } from './history';
import { tapReportSchema, tapRequestSchema } from './rehearsal';
import { chosenTeamsSchema, rosterChangesSchema, rosterUpdateSchema, teamsMoveSchema } from './roster-update';
import type { RouteTable } from './route';
import { newTeamsSchema, rosterPreviewSchema, rosterQuerySchema, teamChangeSchema } from './teams';

export const EVENT_ROUTES = {
  'GET events': { allow: 'organizer', summary: "The organizer's events", answer: eventListSchema },
  'POST events': {
    allow: 'organizer',
    summary: 'Make an event from a name and a roster',
    body: newEventSchema,
    answer: eventSummarySchema,
  },
  'PATCH events/{eventId}': {
    allow: 'organizer',
    summary: "Change an event's settings",
    body: eventChangeSchema,
  },
  'PATCH events/{eventId}/divisions/{divisionId}': {
    allow: 'organizer',
    summary: "Change a division's name, games or scoring",
    body: divisionChangeSchema,
  },
  'DELETE events/{eventId}/divisions/{divisionId}': {
    allow: 'organizer',
    summary: 'Remove a division that has no teams',
  },
  'GET events/{eventId}/erasure': {
    allow: 'organizer',
    summary: "What erasing the children's names would change",
    answer: erasurePreviewSchema,
  },
  'POST events/{eventId}/erasure': {
    allow: 'organizer',
    summary: "Erase the children's names for good, from the backups too",
    body: erasureRequestSchema.optional(),
    answer: erasureSchema,
  },
  'DELETE events/{eventId}': {
    allow: 'organizer',
    summary: 'Delete an archived event, or a rehearsal, for good',
  },
  'POST events/{eventId}/copies': {
    allow: 'organizer',
    summary: 'Make an event with the same settings',
    body: newCopySchema,
    answer: eventSummarySchema,
  },
  'PUT events/{eventId}/archived': {
    allow: 'organizer',
    summary: 'Archive an event, or bring it back',
    body: archivingSchema,
  },

  'GET events/{eventId}/file': {
    allow: 'organizer',
    summary: 'The whole event as one file',
    answer: 'application/octet-stream',
  },
  'POST event-files': {
    allow: 'organizer',
    summary: 'Open an event file',
    body: 'application/octet-stream',
    answer: openedEventSchema,
  },
  'GET events/{eventId}/exports/{name}': {
    allow: 'organizer',
    summary: 'The "teams", "results" or "standings" as a spreadsheet',
    query: exportQuerySchema,
    answer: 'application/octet-stream',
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
  'POST rosters': {
    allow: 'organizer',
    summary: 'Show how a teams file is read, and save nothing',
    body: 'application/octet-stream',
    query: rosterQuerySchema,
    answer: rosterPreviewSchema,
  },

  'POST events/{eventId}/rehearsals': {
    allow: 'organizer',
    summary: 'Make a copy of the event to rehearse on',
    answer: eventSummarySchema,
  },
  'POST events/{eventId}/simulated-taps': {
    allow: 'organizer',
    summary: "Have a rehearsal's simulated tables make their next few taps",
    body: tapRequestSchema,
    answer: tapReportSchema,
  },

  'POST events/{eventId}/teams': {
    allow: 'organizer',
    summary: 'Add teams: all of them, or none',
    body: newTeamsSchema,
  },
  'PATCH events/{eventId}/teams/{teamId}': {
    allow: 'organizer',
    summary: 'Change a team',
    body: teamChangeSchema,
  },
  'DELETE events/{eventId}/teams/{teamId}': {
    allow: 'organizer',
    summary: 'Remove a team that has not been in a published round',
  },
  'POST events/{eventId}/teams/remove': {
    allow: 'organizer',
    summary: 'Remove teams that have not been in a published round: all of them, or none',
    body: chosenTeamsSchema,
  },
  'POST events/{eventId}/teams/move': {
    allow: 'organizer',
    summary: 'Move teams to a division: all of them, or none',
    body: teamsMoveSchema,
  },
  'POST events/{eventId}/roster/preview': {
    allow: 'organizer',
    summary: 'Show what a revised list of teams would change, and save nothing',
    body: rosterUpdateSchema,
    answer: rosterChangesSchema,
  },
  'POST events/{eventId}/roster': {
    allow: 'organizer',
    summary: 'Add, change and remove teams to match a revised list, as one step',
    body: rosterUpdateSchema,
    answer: rosterChangesSchema,
  },
  'POST events/{eventId}/check-in': {
    allow: 'organizer',
    summary: 'Check teams in, or take that back',
    body: checkInSchema,
  },
  'POST events/{eventId}/check-in/close': {
    allow: 'organizer',
    summary: 'Mark every team that has not checked in as late',
  },
  'POST events/{eventId}/teams/{teamId}/excuse': {
    allow: 'organizer',
    summary: 'Excuse a team from one round',
    body: excuseSchema,
  },
  'DELETE events/{eventId}/teams/{teamId}/excuse': {
    allow: 'organizer',
    summary: 'Take back an excuse from a coming round',
  },

  'GET events/{eventId}/history': {
    allow: 'organizer',
    summary: 'Who did what, and when',
    query: historyQuerySchema,
    answer: historySchema,
  },
  'POST events/{eventId}/history/{actionId}/undo': { allow: 'organizer', summary: 'Undo an action' },
} satisfies RouteTable;
