// The routes of one event, which only its organizers may call. `~` stands for `events/{eventId}`.
import { invitationListSchema, invitationSchema, organizerListSchema } from './access';
import {
  checkInSchema,
  connectionsSchema,
  excuseSchema,
  lateMatchSchema,
  lateSeatSchema,
} from './attendance';
import {
  approvalsSchema,
  awardChangeSchema,
  newAwardSchema,
  paperRatingsSchema,
  placesSchema,
  revealSchema,
  seenRatingSchema,
  spreadSchema,
  winnersSchema,
} from './awards';
import { ceremonyStepSchema } from './ceremony';
import { effectsSchema, newAdjustmentSchema, replaySchema } from './corrections';
import { LOGO_LIMITS } from './details';
import {
  divisionChangeSchema,
  eventChangeSchema,
  eventSummarySchema,
  newDivisionSchema,
  newTablesSchema,
} from './events';
import { createdSchema } from './fields';
import {
  archivingSchema,
  erasurePreviewSchema,
  erasureRequestSchema,
  erasureSchema,
  exportQuerySchema,
  newCopySchema,
} from './files';
import { callChangeSchema, newAnnouncementSchema } from './floor';
import { historyQuerySchema, historySchema } from './history';
import { deskPacketsSchema, packetQuerySchema } from './packets';
import { meetingProposalSchema, newMeetingSchema } from './meetings';
import { languageQuerySchema } from './message';
import { oldAddressesSchema } from './reaching';
import { tapReportSchema, tapRequestSchema } from './rehearsal';
import { matchSheetsSchema, newResultSchema, settlementSchema, straySettlementSchema } from './results';
import { scanReceiptSchema, scanSchema } from './scans';
import { chosenTeamsSchema, rosterChangesSchema, rosterUpdateSchema, teamsMoveSchema } from './roster-update';
import {
  clockActionSchema,
  draftRequestSchema,
  publicationSchema,
  roundIdsSchema,
  swapSchema,
} from './rounds';
import type { EventRouteTable } from './route';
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
import { newProjectorSchema, projectorChangeSchema, showChangeSchema } from './show';
import { SIGN_UP_ROUTES } from './sign-up-routes';
import { clashSettlementSchema, stageChangeSchema, stageListSchema, tieAnswerSchema } from './stages';
import { newTeamsSchema, teamChangeSchema } from './teams';
import { planSchema, timetableSchema } from './timetable';

const PREVIEW = { summary: 'What that would do, with nothing saved', answer: effectsSchema };

export const EVENT_ROUTES = {
  'POST ~/invitations': { summary: 'Make a link that lets one more organizer in', answer: invitationSchema },
  'GET ~/invitations': { summary: 'The invitations that can still be used', answer: invitationListSchema },
  'DELETE ~/invitations/{invitationId}': { summary: 'Cancel an invitation' },
  'GET ~/organizers': { summary: "The event's organizers", answer: organizerListSchema },
  'DELETE ~/organizers/{organizerId}': {
    summary: 'Take an organizer off the event, and cancel its unused invitations',
  },

  'PATCH ~': { summary: "Change an event's settings", body: eventChangeSchema },
  'PUT ~/logo': {
    summary: `Set the logo: a PNG, JPEG or WebP of up to ${LOGO_LIMITS.kilobytes} kB and ${LOGO_LIMITS.pixels} pixels a side, which is public as it is sent`,
    body: 'application/octet-stream',
    answer: createdSchema,
  },
  'DELETE ~/logo': { summary: 'Remove the logo' },
  'POST ~/divisions': {
    summary: 'Add a division that has no teams yet',
    body: newDivisionSchema,
    answer: createdSchema,
  },
  'PATCH ~/divisions/{divisionId}': {
    summary: "Change a division's name, games or scoring",
    body: divisionChangeSchema,
  },
  'DELETE ~/divisions/{divisionId}': { summary: 'Remove a division that has no teams' },
  'GET ~/erasure': {
    summary: "What erasing the children's names would change",
    answer: erasurePreviewSchema,
  },
  'POST ~/erasure': {
    summary: "Erase the children's names for good, from the backups too",
    body: erasureRequestSchema.optional(),
    answer: erasureSchema,
  },
  'DELETE ~': { summary: 'Delete an archived event, or a rehearsal, for good' },
  'POST ~/copies': {
    summary: 'Make an event with the same settings',
    body: newCopySchema,
    answer: eventSummarySchema,
  },
  'GET ~/next-meeting': {
    summary: "The next meeting's proposed name and date, or the meeting that has followed",
    answer: meetingProposalSchema,
  },
  'POST ~/next-meeting': {
    summary: 'Make the next meeting and move the table codes to it, or give the one that has followed',
    body: newMeetingSchema,
    answer: eventSummarySchema,
  },
  'PUT ~/archived': { summary: 'Archive an event, or bring it back', body: archivingSchema },

  'GET ~/file': { summary: 'The whole event as one file', answer: 'application/octet-stream' },
  'GET ~/exports/{name}': {
    summary: 'The "teams", "results" or "standings" as a spreadsheet',
    query: exportQuerySchema,
    answer: 'application/octet-stream',
  },

  'POST ~/rehearsals': {
    summary: 'Make a copy of the event to rehearse on',
    query: languageQuerySchema,
    answer: eventSummarySchema,
  },
  'POST ~/simulated-taps': {
    summary: "Have a rehearsal's simulated tables make their next few taps",
    body: tapRequestSchema,
    answer: tapReportSchema,
  },

  'POST ~/teams': { summary: 'Add teams: all of them, or none', body: newTeamsSchema },
  'PATCH ~/teams/{teamId}': { summary: 'Change a team', body: teamChangeSchema },
  'DELETE ~/teams/{teamId}': { summary: 'Remove a team that has not been in a published round' },
  'POST ~/teams/remove': {
    summary: 'Remove teams that have not been in a published round: all of them, or none',
    body: chosenTeamsSchema,
  },
  'POST ~/teams/move': { summary: 'Move teams to a division: all of them, or none', body: teamsMoveSchema },
  'POST ~/roster/preview': {
    summary: 'Show what a revised list of teams would change, and save nothing',
    body: rosterUpdateSchema,
    answer: rosterChangesSchema,
  },
  'POST ~/roster': {
    summary: 'Add, change and remove teams to match a revised list, as one step',
    body: rosterUpdateSchema,
    answer: rosterChangesSchema,
  },
  'POST ~/check-in': { summary: 'Check teams in, or take that back', body: checkInSchema },
  'POST ~/check-in/close': { summary: 'Mark every team that has not checked in as late' },
  'POST ~/teams/{teamId}/excuse': { summary: 'Excuse a team from one round', body: excuseSchema },
  'DELETE ~/teams/{teamId}/excuse': { summary: 'Take back an excuse from a coming round' },

  ...SIGN_UP_ROUTES,

  'GET ~/packets': {
    summary: 'A packet for each school',
    query: packetQuerySchema,
    answer: deskPacketsSchema,
  },

  'GET ~/history': { summary: 'Who did what, and when', query: historyQuerySchema, answer: historySchema },
  'POST ~/history/{actionId}/undo': { summary: 'Undo an action' },

  'PUT ~/divisions/{divisionId}/stages': { summary: "Set a division's stages", body: stageListSchema },
  'PATCH ~/stages/{stageId}': { summary: "Change a stage's rounds, or end it now", body: stageChangeSchema },
  'POST ~/stages/{stageId}/ties': {
    summary: 'Say which of some level teams go on to a stage',
    body: tieAnswerSchema,
  },
  'PUT ~/stages/{stageId}/teams/{teamId}': {
    summary: 'Let a team that has played no match go on to a stage',
  },
  'DELETE ~/stages/{stageId}/teams/{teamId}': { summary: 'Leave a team that has played no match out again' },
  'POST ~/stages/{stageId}/clash': {
    summary: 'Let a bracket stand, or replay it from a result that has changed',
    body: clashSettlementSchema,
  },
  'PUT ~/plan': { summary: 'Set the stages, the tables and the timetable at once', body: planSchema },
  'PUT ~/timetable': { summary: 'Replace the timetable', body: timetableSchema },

  'POST ~/rounds': {
    summary: 'Pair the next rounds, as drafts',
    body: draftRequestSchema,
    answer: roundIdsSchema,
  },
  'POST ~/rounds/publish': { summary: 'Publish drafts', body: publicationSchema },
  'POST ~/rounds/{roundId}/swap': {
    summary: 'Swap two teams of a draft',
    body: swapSchema,
    answer: placingsSchema,
  },
  'DELETE ~/rounds/{roundId}': { summary: 'Throw a draft away' },
  'POST ~/rounds/{roundId}/matches': {
    summary: 'Add a match of late teams to a running round',
    body: lateMatchSchema,
    answer: lateSeatSchema,
  },
  'POST ~/clock': {
    summary: 'Start or pause clocks, or give time to a round or a table',
    body: clockActionSchema,
  },

  'PUT ~/table-limit': { summary: 'Say how many tables there are', body: tableLimitSchema },
  'PATCH ~/tables/{tableId}': {
    summary: 'Seat a monitor, or take a table in or out of use',
    body: tableChangeSchema,
  },
  'POST ~/seating': { summary: "Give out the drafts' tables again", answer: placingsSchema },
  'POST ~/matches/{matchId}/move': {
    summary: 'Move a match to another table or wave',
    body: moveSchema,
    answer: placingsSchema,
  },
  'GET ~/matches/{matchId}/reasons': { summary: 'Why a match was paired', answer: reasonsSchema },
  'POST ~/waves': { summary: 'Call a wave to the tables', body: waveCallSchema },
  'POST ~/forbidden-pairs': { summary: 'Keep two teams apart', body: newForbiddenPairSchema },
  'DELETE ~/forbidden-pairs/{pairId}': { summary: 'Let two teams meet' },
  'PUT ~/teams/{teamId}/fixed-table': { summary: 'Keep a team at one table', body: fixedTableSchema },
  'GET ~/connections': {
    summary: 'Which tables have had a phone, and which have one now',
    answer: connectionsSchema,
  },
  'POST ~/phone-test': { summary: 'Start the test with a phone afresh, with a new link' },
  'POST ~/old-addresses/forget': {
    summary: 'Stop waiting for sheets that phones kept at these addresses',
    body: oldAddressesSchema,
  },
  'POST ~/tables': { summary: 'Add spare tables', body: newTablesSchema },
  'POST ~/tables/{tableId}/code': { summary: "Replace a table's code" },
  'POST ~/monitors': { summary: 'Add monitors', body: newMonitorsSchema },
  'PATCH ~/monitors/{monitorId}': {
    summary: "Change a monitor's name or schools",
    body: monitorChangeSchema,
  },
  'DELETE ~/monitors/{monitorId}': { summary: 'Remove a monitor who has had no match' },

  'POST ~/matches/{matchId}/results': {
    summary: 'Enter or correct a result at the desk',
    body: newResultSchema,
  },
  'POST ~/matches/{matchId}/results/preview': { ...PREVIEW, body: newResultSchema },
  'POST ~/matches/{matchId}/replay': { summary: 'Void a match, to be played again', body: replaySchema },
  'POST ~/matches/{matchId}/replay/preview': { ...PREVIEW, body: replaySchema },
  'POST ~/adjustments': { summary: 'Add points to a team, or take some away', body: newAdjustmentSchema },
  'POST ~/adjustments/preview': { ...PREVIEW, body: newAdjustmentSchema },
  'POST ~/matches/{matchId}/accept-late-entry': { summary: 'Let what was entered after time count' },
  'GET ~/matches/{matchId}/sheets': { summary: 'Every sheet of a match', answer: matchSheetsSchema },
  'POST ~/matches/{matchId}/review': { summary: 'Choose the sheet that counts', body: settlementSchema },
  'POST ~/matches/{matchId}/review/preview': { ...PREVIEW, body: settlementSchema },
  'POST ~/scans': {
    summary: "Take a result from a phone's QR code or short code",
    body: scanSchema,
    answer: scanReceiptSchema,
  },
  'POST ~/sheets/{sheetId}/review': {
    summary: 'Settle a sheet whose match is not known',
    body: straySettlementSchema,
  },
  'POST ~/sheets/{sheetId}/review/preview': { ...PREVIEW, body: straySettlementSchema },

  'POST ~/awards': { summary: 'Add an award', body: newAwardSchema, answer: createdSchema },
  'PATCH ~/awards/{awardId}': { summary: 'Rename an award', body: awardChangeSchema },
  'DELETE ~/awards/{awardId}': { summary: 'Remove an award' },
  'PUT ~/awards/places': { summary: "Set how many of a division's places get an award", body: placesSchema },
  'PUT ~/awards/spread': {
    summary: 'Keep place winners off the shortlists, or let them on',
    body: spreadSchema,
  },
  'PUT ~/awards/{awardId}/winners': { summary: "Choose an award's winners", body: winnersSchema },
  'POST ~/awards/reveal': { summary: 'Show awards to the public, or hide them', body: revealSchema },
  'PUT ~/ceremony': { summary: 'Go to a step of the ceremony', body: ceremonyStepSchema },
  'DELETE ~/ceremony': { summary: 'Break off the ceremony, keeping hidden results hidden' },
  'POST ~/ceremony/end': { summary: 'End the ceremony, and show any hidden results' },
  'PATCH ~/matches/{matchId}/ratings': {
    summary: "Enter a match's ratings from paper",
    body: paperRatingsSchema,
  },
  'POST ~/matches/{matchId}/ratings/seen': {
    summary: 'Dismiss the alert about a very low rating',
    body: seenRatingSchema,
  },
  'PUT ~/compliments': { summary: 'Approve compliments for certificates', body: approvalsSchema },

  'PATCH ~/show': {
    summary: "Hide or show results and the Wi-Fi's password, and set the language of printouts",
    body: showChangeSchema,
  },
  'POST ~/projectors': { summary: 'Name a projector', body: newProjectorSchema, answer: createdSchema },
  'PATCH ~/projectors/{projectorId}': { summary: 'Steer a projector', body: projectorChangeSchema },
  'DELETE ~/projectors/{projectorId}': { summary: 'Remove a projector' },
  'PATCH ~/calls/{callId}': { summary: 'Mark a call as seen or done', body: callChangeSchema },
  'POST ~/announcements': {
    summary: 'Make an announcement',
    body: newAnnouncementSchema,
    answer: createdSchema,
  },
  'DELETE ~/announcements/{announcementId}': { summary: 'Take an announcement down' },
} satisfies EventRouteTable;
