// A division's stages: how they are set, and how they are shown.
import { type Message, msg } from '@plunge/i18n';
import {
  MAX_POOLS,
  MAX_STAGES,
  STAGE_KINDS,
  TIE_METHODS,
  type StageKind,
  type StagePlan,
  type Standing,
  type Tie,
  type TieAnswer,
} from '@plunge/tournament';
import { z } from 'zod';
import { explained, wholeNumber } from './faults';
import { idSchema, LIMITS, nameOf, roundCountSchema } from './fields';

const keepSchoolsApartSchema = explained(
  z.union([z.enum(['always', 'never']), roundCountSchema]),
  ({ code, path }) => (code === 'invalid_union' ? msg('fields.any.invalid', { path }) : undefined),
);

const stagePlanSchema = z.strictObject({
  kind: z.enum(STAGE_KINDS),
  name: nameOf('stage').optional(),
  takes: z
    .discriminatedUnion('kind', [
      z.strictObject({ kind: z.enum(['all', 'rest']) }),
      z.strictObject({
        kind: z.enum(['top', 'top-of-pools']),
        count: wholeNumber(1, LIMITS.teams, (range) => msg('fields.advancing', range)),
      }),
    ])
    .optional()
    .describe('Its teams, from the stage before. "rest" plays alongside the stage listed above it.'),
  carryOver: z.boolean().optional().describe('Start from the points and meetings of the stage before.'),
  seeding: explained(
    z
      .array(idSchema)
      .max(LIMITS.teams)
      .refine((ids) => new Set(ids).size === ids.length),
    ({ code, path }) => (code === 'custom' ? msg('fields.any.repeats', { path }) : undefined),
  )
    .readonly()
    .optional()
    .describe('Team ids, best first. Left out, a seeding that the stage already has is kept.'),
  plannedRounds: roundCountSchema.optional().describe('Swiss.'),
  keepSchoolsApart: keepSchoolsApartSchema.optional().describe('Swiss.'),
  pools: wholeNumber(1, MAX_POOLS, (range) => msg('fields.pools', range))
    .optional()
    .describe('Round robin.'),
  thirdPlace: z.boolean().optional().describe('Single elimination.'),
  secondFinal: z.boolean().optional().describe('Double elimination.'),
}) satisfies z.ZodType<StagePlan>;

/** `PUT /api/events/{eventId}/divisions/{divisionId}/stages`. A stage that has begun must be listed as it is. */
export const stageListSchema = z.strictObject({
  stages: explained(
    z.array(stagePlanSchema).min(1).max(MAX_STAGES),
    msg('fields.stages', { limit: MAX_STAGES }),
  ),
});
export type StageList = z.infer<typeof stageListSchema>;

export const stageChangeSchema = z
  .strictObject({
    plannedRounds: roundCountSchema,
    keepSchoolsApart: keepSchoolsApartSchema,
    ended: z
      .boolean()
      .describe('True ends the stage after the rounds published so far. False takes that back.'),
  })
  .partial();
export type StageChange = z.infer<typeof stageChangeSchema>;

export const bracketChoiceSchema = z
  .enum(['stand', 'replay'])
  .describe('Where a result no longer fits a published match: let the bracket stand, or replay from there.');
export type BracketChoice = z.infer<typeof bracketChoiceSchema>;

/** `POST /api/events/{eventId}/stages/{stageId}/clash` settles the clash that the desk shows for a bracket. */
export const clashSettlementSchema = z.strictObject({
  key: z
    .string()
    .max(200)
    .describe('Of the clash as the organizer saw it. If it has changed, nothing is saved.'),
  choice: bracketChoiceSchema,
});
export type ClashSettlement = z.infer<typeof clashSettlementSchema>;

/** A result that no longer fits the matches published after it. The bracket waits until the organizer has chosen. */
export interface Clash {
  key: string;
  /** What has happened, and what each choice would do. */
  what: string;
  whatMessage?: Message;
  stand: string;
  standMessage?: Message;
  replay: string;
  replayMessage?: Message;
}

/** `POST /api/events/{eventId}/stages/{stageId}/ties` says which of some level teams go on to the stage. */
export const tieAnswerSchema = z.strictObject({
  teams: z.array(idSchema).min(2).max(LIMITS.teams).describe('All the teams that are level.'),
  goOn: z.array(idSchema).min(1).max(LIMITS.teams).describe('One of them for each place that is left.'),
  method: z.enum(TIE_METHODS).describe('How it was decided, for the history.'),
}) satisfies z.ZodType<TieAnswer>;

/** What the organizer can decide about who goes on to a stage. */
export interface CutQuestions {
  ties: Tie[];
  /** Teams that have played no match, and that their points would send on. `PUT …/stages/{stageId}/teams/{teamId}` chooses one. */
  unplayed: { teamId: string; chosen: boolean }[];
}

/** A team that is here, has played no match, and is in no stage that is being played. */
export interface Outsider {
  teamId: string;
  why: string;
  whyMessage?: Message;
  /** The id of a stage that it can be added to. */
  mayJoin: string | null;
}

/** `waiting` is for the stage before it to finish, and `ready` for its first round to be published. */
export type StageState = 'waiting' | 'ready' | 'running' | 'finished';

export interface BracketSide {
  /** It has no seed where that would be a rank below those that the event shows. */
  team: { id: string; name: string; seed: number | null; withdrawn: boolean } | null;
  /** What to show until the team is known, such as "Winner of match 3". */
  source: string;
  sourceMessage?: Message;
  /** The match, drawn in the same section, from which a line leads here. */
  after: number | null;
  points: number | null;
  through: boolean;
}

export interface BracketMatch {
  /** From 1, in order of play. */
  number: number;
  /** Null until it is published. */
  matchId: string | null;
  table: number | null;
  state: 'ahead' | 'playing' | 'finished';
  sides: [BracketSide, BracketSide];
  /** Such as "Forfeit" or "Deciding game". */
  note: string | null;
  noteMessage?: Message | null;
}

export interface BracketView {
  /** The main bracket first, then the losers' bracket or the third-place match. */
  sections: {
    name: string;
    nameMessage?: Message;
    columns: { name: string; nameMessage?: Message; matches: BracketMatch[] }[];
  }[];
  champion: { id: string; name: string } | null;
}

export interface StageStanding extends Standing {
  /** It is below the ranks that the event shows. Its rank is null, and it is listed by name. */
  unranked?: true;
  name: string;
  schools: string[];
  /** It may still have a rank, if it left after the stage had finished. */
  withdrawn: boolean;
  /** The stage that it has gone on to, or would go on to as things stand. */
  goesOnTo: string | null;
}

export interface StageView {
  id: string;
  name: string;
  nameMessage?: Message;
  kind: StageKind;
  state: StageState;
  /** The number of the round that each row's `rounds` begin with, which is earlier if points were carried over. */
  countsFrom: number;
  /** One table for each pool. Empty for a bracket, and until the stage has begun. */
  tables: {
    pool: string | null;
    poolMessage?: Message | null;
    /** For the `goesOnTo` of its rows, which all name one stage. */
    goesOnToMessage?: Message | null;
    standings: StageStanding[];
  }[];
  /** Until the stage has begun, its slots name only seeds. */
  bracket: BracketView | null;
}

export type TeamRecord = Pick<Standing, 'wins' | 'draws' | 'losses'>;

/** The topic `desk/{eventId}/divisions/{divisionId}/stages`. `…/posted` ranks only the teams that the public sees ranked. */
export interface StagesView {
  /** Where only the top is ranked: the teams that `places` leaves out, by name, with their record over all stages. */
  unplaced?: ({ id: string; name: string } & TeamRecord)[];
  stages: StageView[];
  /** Best first, once every stage has finished. Level teams share a place. */
  places: { id: string; name: string; place: number }[];
}
