// What a school's link can see and do. Every route is below /api/coach, with the link's token as a bearer token.
import { LANGUAGES, msg } from '@plunge/i18n';
import { TEAM_STATUSES } from '@plunge/tournament';
import { z } from 'zod';
import { eventDetailsSchema } from './details';
import { idSchema, LIMITS, lineOrBlank, nameOf, playersSchema } from './fields';
import { messageSchema } from './message';

export const accessNeedSchema = lineOrBlank(LIMITS.accessNeedLength, (values) =>
  msg('fields.accessNeed', values),
).describe('For the organizers alone. Empty for none.');

const divisionSchema = lineOrBlank(LIMITS.nameLength, () => msg('fields.chooseDivision')).describe(
  "One of the event's, by its name or id. It may be left out where there is only one.",
);

export const coachTeamSchema = z.strictObject({
  name: nameOf('team'),
  players: playersSchema.default([]),
  division: divisionSchema.optional(),
  accessNeed: accessNeedSchema.optional(),
});
export type NewCoachTeam = z.infer<typeof coachTeamSchema>;

export const coachTeamChangeSchema = z.strictObject({
  version: z
    .string()
    .max(64)
    .describe("The team's `version` when the edit began. Nothing is saved if the team has changed since."),
  name: nameOf('team').optional(),
  players: playersSchema.optional(),
  division: divisionSchema.optional(),
  accessNeed: accessNeedSchema.optional(),
});
export type CoachTeamChange = z.infer<typeof coachTeamChangeSchema>;

export const coachOutcomeSchema = z.object({
  id: z
    .string()
    .describe("The team's, which it keeps on leaving the waitlist. For a request, the request's."),
  outcome: z.enum(['entered', 'waitlisted', 'withdrawn', 'requested']),
});
export type CoachOutcome = z.infer<typeof coachOutcomeSchema>;

export const coachCheckInSchema = z.strictObject({
  teamIds: z.array(idSchema).min(1).max(LIMITS.teams),
  status: z.enum(['present', 'expected']).default('present').describe('"expected" takes a check-in back.'),
});
export type CoachCheckIn = z.infer<typeof coachCheckInSchema>;

export const volunteerSchema = z.strictObject({ name: nameOf('monitor') });
export type Volunteer = z.infer<typeof volunteerSchema>;

const entryFieldsSchema = z.object({
  name: z.string(),
  players: z.array(z.string()),
  divisionId: z.string(),
  accessNeed: z.string(),
});
export type EntryFields = z.infer<typeof entryFieldsSchema>;

const waitsForSchema = z
  .enum(['school', 'division', 'organizer'])
  .describe("The cap that is full, or else the organizer: play has begun, or the team's name was taken.");
export type WaitsFor = z.infer<typeof waitsForSchema>;

export const REQUEST_KINDS = ['add', 'change', 'withdraw'] as const;
export const REQUEST_STATES = ['open', 'accepted', 'declined'] as const;

const requestSchema = z.object({
  id: z.string(),
  kind: z.enum(REQUEST_KINDS),
  state: z.enum(REQUEST_STATES),
  at: z.number(),
  teamId: z.string().nullable().describe('Null for a team to add, and for one that is gone.'),
  team: z.string().describe("The team's name."),
  asked: entryFieldsSchema.partial().describe('The fields that it sets.'),
});
export type CoachRequest = z.infer<typeof requestSchema>;

const seatSchema = z.object({
  round: z.int(),
  roundName: z.string().nullable(),
  roundNameMessage: messageSchema.nullish(),
  state: z.enum(['bye', 'waiting', 'playing', 'over', 'hidden']),
  table: z.int().nullable(),
  wave: z.int().nullable().describe('Null unless the round is played in waves.'),
  opponent: z.string().nullable(),
});
export type CoachSeat = z.infer<typeof seatSchema>;

const ownTeamSchema = entryFieldsSchema.extend({
  id: z.string(),
  version: z.string(),
  status: z.enum([...TEAM_STATUSES, 'waitlisted']),
  shared: z
    .boolean()
    .describe('It has several schools, so it shows no players and only the desk changes it.'),
  held: z.boolean().describe('Its name is not public yet.'),
  namedAfterPlayer: z.boolean(),
  waiting: z
    .object({ place: z.int().describe("In its division's line, from 1."), waitsFor: waitsForSchema })
    .nullable(),
  seat: seatSchema.nullable().describe("In its division's latest published round."),
  nextRound: z.int().nullable().describe('Set once play has begun, while it has another round to come.'),
});
export type CoachTeam = z.infer<typeof ownTeamSchema>;

export const coachViewSchema = z.object({
  event: z.object({
    name: z.string(),
    slug: z.string(),
    timeZone: z.string(),
    details: eventDetailsSchema,
    siteAddress: z.string().nullable(),
  }),
  school: z.object({
    id: z.string(),
    name: z.string(),
    language: z.enum(LANGUAGES).nullable(),
    cap: z.int().nullable(),
    answeredAt: z.number().nullable(),
  }),
  deadline: z.number().nullable(),
  state: z
    .enum(['open', 'closed', 'started'])
    .describe('Past the deadline, and once a round is published, a change is a request.'),
  finished: z
    .boolean()
    .describe("Whether the divisions of the school's teams have played to the end, with no result hidden."),
  checkInOpen: z
    .boolean()
    .describe("From the event's date on, or with no date from the day of its deadline."),
  divisions: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      nameMessage: messageSchema.optional(),
      placesLeft: z.int().nullable().describe('Null where it has no cap.'),
    }),
  ),
  teams: z.array(ownTeamSchema).describe('Those on the waitlist come last.'),
  requests: z.array(requestSchema).describe('Oldest first.'),
  monitors: z.array(z.object({ id: z.string(), name: z.string(), removable: z.boolean() })),
});
export type CoachView = z.infer<typeof coachViewSchema>;
