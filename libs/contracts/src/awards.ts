import { type Message, msg } from '@plunge/i18n';
import type { Side } from '@plunge/rules';
import { CONDUCTS, MAX_COMPLIMENT, type Rating } from '@plunge/scoresheet';
import type { Shortlist } from '@plunge/tournament';
import { z } from 'zod';
import type { DeskCeremony } from './ceremony';
import { explained, wholeNumber } from './faults';
import { idSchema, LIMITS, lineSchema, storable } from './fields';

export const AWARD_KINDS = ['place', ...CONDUCTS, 'special'] as const;
export type AwardKind = (typeof AWARD_KINDS)[number];

const markSchema = wholeNumber(1, 5, (range) => msg('fields.rating', range)).optional();
const complimentSchema = explained(
  z.string().max(MAX_COMPLIMENT),
  msg('fields.compliment', { limit: MAX_COMPLIMENT }),
);
const titleSchema = lineSchema(LIMITS.nameLength, (values) => msg('fields.awardTitle', values));

/** What a monitor says of one team after one match, on a phone or on paper. */
export const ratingSchema = z.strictObject({
  teamwork: markSchema,
  sportsmanship: markSchema,
  nominatedForTeamwork: z.boolean().optional(),
  nominatedForSportsmanship: z.boolean().optional(),
  compliment: complimentSchema.optional(),
});

const ratingChangeSchema = z.strictObject({
  teamwork: markSchema.nullable(),
  sportsmanship: markSchema.nullable(),
  nominatedForTeamwork: ratingSchema.shape.nominatedForTeamwork.nullable(),
  nominatedForSportsmanship: ratingSchema.shape.nominatedForSportsmanship.nullable(),
  compliment: ratingSchema.shape.compliment.nullable(),
});

/** `PATCH /api/events/{eventId}/matches/{matchId}/ratings`. A field that is given beats the phone's, until it is set to null. */
export const paperRatingsSchema = z.strictObject({ a: ratingChangeSchema, b: ratingChangeSchema }).partial();
export type PaperRatings = z.infer<typeof paperRatingsSchema>;

/** `POST /api/events/{eventId}/matches/{matchId}/ratings/seen` dismisses the alert about one team's very low rating. */
export const seenRatingSchema = z.strictObject({ teamId: idSchema, conduct: z.enum(CONDUCTS) });
export type SeenRating = z.infer<typeof seenRatingSchema>;

export const newAwardSchema = z.strictObject({
  title: titleSchema,
  kind: z.enum([...CONDUCTS, 'special']).default('special'),
  divisionId: idSchema.nullable().default(null).describe('Null for an award of the whole event.'),
});
export type NewAward = z.infer<typeof newAwardSchema>;

export const awardChangeSchema = z.strictObject({ title: titleSchema });
export type AwardChange = z.infer<typeof awardChangeSchema>;

/** `PUT /api/events/{eventId}/awards/{awardId}/winners`. Places follow the standings, and cannot be picked. */
export const winnersSchema = z.strictObject({
  teamIds: explained(z.array(idSchema).max(100), msg('fields.winners')),
});
export type Winners = z.infer<typeof winnersSchema>;

/** `PUT /api/events/{eventId}/awards/places`: how many of a division's places get an award. */
export const placesSchema = z.strictObject({
  divisionId: idSchema,
  count: wholeNumber(0, 10, (range) => msg('fields.places', range)),
});
export type Places = z.infer<typeof placesSchema>;

export const spreadSchema = z.strictObject({
  spread: z.boolean().describe('Keep teams that have won a place off the shortlists.'),
});
export type Spread = z.infer<typeof spreadSchema>;

/** `POST /api/events/{eventId}/awards/reveal` shows awards to the public, or hides them again. A place that rests on hidden results must be the only one. */
export const revealSchema = z.strictObject({
  awardIds: z.array(idSchema).min(1).max(1000),
  revealed: z.boolean(),
});
export type Reveal = z.infer<typeof revealSchema>;

/** `PUT /api/events/{eventId}/compliments` approves the words for teams' certificates. Null takes them back. */
export const approvalsSchema = z.strictObject({
  approvals: z
    .array(
      z.strictObject({
        teamId: idSchema,
        compliment: complimentSchema
          .regex(/\S/)
          .refine((text) => !text.includes('\0'))
          .overwrite(storable)
          .nullable(),
      }),
    )
    .min(1)
    .max(LIMITS.teams),
});
export type Approvals = z.infer<typeof approvalsSchema>;

export interface DeskAward {
  id: string;
  kind: AwardKind;
  title: string;
  titleMessage?: Message | null;
  /** Null for an award of the whole event. */
  divisionId: string | null;
  place: number | null;
  teamIds: string[];
  revealed: boolean;
  /** It is a place that rests on hidden results, so it can be revealed only by itself. */
  resultsHidden: boolean;
  /** The teams that the public sees in such a place, if it is revealed and they are not its winners now. */
  shownInstead: string[] | null;
}

export interface DeskShortlist extends Shortlist {
  /** How many matches each team was nominated in. */
  nominations: Record<string, number>;
  /** Rated or nominated teams that are left off because they have won a place. */
  leftOff: string[];
}

/** The topic `desk/{eventId}/awards`. */
export interface AwardsView {
  awards: DeskAward[];
  spread: boolean;
  /** By award, for those that go by ratings. */
  shortlists: Record<string, DeskShortlist>;
  ceremony: DeskCeremony;
}

/** The topic `desk/{eventId}/awards/{awardId}/teams/{teamId}`: all that monitors said of a team, by round. */
export interface EvidenceView {
  matches: {
    round: number;
    monitorId: string | null;
    tableId: string | null;
    mark: number | null;
    fromPaper: boolean;
    nominated: boolean;
    compliment: string | null;
    /** How far above a typical monitor this one marks, and how many marks that is known from. */
    leniency: number;
    marksGiven: number;
  }[];
}

/** The topic `desk/{eventId}/rounds/{roundId}/ratings`, in table order and without byes. */
export interface RoundRatingsView {
  matches: {
    id: string;
    tableId: string | null;
    teams: Record<Side, string>;
    phone: Record<Side, Rating>;
    paper: Record<Side, Rating>;
  }[];
}

/** The topic `desk/{eventId}/compliments`. */
export interface ComplimentsView {
  /** When the first round was published: the date on a certificate. */
  playedAt: number | null;
  /** By team. What monitors wrote comes most frequent first. */
  teams: Record<string, { approved: string | null; offered: string[] }>;
}

export interface LowRating extends SeenRating {
  matchId: string;
  round: number;
  monitorId: string | null;
  tableId: string | null;
}

/** What the desk is told of ratings while play goes on. */
export interface RatingAlerts {
  /** Each mark of 1 that nobody has dismissed. */
  low: LowRating[];
  /** Around a stage's last round, the teams that it is the last chance to rate. */
  tooFew: string[];
}
