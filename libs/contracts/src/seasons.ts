// A season: a list of events, with standings by team and by school.
import { msg } from '@plunge/i18n';
import { z } from 'zod';
import { rankTopSchema } from './events';
import { explained, wholeNumber } from './faults';
import { idSchema, LIMITS, lineSchema } from './fields';
import { messageSchema } from './message';

export const SEASON_LIMITS = { events: 200, schoolTeams: 100 } as const;

const SETTINGS = {
  name: lineSchema(LIMITS.nameLength, (values) => msg('season-desk.fault.name', values)),
  bestEvents: wholeNumber(1, SEASON_LIMITS.events, (range) => msg('season-desk.fault.bestEvents', range))
    .nullable()
    .describe("How many of a team's events count, its best first. Null counts all."),
  schoolTeams: wholeNumber(1, SEASON_LIMITS.schoolTeams, (range) =>
    msg('season-desk.fault.schoolTeams', range),
  ).describe("How many of a school's teams count in each event."),
  rankTop: rankTopSchema.nullable(),
};

const eventIdsSchema = explained(z.array(idSchema).max(SEASON_LIMITS.events), ({ code }) =>
  code === 'too_big' ? msg('season-desk.fault.tooManyEvents', { limit: SEASON_LIMITS.events }) : undefined,
);

export const seasonChangeSchema = z.strictObject(SETTINGS).partial();
export type SeasonChange = z.infer<typeof seasonChangeSchema>;
export type SeasonSettings = Required<SeasonChange>;

/** `POST /api/seasons`. The caller must be an organizer of each event. */
export const newSeasonSchema = seasonChangeSchema.extend({
  name: SETTINGS.name,
  eventIds: eventIdsSchema.default([]),
});
export type NewSeason = z.infer<typeof newSeasonSchema>;

export const seasonEventsSchema = z.strictObject({ eventIds: eventIdsSchema });
export type SeasonEvents = z.infer<typeof seasonEventsSchema>;

export const createdSeasonSchema = z.object({ id: z.string(), slug: z.string() });
export type CreatedSeason = z.infer<typeof createdSeasonSchema>;

const seasonHeadSchema = createdSeasonSchema.extend({
  name: z.string(),
  isYours: z.boolean().describe("Only a season's owner can change it."),
});

/** `GET /api/seasons`: the organizer's own, and those that hold one of their events. Newest first. */
export const seasonListSchema = z.object({
  seasons: z.array(seasonHeadSchema.extend({ eventIds: z.array(z.string()) })),
});
export type SeasonList = z.infer<typeof seasonListSchema>;

const recordSchema = z.object({ wins: z.int(), draws: z.int(), losses: z.int() });
export type SeasonRecord = z.infer<typeof recordSchema>;

// Not translated: it describes fields for developers.
const WITHHELD = 'Null where only the top places are ranked, and this would give a lower one away.';
const eventIndex = z.int().describe("The event's index in `events`.");

const seasonEventSchema = z.object({
  name: z.string(),
  date: z.string().nullable(),
  state: z
    .enum(['upcoming', 'playing', 'hidden', 'too-large', 'counted'])
    .describe('Whether it counts, or why not yet.'),
  slug: z.string().nullable().describe('Null for an unlisted event.'),
});
export type SeasonEvent = z.infer<typeof seasonEventSchema>;

const teamResultSchema = recordSchema.extend({
  event: eventIndex,
  finish: z
    .object({
      place: z.int(),
      of: z.int().describe('The number of teams in its division.'),
      tiedWith: z.int(),
      withdrawn: z.boolean(),
      points: z.int().nullable().describe('Null for a team that played no match.'),
    })
    .nullable()
    .describe(WITHHELD),
  dropped: z.boolean().describe("It is not among the team's best events, so it adds nothing."),
});
export type SeasonTeamResult = z.infer<typeof teamResultSchema>;

const standingSchema = recordSchema.extend({
  name: z.string().describe('As its latest event spells it.'),
  rank: z.int().nullable().describe(WITHHELD),
  points: z.int().nullable().describe(WITHHELD),
});

const seasonTeamSchema = standingSchema.extend({
  schools: z.array(z.string()),
  results: z.array(teamResultSchema),
  qualified: z.boolean().optional().describe("True for a team that has a place in the season's final."),
});
export type SeasonTeam = z.infer<typeof seasonTeamSchema>;

const seasonSchoolSchema = standingSchema.extend({
  results: z.array(
    z.object({
      event: eventIndex,
      teams: z
        .array(z.object({ name: z.string(), points: z.int() }))
        .nullable()
        .describe(`The teams that count for it. ${WITHHELD}`),
    }),
  ),
});
export type SeasonSchool = z.infer<typeof seasonSchoolSchema>;

const divisionSchema = z.object({ name: z.string(), nameMessage: messageSchema.nullable() });

/** `GET /api/public/seasons/{slug}`. Rows come best first, and then those with no rank in alphabetical order. */
export const publicSeasonSchema = z.object({
  name: z.string(),
  bestEvents: z.int().nullable(),
  schoolTeams: z.int(),
  rankedTo: z.int().nullable().describe('The smallest `rankTop` of the season and its events.'),
  events: z.array(seasonEventSchema).describe('Oldest first.'),
  divisions: z.array(divisionSchema.extend({ teams: z.array(seasonTeamSchema) })),
  schools: z.array(seasonSchoolSchema),
});
export type PublicSeason = z.infer<typeof publicSeasonSchema>;

export const seasonStandingsSchema = z.object({
  standings: z.array(
    recordSchema.extend({
      division: z.string(),
      rank: z.int().nullable().describe(WITHHELD),
      team: z.string(),
      points: z.int().nullable().describe(WITHHELD),
      schools: z.array(z.string()),
    }),
  ),
});
export type SeasonStandings = z.infer<typeof seasonStandingsSchema>;

const kindSchema = z.enum(['team', 'school']);
export type SeasonKind = z.infer<typeof kindSchema>;

/** A team or a school in one event. A team's `id` is its own, and a school's is a digest of its name. */
const referenceSchema = z.strictObject({ eventId: idSchema, id: idSchema });
export type SeasonReference = z.infer<typeof referenceSchema>;

const memberSchema = z.object({ ...referenceSchema.shape, name: z.string(), schools: z.array(z.string()) });
export type SeasonMember = z.infer<typeof memberSchema>;

const MEMBERS = { members: z.array(memberSchema).describe('What it is in each event, oldest first.') };

/** `GET /api/seasons/{seasonId}`. It ranks everybody, but for a limit that somebody else's event or season sets. */
export const deskSeasonSchema = publicSeasonSchema.extend({
  ...seasonHeadSchema.shape,
  rankTop: z.int().nullable().describe("The season's own setting."),
  hasFinal: z.boolean(),
  events: z.array(seasonEventSchema.extend({ id: z.string(), isYours: z.boolean() })),
  divisions: z.array(divisionSchema.extend({ teams: z.array(seasonTeamSchema.extend(MEMBERS)) })),
  schools: z.array(seasonSchoolSchema.extend(MEMBERS)),
  suggestions: z
    .array(z.object({ kind: kindSchema, one: memberSchema, other: memberSchema }))
    .describe('Near matches, which may be one team or one school.'),
});
export type DeskSeason = z.infer<typeof deskSeasonSchema>;

/** Two rows of the standings, each named by any of its members. */
export const seasonPairSchema = z.strictObject({
  kind: kindSchema,
  one: referenceSchema,
  other: referenceSchema,
});
export type SeasonPair = z.infer<typeof seasonPairSchema>;

/** Some members of one row, which become a row of their own. */
export const seasonSplitSchema = z.strictObject({
  kind: kindSchema,
  members: z
    .array(referenceSchema)
    .min(1)
    .max(10 * SEASON_LIMITS.events),
});
export type SeasonSplit = z.infer<typeof seasonSplitSchema>;

export const seasonExportQuerySchema = z.object({ format: z.enum(['csv', 'xlsx']).default('csv') });
export type SeasonExportQuery = z.infer<typeof seasonExportQuerySchema>;
