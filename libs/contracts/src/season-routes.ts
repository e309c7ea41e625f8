// A season's routes. Its owner may call them all, and an organizer of one of its events may read it and take that event out.
import { eventSummarySchema } from './events';
import { finalChangeSchema, finalPreviewSchema, newFinalSchema } from './finals';
import type { RouteTable } from './route';
import {
  createdSeasonSchema,
  deskSeasonSchema,
  newSeasonSchema,
  publicSeasonSchema,
  seasonChangeSchema,
  seasonEventsSchema,
  seasonExportQuerySchema,
  seasonListSchema,
  seasonPairSchema,
  seasonSplitSchema,
  seasonStandingsSchema,
} from './seasons';

export const SEASON_ROUTES = {
  'GET seasons': { allow: 'organizer', summary: "The organizer's seasons", answer: seasonListSchema },
  'POST seasons': {
    allow: 'organizer',
    summary: 'Make a season from a name and events',
    body: newSeasonSchema,
    answer: createdSeasonSchema,
  },
  'GET seasons/{seasonId}': {
    allow: 'organizer',
    summary: "A season's events, standings and near matches",
    answer: deskSeasonSchema,
    conditional: true,
  },
  'PATCH seasons/{seasonId}': {
    allow: 'organizer',
    summary: "Change a season's name, or what counts",
    body: seasonChangeSchema,
  },
  'DELETE seasons/{seasonId}': { allow: 'organizer', summary: 'Delete a season, and leave its events' },
  'POST seasons/{seasonId}/events': {
    allow: 'organizer',
    summary: 'Add events to a season',
    body: seasonEventsSchema,
  },
  // The guard would keep a season's owner from an `{eventId}` that they no longer organize.
  'DELETE seasons/{seasonId}/events/{id}': { allow: 'organizer', summary: 'Take an event out of a season' },
  'POST seasons/{seasonId}/joins': {
    allow: 'organizer',
    summary: 'Count two teams or two schools as one',
    body: seasonPairSchema,
  },
  'POST seasons/{seasonId}/splits': {
    allow: 'organizer',
    summary: 'Count a team or a school as two',
    body: seasonSplitSchema,
  },
  'POST seasons/{seasonId}/dismissals': {
    allow: 'organizer',
    summary: 'Stop suggesting that two teams or two schools are one',
    body: seasonPairSchema,
  },
  'POST seasons/{seasonId}/final/preview': {
    allow: 'organizer',
    summary: "Who would go to a season's final",
    body: finalChangeSchema,
    answer: finalPreviewSchema,
  },
  'POST seasons/{seasonId}/final': {
    allow: 'organizer',
    summary: "Make a season's final, or bring its teams up to date",
    body: newFinalSchema,
    answer: eventSummarySchema,
  },
  'GET seasons/{seasonId}/exports/{name}': {
    allow: 'organizer',
    summary: "A season's `teams` or `schools` as a spreadsheet",
    query: seasonExportQuerySchema,
    answer: 'application/octet-stream',
  },
  'GET public/seasons/{slug}': {
    allow: 'anyone',
    crossOrigin: true,
    summary: "A season's standings by team and by school, with what each event gave",
    answer: publicSeasonSchema,
    conditional: true,
  },
  'GET public/seasons/{slug}/standings': {
    allow: 'anyone',
    crossOrigin: true,
    summary: "A season's standings, division by division",
    answer: seasonStandingsSchema,
  },
} satisfies RouteTable;
