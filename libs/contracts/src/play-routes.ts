// The routes of stages, rounds, seating and results.
import { connectionsSchema, lateMatchSchema, lateSeatSchema } from './attendance';
import { effectsSchema, newAdjustmentSchema, replaySchema } from './corrections';
import { newTablesSchema } from './events';
import { matchSheetsSchema, newResultSchema, settlementSchema, straySettlementSchema } from './results';
import {
  clockActionSchema,
  draftRequestSchema,
  publicationSchema,
  roundIdsSchema,
  swapSchema,
} from './rounds';
import type { RouteTable } from './route';
import {
  fixedTableSchema,
  monitorChangeSchema,
  moveSchema,
  newForbiddenPairSchema,
  newMonitorsSchema,
  placingsSchema,
  reasonsSchema,
  tableChangeSchema,
  tableLimitSchema,
  waveCallSchema,
} from './seating';
import { clashSettlementSchema, stageChangeSchema, stageListSchema, tieAnswerSchema } from './stages';
import { planSchema, timetableSchema } from './timetable';

const PREVIEW = {
  allow: 'organizer',
  summary: 'What that would do, with nothing saved',
  answer: effectsSchema,
} as const;

export const PLAY_ROUTES = {
  'PUT events/{eventId}/divisions/{divisionId}/stages': {
    allow: 'organizer',
    summary: "Set a division's stages",
    body: stageListSchema,
  },
  'PATCH events/{eventId}/stages/{stageId}': {
    allow: 'organizer',
    summary: "Change a stage's rounds, or end it now",
    body: stageChangeSchema,
  },
  'POST events/{eventId}/stages/{stageId}/ties': {
    allow: 'organizer',
    summary: 'Say which of some level teams go on to a stage',
    body: tieAnswerSchema,
  },
  'PUT events/{eventId}/stages/{stageId}/teams/{teamId}': {
    allow: 'organizer',
    summary: 'Let a team that has played no match go on to a stage',
  },
  'DELETE events/{eventId}/stages/{stageId}/teams/{teamId}': {
    allow: 'organizer',
    summary: 'Leave a team that has played no match out again',
  },
  'POST events/{eventId}/stages/{stageId}/clash': {
    allow: 'organizer',
    summary: 'Let a bracket stand, or replay it from a result that has changed',
    body: clashSettlementSchema,
  },
  'PUT events/{eventId}/plan': {
    allow: 'organizer',
    summary: 'Set the stages, the tables and the timetable at once',
    body: planSchema,
  },
  'PUT events/{eventId}/timetable': {
    allow: 'organizer',
    summary: 'Replace the timetable',
    body: timetableSchema,
  },

  'POST events/{eventId}/rounds': {
    allow: 'organizer',
    summary: 'Pair the next rounds, as drafts',
    body: draftRequestSchema,
    answer: roundIdsSchema,
  },
  'POST events/{eventId}/rounds/publish': {
    allow: 'organizer',
    summary: 'Publish drafts',
    body: publicationSchema,
  },
  'POST events/{eventId}/rounds/{roundId}/swap': {
    allow: 'organizer',
    summary: 'Swap two teams of a draft',
    body: swapSchema,
    answer: placingsSchema,
  },
  'DELETE events/{eventId}/rounds/{roundId}': { allow: 'organizer', summary: 'Throw a draft away' },
  'POST events/{eventId}/rounds/{roundId}/matches': {
    allow: 'organizer',
    summary: 'Add a match of late teams to a running round',
    body: lateMatchSchema,
    answer: lateSeatSchema,
  },
  'POST events/{eventId}/clock': {
    allow: 'organizer',
    summary: 'Start or pause clocks, or give time to a round or a table',
    body: clockActionSchema,
  },

  'PUT events/{eventId}/table-limit': {
    allow: 'organizer',
    summary: 'Say how many tables there are',
    body: tableLimitSchema,
  },
  'PATCH events/{eventId}/tables/{tableId}': {
    allow: 'organizer',
    summary: 'Seat a monitor, or take a table in or out of use',
    body: tableChangeSchema,
  },
  'POST events/{eventId}/seating': {
    allow: 'organizer',
    summary: "Give out the drafts' tables again",
    answer: placingsSchema,
  },
  'POST events/{eventId}/matches/{matchId}/move': {
    allow: 'organizer',
    summary: 'Move a match to another table or wave',
    body: moveSchema,
    answer: placingsSchema,
  },
  'GET events/{eventId}/matches/{matchId}/reasons': {
    allow: 'organizer',
    summary: 'Why a match was paired',
    answer: reasonsSchema,
  },
  'POST events/{eventId}/waves': {
    allow: 'organizer',
    summary: 'Call a wave to the tables',
    body: waveCallSchema,
  },
  'POST events/{eventId}/forbidden-pairs': {
    allow: 'organizer',
    summary: 'Keep two teams apart',
    body: newForbiddenPairSchema,
  },
  'DELETE events/{eventId}/forbidden-pairs/{pairId}': { allow: 'organizer', summary: 'Let two teams meet' },
  'PUT events/{eventId}/teams/{teamId}/fixed-table': {
    allow: 'organizer',
    summary: 'Keep a team at one table',
    body: fixedTableSchema,
  },
  'GET events/{eventId}/connections': {
    allow: 'organizer',
    summary: 'Which tables have had a phone, and which have one now',
    answer: connectionsSchema,
  },
  'POST events/{eventId}/tables': { allow: 'organizer', summary: 'Add spare tables', body: newTablesSchema },
  'POST events/{eventId}/tables/{tableId}/code': { allow: 'organizer', summary: "Replace a table's code" },
  'POST events/{eventId}/monitors': { allow: 'organizer', summary: 'Add monitors', body: newMonitorsSchema },
  'PATCH events/{eventId}/monitors/{monitorId}': {
    allow: 'organizer',
    summary: "Change a monitor's name or schools",
    body: monitorChangeSchema,
  },
  'DELETE events/{eventId}/monitors/{monitorId}': {
    allow: 'organizer',
    summary: 'Remove a monitor who has had no match',
  },

  'POST events/{eventId}/matches/{matchId}/results': {
    allow: 'organizer',
    summary: 'Enter or correct a result at the desk',
    body: newResultSchema,
  },
  'POST events/{eventId}/matches/{matchId}/results/preview': { ...PREVIEW, body: newResultSchema },
  'POST events/{eventId}/matches/{matchId}/replay': {
    allow: 'organizer',
    summary: 'Void a match, to be played again',
    body: replaySchema,
  },
  'POST events/{eventId}/matches/{matchId}/replay/preview': { ...PREVIEW, body: replaySchema },
  'POST events/{eventId}/adjustments': {
    allow: 'organizer',
    summary: 'Add points to a team, or take some away',
    body: newAdjustmentSchema,
  },
  'POST events/{eventId}/adjustments/preview': { ...PREVIEW, body: newAdjustmentSchema },
  'POST events/{eventId}/matches/{matchId}/accept-late-entry': {
    allow: 'organizer',
    summary: 'Let what was entered after time count',
  },
  'GET events/{eventId}/matches/{matchId}/sheets': {
    allow: 'organizer',
    summary: 'Every sheet of a match',
    answer: matchSheetsSchema,
  },
  'POST events/{eventId}/matches/{matchId}/review': {
    allow: 'organizer',
    summary: 'Choose the sheet that counts',
    body: settlementSchema,
  },
  'POST events/{eventId}/matches/{matchId}/review/preview': { ...PREVIEW, body: settlementSchema },
  'POST events/{eventId}/sheets/{sheetId}/review': {
    allow: 'organizer',
    summary: 'Settle a sheet whose match is not known',
    body: straySettlementSchema,
  },
  'POST events/{eventId}/sheets/{sheetId}/review/preview': { ...PREVIEW, body: straySettlementSchema },
} satisfies RouteTable;
